package game

import (
	"tumbler/game/source"
)

// SensorKeys is a [[sensor]] table.
//
// Sends a signal while a joint's position, a basin's depth or the count of what is in a trigger is between two
// values.
type SensorKeys struct {
	// By which scripts read it.
	ID string `toml:"id" is:"id"`
	// A joint, a machine that has one, a basin or a trigger.
	Watches string `toml:"watches" need:"yes" is:"reference"`
	// The least and the most. Left out, they are 1 and no limit, which suits a trigger.
	Between *[2]float32 `toml:"between"`
	// That it sends.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// Where its gauge stands, whose needle is in the coloured band while it sends. Left out, it has
	// none.
	Dial *Vec3 `toml:"dial" is:"point" range:"-100000 100000"`
	// Turns that from facing +Z.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
}

// Sensor sends its signal while what it watches is within its band.
type Sensor struct {
	Trigger, Water EntityID // both Nothing for a joint
	Joint          int
	Signal         int
	Low, High      float32
	Dial           Dial
	Seen, On       bool
}

func (k SensorKeys) addTo(p *plan, at source.Place) {
	band := p.limits(source.Or(k.Between, [2]float32{1, MaxEntities}), at.Key("between"), 1)
	sensor := &Sensor{Trigger: Nothing, Water: Nothing, Signal: p.sends(k.Signal, at, "signal"), Low: band.Low, High: band.High, Seen: k.Dial != nil}
	watched, _ := p.lookUp("joint, machine, basin or trigger", k.Watches, at.Key("watches"))
	switch _, isBasin := partAs[*Basin](p, watched); {
	case p.isTrigger(watched.entity):
		sensor.Trigger = watched.entity
	case isBasin:
		sensor.Water = watched.entity
	default:
		sensor.Joint = p.joint(k.Watches, at.Key("watches"))
	}
	if sensor.Seen {
		sensor.Dial = p.dial(at, standing(*k.Dial, k.Yaw), badge("gauge", Vec3{}, sensor.Signal), "", -gauged(0, band.Low, band.High))
	}
	p.addPart(p.unseen(k.ID, at), sensor)
}

func (s *Sensor) value(g *Game) float32 {
	if s.Trigger != Nothing {
		return float32(len(g.visits(s.Trigger)))
	}
	if s.Water != Nothing {
		return g.state.Entities[s.Water].Look.Size[1]
	}
	return g.JointPosition(s.Joint)
}

func (s *Sensor) tick(g *Game) {
	value := s.value(g)
	s.On = value >= s.Low && value <= s.High
	g.send(s.Signal, s.On)
	if s.Seen {
		s.Dial.point(&g.state, -gauged(value, s.Low, s.High)) // anticlockwise, as a hinge counts
	}
}

func (s *Sensor) readings(*Game) readings {
	return readings{
		"on": truth(s.On), // Whether it sends its signal.
	}
}
