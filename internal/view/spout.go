package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/gfx/particle"
	"tumbler/physics"
)

const spoutLook = "spout"

// spout is the stream from a sluice's sill, down to the water that it falls into.
type spout struct {
	physics.Pose
	width, thickness, speed float32
	fall                    float32 // seconds; none if the sill is drowned
	foot                    vec3    // where it meets the surface
	basin                   game.EntityID
}

// spoutGravity is for the look alone, so that a stream falls in any level.
const spoutGravity = 9.81

func (w *waters) spoutAt(s *Scene, sill physics.Pose, look *game.Appearance) (_ spout, running bool) {
	const trickle, beyond = 0.01, 0.8 // of its full flow; metres from the sill that are past its wall
	p := spout{Pose: sill, width: 0.85 * look.Size[0], thickness: 0.03 + 0.3*look.Size[1]*look.Glow, speed: 0.9 + 1.6*look.Glow}
	p.foot = sill.Apply(vec3{0, 0, beyond})
	basin, level := w.under(s, p.foot)
	if drop := p.foot[1] - level; drop > 0 {
		p.fall = float32(math.Sqrt(float64(2 * drop / spoutGravity)))
		p.foot = p.point(p.fall, 0)
	}
	p.basin, p.foot[1] = basin, level
	return p, basin != game.Nothing && look.Glow > trickle
}

func (p *spout) point(seconds, across float32) vec3 {
	return p.Apply(vec3{across * p.width, p.thickness/2 - spoutGravity*seconds*seconds/2, p.speed * seconds})
}

// add draws a sheet along its arc, flecks that race down it, and froth at its foot. They go by the time alone.
func (p *spout) add(f *gfx.Frame, in gfx.Instance) {
	const lengths, flecks, bubbles = 8, 36, 22
	for i := range only(p.fall > 0, lengths) {
		from, to := p.point(p.fall*float32(i)/lengths, 0), p.point(p.fall*float32(i+1)/lengths, 0)
		way := to.Sub(from)
		in.Position, in.Scale = from.Add(way.Mul(0.5)), vec3{p.width, p.thickness, way.Len() + 1e-3}
		in.Rotation = mgl32.QuatBetweenVectors(p.Rotation.Rotate(vec3{0, 0, 1}), physics.Unit(way)).Mul(p.Rotation)
		f.Instances = append(f.Instances, in)
	}
	puffs := &f.Sprites[particle.Puff]
	for i := range only(p.fall > 0, flecks) {
		age, across := recurring(i, float64(f.Seconds/max(p.fall, 0.3)))
		at := p.point(age*p.fall, across).Add(p.Rotation.Rotate(vec3{0, 0.5, 0.6}).Mul(p.thickness))
		*puffs = append(*puffs, particle.Sprite{Position: at, Radius: 0.05, Streak: p.point(age*p.fall+0.06, across).Sub(p.point(age*p.fall, across)), Emission: 1, Colour: foam})
	}
	for i := range bubbles {
		age, across := recurring(i, float64(f.Seconds)*1.3)
		_, onward := recurring(i+bubbles, float64(f.Seconds)*1.3)
		at := p.foot.Add(p.Rotation.Rotate(vec3{across * p.width * (1 + age), (0.25 + 2*p.fall) * age * (1 - age), (onward + 0.3) * age * p.speed * 0.6}))
		*puffs = append(*puffs, particle.Sprite{Position: at, Radius: (0.12 + p.thickness) * (0.5 + age/2), Angle: 9 * across, Emission: 0.6, Colour: faded(foam, 2*(1-age))})
	}
}

// recurring is the age, up to 1, of one of many things that each last a turn, and its luck in this
// one, within a half of zero.
func recurring(i int, turns float64) (age, luck float32) {
	const golden, plastic = 0.6180339887, 0.7548776662
	turn, share := math.Modf(math.Abs(turns) + float64(i)*golden)
	_, lot := math.Modf(turn*golden + float64(i)*plastic)
	return float32(share), float32(lot) - 0.5
}

// churn rings the water at the foot of each stream.
func (w *waters) churn(s *Scene, now float64) {
	const every = 20 // ticks
	if s.state.Time%every != 0 {
		return
	}
	for _, id := range w.spouts {
		sill, _ := s.place(id, 1)
		if p, running := w.spoutAt(s, sill, &s.state.Entities[id].Look); running {
			w.spread(ring{p.basin, p.foot, now, p.width / 2, 0.7})
		}
	}
}
