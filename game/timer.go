package game

import (
	"tumbler/game/source"
)

// TimerKeys is a [[timer]] table.
//
// Passes a signal on late, or keeps it on for longer. Its hand shows the time that is left.
type TimerKeys struct {
	// By which scripts read it.
	ID string `toml:"id" is:"id"`
	// That it waits for.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// The signal that it sends.
	Sends source.Word `toml:"sends" need:"yes" is:"signal"`
	// Seconds for which `signal` must be on, without a break, before it sends.
	Delay float32 `toml:"delay" range:"0 3600"`
	// Seconds for which it goes on sending once `signal` is off.
	Hold float32 `toml:"hold" range:"0 3600"`
	// The centre of its clock, which hangs on a wall. Left out, it is not seen.
	At *Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// Turns it from facing +Z.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
}

// Timer passes a signal on late, or for longer.
type Timer struct {
	Clock, Hand   EntityID
	Signal, Sends int
	Delay, Hold   int // ticks
	Waited, Left  int
	On            bool
}

func (k TimerKeys) addTo(p *plan, at source.Place) {
	timer := &Timer{
		Signal: p.hears(k.Signal, at, "signal"), Sends: p.sends(k.Sends, at, "sends"),
		Delay: ticksIn(k.Delay), Hold: ticksIn(k.Hold),
	}
	var clock, hand Appearance
	if size := (Vec3{0.8, 0.8, 0.14}); k.At != nil {
		clock, hand = badge("timer", size, timer.Sends), Appearance{Model: "needle", Size: size}
	}
	pose := standing(source.Or(k.At, Vec3{}), k.Yaw)
	timer.Clock, timer.Hand = p.add(thing{id: k.ID, at: at}, pose, clock), p.dress(pose, hand)
	p.addPart(timer.Clock, timer)
}

func (t *Timer) tick(g *Game) {
	var run float32 // the share of the wait, or of the hold, that has gone
	var rings bool
	switch heard := g.hears(t.Signal); {
	case heard && (t.On || t.Waited >= t.Delay):
		rings, t.On, t.Waited, t.Left = !t.On && t.Delay > 0, true, 0, t.Hold
	case heard:
		t.Waited++
		run = float32(t.Waited) / float32(t.Delay)
	case t.Left > 0:
		t.Left--
		run = 1 - float32(t.Left)/float32(t.Hold)
	default:
		rings, t.On, t.Waited = t.On && t.Hold > 0, false, 0
	}
	g.send(t.Sends, t.On)
	if clock := &g.state.Entities[t.Clock]; rings && clock.Look.Model != "" {
		g.emit(Event{Kind: Rang, A: t.Clock, B: Nothing, Point: clock.Position})
	}
	g.glow(t.Clock, run > 0)
	g.state.Entities[t.Hand].Rotation = g.state.Entities[t.Clock].Rotation.Mul(aboutZ(-360 * run))
}

func (t *Timer) readings(*Game) readings {
	return readings{
		"on":   truth(t.On),                   // Whether it sends.
		"left": float64(t.Left) * TickSeconds, // Seconds of its hold.
	}
}
