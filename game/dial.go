package game

import (
	"cmp"
	"math"

	"tumbler/game/source"
	"tumbler/physics"
)

const dialWidth = 0.85 // metres, unless a part says otherwise

// Dial is a face on a post, with a needle on its front and on its back.
type Dial struct {
	Readout EntityID
	Needles [2]EntityID
	Facing  Quat
}

// dial stands one on the floor. Its needle is at so many degrees clockwise from straight up, and
// its face is as wide as its look, if that has a size.
func (p *plan) dial(at source.Place, foot physics.Pose, look Appearance, text string, needle float32) Dial {
	width := cmp.Or(look.Size[0], dialWidth)
	height := 1.35 + (width-dialWidth)/2
	d, face := Dial{Facing: foot.Rotation}, Vec3{width, width, 0.1}
	look.Size = Vec3{face[0], height, face[2]}
	p.dress(foot, look)
	p.block(at, offset(foot, up.Mul(0.85)), Vec3{0.1, 1.7, 0.1})
	centre := offset(foot, up.Mul(height))
	d.Readout = p.dress(centre, Appearance{Model: "readout", Size: face, Text: text})
	for side := range d.Needles {
		d.Needles[side] = p.dress(centre, Appearance{Model: "needle", Size: face})
	}
	d.point(&p.start, needle)
	return d
}

func (d *Dial) point(s *State, degrees float32) {
	for side, needle := range d.Needles {
		s.Entities[needle].Rotation = d.Facing.Mul(aboutY(180 * float32(side))).Mul(aboutZ(-degrees))
	}
}

// gauged is the needle of a gauge, whose coloured band at the top runs from low to high. Outside
// that it moves ever more slowly, so that any value can be told from its neighbours.
func gauged(value, low, high float32) float32 {
	const band, beyond = 20, 125 // degrees to each side
	off := float64((2*value - low - high) / max(high-low, 1e-6))
	if math.Abs(off) <= 1 {
		return float32(off * band)
	}
	return float32(math.Copysign(band+beyond*(1-math.Pow(math.Abs(off), -0.5)), off))
}
