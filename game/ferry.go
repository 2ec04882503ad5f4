package game

import (
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

// FerryKeys is a [[ferry]] table.
//
// A platform that shuttles along a rail by itself, easing out of each end and into the next.
type FerryKeys struct {
	FootingKeys
	// From where it starts to where it turns back.
	Travel Vec3 `toml:"travel" need:"yes" is:"direction" range:"-1000 1000"`
	// That it takes each way.
	Seconds float32 `toml:"seconds" range:"0.5 600" default:"3"`
	// Seconds for which it waits at each end.
	Pause float32 `toml:"pause" range:"0 600" default:"1"`
}

// Ferry shuttles along its rail.
type Ferry struct {
	Timetable
	Length, Moving float64 // metres, and the share of the time for which it is under way
}

func (k FerryKeys) addTo(p *plan, at source.Place) {
	const force, fastest = 30 * footingMass, 50 // newtons, and metres a second
	length := k.Travel.Len()
	if length < 0.01 {
		p.failf(at.Key("travel"), "travel is zero; a ferry must go somewhere")
		return
	}
	if length > fastest*k.Seconds {
		p.failf(at.Key("travel"), "the ferry would average %.0f m/s; give it more seconds, for at most %d", length/k.Seconds, fastest)
	}
	pose, look := k.slab("ferry")
	deck := p.add(thing{id: k.ID, at: at, solid: box(look.Size), body: machine(footingMass, 1)}, pose, look)
	rail := p.rail(at, deck, k.Travel, limitsTo(length))
	across := physics.Unit(k.Travel.Cross(up))
	if across == (Vec3{}) {
		across = pose.Rotation.Rotate(Vec3{0, 0, 1})
	}
	for _, side := range [...]float32{-1, 1} { // clear of the deck, so that a rail never stands in its rider's way
		out := pose.Rotation.Conjugate().Rotate(across)
		middle := pose.Position.Add(k.Travel.Mul(0.5)).Add(across.Mul(side * (Vec3{out[0] * look.Size[0], 0, out[2] * look.Size[2]}.Len()/2 + 0.05)))
		p.dress(physics.Pose{Position: middle.Sub(up.Mul(footingThickness / 2)), Rotation: towards(k.Travel)}, Appearance{Model: "track", Size: Vec3{0.1, 0.1, length + min(k.Size[0], k.Size[1])}})
	}
	half := float64(k.Seconds + k.Pause)
	p.addMachine(k.ID, rail, &Ferry{p.timetable(at, rail, 2*half, force), float64(length), float64(k.Seconds) / half})
}

func (f *Ferry) tick(g *Game) {
	f.keep(g, func(phase float64) float64 {
		out := 1 - math.Abs(1-2*phase) // so each pause is centred on its end of the round
		return f.Length * (1 - math.Cos(math.Pi*min(max(0.5+(out-0.5)/f.Moving, 0), 1))) / 2
	})
}

func (f *Ferry) readings(g *Game) readings {
	return readings{
		"travelled": g.travelled(f.Joint),  // How far, from 0 to 1.
		"phase":     f.phase(g.state.Time), // The share of its round that has gone; 0.5 is the middle of its wait at the far end.
	}
}
