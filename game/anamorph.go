package game

import (
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game/source"
	"tumbler/physics"
)

// AnamorphKeys is an [[anamorph]] table.
//
// Bars and shapes that hang at different depths, and line up into a digit from one spot only.
// Nothing collides with them.
type AnamorphKeys struct {
	// That they show.
	Digit string `toml:"digit" need:"yes" is:"reference"`
	// The spot.
	Eye Vec3 `toml:"eye" need:"yes" is:"point" range:"-100000 100000"`
	// The middle of the digit, as far off as the farthest piece.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Of the digit, there.
	Height float32 `toml:"height" range:"0.05 100" default:"1.4"`
	// The share of the way from the eye at which the nearest piece hangs. The less, the sooner the
	// digit falls apart.
	Nearest float32 `toml:"nearest" range:"0.1 0.95" default:"0.4"`
	// How far above `at` their threads go. Left out, they have none.
	Threads float32 `toml:"threads" range:"0.01 100"`
	// Of the pieces.
	Colour Colour `toml:"colour" default:"green"`
}

func (k AnamorphKeys) addTo(p *plan, at source.Place) {
	const stroke, longest, arcSteps = 0.3, 0.7, 6 // in a cell that is 2 tall
	line := k.At.Sub(k.Eye)
	if line.Len() < 0.1 {
		p.failf(at.Key("at"), "at is too close to eye")
	}
	picture := physics.Pose{Position: k.At, Rotation: towards(line)}
	scale := k.Height / 2
	dice := p.start.dice(len(p.things))
	// A point slides along its ray, so it is seen in the same place. Going by the golden ratio, no two
	// neighbours hang at like depths.
	turn := float32(0)
	depth := func() float32 {
		turn += 0.618
		if turn > 1 {
			turn--
		}
		return 1 / (1 + turn*(1/k.Nearest-1))
	}
	along := func(point mesh.Vec2, share float32) Vec3 {
		return k.Eye.Add(picture.Apply(point.Mul(scale).Vec3(0)).Sub(k.Eye).Mul(share))
	}
	hang := func(model string, pose physics.Pose, size Vec3) {
		p.dress(pose, Appearance{Model: model, Size: size, Tint: k.Colour})
		if drop := k.At[1] + k.Threads - pose.Position[1]; k.Threads > 0 && drop > 0 {
			p.dress(standing(pose.Position.Add(up.Mul(drop/2)), 0), Appearance{Model: "thread", Size: Vec3{0.004, drop, 0.004}})
		}
	}
	for _, path := range mesh.Strokes(rune('0'+p.digit(k.Digit, at.Key("digit")).Value), arcSteps) {
		for i := range len(path) - 1 {
			way := path[i+1].Sub(path[i])
			count := int(way.Len()/longest) + 1
			for n := range count {
				start, share := path[i].Add(way.Mul(float32(n)/float32(count))), depth()
				from := along(start, share)
				to := along(start.Add(way.Mul(1/float32(count))), share*(0.85+0.15*dice.Float32()))
				thick, bar := stroke*scale*share*0.93, to.Sub(from)
				model := [...]string{"slip", "spill"}[dice.IntN(2)]
				hang(model, physics.Pose{Position: from.Add(bar.Mul(0.5)), Rotation: mgl32.QuatBetweenVectors(up, physics.Unit(bar))}, Vec3{thick, bar.Len() + thick*0.7, thick})
				share = depth()
				if n == 0 && i%2 == 0 {
					hang("knop", standing(along(start, share), 0), Vec3{1, 1, 1}.Mul(stroke*scale*share))
				}
			}
		}
	}
}
