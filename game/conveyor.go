package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

const beltThickness, cleatsApart = 0.3, 0.6 // metres

// ConveyorKeys is a [[conveyor]] table.
//
// A belt that carries whatever friction lets it, balls and players too. It may slope.
type ConveyorKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// The middle of its top, where it starts. It is 0.3 thick.
	From Vec3 `toml:"from" need:"yes" is:"point" range:"-100000 100000"`
	// And where it ends, up to 100 away.
	To Vec3 `toml:"to" need:"yes" is:"point" range:"-100000 100000"`
	// Of its belt.
	Width float32 `toml:"width" range:"0.2 20" default:"1.2"`
	// Metres a second.
	Speed float32 `toml:"speed" range:"0.05 12" default:"1.5"`
	// With one, it runs only while that is on.
	Signal source.Word `toml:"signal" is:"signal"`
	// While it is on, the belt runs backwards.
	Reverse source.Word `toml:"reverse" is:"signal"`
}

// Conveyor is a kinematic slab that is put back after every tick, so that only its surface is felt to move.
type Conveyor struct {
	Belt, LastCleat EntityID
	Signal, Reverse int
	Top, Speed      float32 // metres a second
	Run             float32 // metres round its loop
}

func (k ConveyorKeys) addTo(p *plan, at source.Place) {
	size := Vec3{k.Width, beltThickness, k.To.Sub(k.From).Len()}
	if size[2] < 2*beltThickness || size[2] > 100 {
		p.failf(at.Key("to"), "the belt is %v long; it must be from %v to 100", size[2], 2*beltThickness)
		return
	}
	c := &Conveyor{Signal: p.hears(k.Signal, at, "signal"), Reverse: p.hears(k.Reverse, at, "reverse"), Top: k.Speed}
	belt := physics.BodyDef{Kind: physics.Kinematic, Material: &physics.Material{Friction: 1.5, Rolling: 1.5}} // its cleats keep a ball from rolling
	c.Belt = p.add(thing{id: k.ID, at: at, solid: box(size), body: belt}, offset(midway(k.From, k.To), up.Mul(-size[1]/2)), badge("belt", size, c.Signal))
	for range int(2 * size[2] / cleatsApart) {
		c.LastCleat = p.dressOn(c.Belt, p.start.Entities[c.Belt].Pose, Appearance{Model: "cleat", Size: Vec3{k.Width, 0.03, 0.1}})
	}
	c.placeCleats(&p.start)
	p.addPart(c.Belt, c)
}

func (c *Conveyor) tick(g *Game) {
	const acceleration = 6 // metres a second each second
	wanted := c.Top * float32(truth(g.allows(c.Signal))*(1-2*truth(g.hears(c.Reverse))))
	g.glow(c.Belt, wanted != 0)
	if wanted == 0 && c.Speed == 0 || g.state.Entities[c.Belt].Gone {
		return
	}
	c.Run, c.Speed = c.Run+c.Speed*TickSeconds, approach(c.Speed, wanted, acceleration*TickSeconds)
	home := g.plan.start.Entities[c.Belt].Pose
	g.place(c.Belt, physics.BodyState{Pose: home, Velocity: home.Rotation.Rotate(Vec3{0, 0, -c.Speed})})
	c.placeCleats(&g.state)
}

// placeCleats spaces them along its top, and back along its underside.
func (c *Conveyor) placeCleats(s *State) {
	length, cleats := s.Entities[c.Belt].Look.Size[2], s.Entities[c.Belt+1:c.LastCleat+1]
	c.Run = float32(math.Remainder(float64(c.Run), float64(2*length)))
	for i := range cleats {
		round := float32(math.Remainder(float64(c.Run+2*length*float32(i)/float32(len(cleats))), float64(2*length)))
		along, fromEnd := abs(round), min(abs(round), length-abs(round))
		height := min(fromEnd/beltThickness*2, 1) * beltThickness / 2
		cleats[i].Position = Vec3{0, float32(math.Copysign(float64(height), float64(round))), length/2 - along}
	}
}

func (c *Conveyor) readings(*Game) readings {
	return readings{
		"running": float64(c.Speed), // Its belt's speed, which is less than 0 backwards.
	}
}
