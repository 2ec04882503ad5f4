package game

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game/source"
	"tumbler/physics"
)

// SwingKeys is a [[swing]] table.
//
// A platform on four chains, which stays level as it swings along Z. `at` is where it would hang at
// rest. It has a pendulum's period, and an escapement gives back what riders take from it.
type SwingKeys struct {
	FootingKeys
	// Of its chains.
	Length float32 `toml:"length" range:"2 100" default:"9"`
	// Degrees that it swings to each side. It starts towards +Z or, with less than 0, towards -Z.
	Angle float32 `toml:"angle" range:"-45 45" default:"17"`
}

// Swing is a level platform on a pendulum.
type Swing struct {
	Timetable
	Angle  float64 // radians, at the start
	Chains [4]Cord
}

func (k SwingKeys) addTo(p *plan, at source.Place) {
	const (
		armMass = 30  // kilograms
		nudge   = 900 // newtons at the deck, the most that the escapement gives
		inset   = 0.12
	)
	gravity := float64(-p.gravity()[1])
	if gravity <= 0 {
		p.failf(at, "a swing needs gravity that pulls down")
		return
	}
	rest, look := k.slab("swing")
	leaning := rest.Rotation.Mul(aboutX(-k.Angle))
	crown, hang := offset(rest, up.Mul(k.Length)), leaning.Rotate(up.Mul(-k.Length))
	deck := p.add(thing{id: k.ID, at: at, solid: box(look.Size), body: machine(footingMass, 1)},
		physics.Pose{Position: crown.Position.Add(hang), Rotation: rest.Rotation}, look)
	p.dress(crown, Appearance{Model: "hanger", Size: look.Size, Tint: k.Colour})

	// Each pair of chains is one unseen arm. The two make a parallelogram, which keeps the deck level.
	swing, pivot := &Swing{Angle: float64(mgl32.DegToRad(k.Angle))}, 0
	hinge := func(a, b EntityID, point Vec3) int {
		return p.join(jointPlan{at: at, a: a, b: b, def: physics.JointDef{Kind: physics.Hinge, At: point, Axis: rest.Rotation.Rotate(Vec3{-1, 0, 0})}})
	}
	for i, end := range [...]float32{-1, 1} {
		z := end * (k.Size[1]/2 - inset)
		top := crown.Apply(Vec3{0, 0, z})
		arm := p.add(thing{at: at, solid: box(Vec3{k.Size[0], k.Length, 1}), body: physics.BodyDef{Mass: armMass, Layer: rubbleLayer, Ignore: ^physics.Layers(0)}},
			physics.Pose{Position: top.Add(hang.Mul(0.5)), Rotation: leaning}, Appearance{})
		pivot = hinge(arm, Nothing, top)
		hinge(deck, arm, top.Add(hang))
		for j, side := range [...]float32{-1, 1} {
			corner := Vec3{side * (k.Size[0]/2 - inset), 0, z}
			swing.Chains[2*i+j] = p.cord(ChainLook, Knot{deck, corner}, Knot{Nothing, crown.Apply(corner)}, 0)
		}
	}
	// The arms are rods, which shorten the pendulum a little, and a wide swing is a little slower.
	length := float64(k.Length) * (footingMass + 2*armMass/3.0) / (footingMass + armMass)
	swing.Timetable = p.timetable(at, pivot, 2*math.Pi*math.Sqrt(length/gravity)*(1+swing.Angle*swing.Angle/16), nudge*k.Length)
	p.addMachine(k.ID, pivot, swing)
}

func (s *Swing) tick(g *Game) {
	s.keep(g, func(phase float64) float64 { return s.Angle * (math.Cos(2*math.Pi*phase) - 1) })
	for i := range s.Chains {
		s.Chains[i].draw(&g.state, 0, g.state.Joints[s.Joint].Broken)
	}
}

func (s *Swing) readings(g *Game) readings {
	return readings{
		"angle": s.Angle*180/math.Pi + float64(g.JointPosition(s.Joint)), // Degrees towards +Z.
		"phase": s.phase(g.state.Time),                                   // The share of its round that has gone; 0.5 is the far end.
	}
}
