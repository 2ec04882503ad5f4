package kit

import (
	"strconv"

	"tumbler/assets/mesh"
)

// frozen gives a little light of its own, as ice does that the sun shines into.
func frozen(c mesh.Colour) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Gloss: 235, Metal: 40, Emission: 14}}
}

// iceBlock is deep blue within a frosted edge, and scratched. One that moves shows its mass, and one
// that can be carried is tied with a ribbon.
func (j job) iceBlock(p pen) {
	const carried = 35 // kilograms
	colour := j.colour(frost.Mixed(mesh.Colour{0x40, 0xac, 0xe4}, 0.75))
	p.With(frozen(colour.Mixed(snow, 0.6))).Box(j.x, j.y, j.z)
	side := func(face pen, x, y float32) {
		j.depths(face.At(0, 0, 0.002), x, y, colour)
		j.label(face.At(0, 0, 0.004), min(min(x, y)*0.25, 0.4))
	}
	eachSide(p, j.x, j.z, func(face pen, width float32) { side(face, width, j.y) })
	side(p.Pitch(-90).At(0, 0, j.y/2), j.x, j.z)
	if mass, err := strconv.ParseFloat(j.Text, 32); err == nil && mass < carried {
		ribbon, width := p.Coarsely().With(felt(red)), min(j.x, j.z)*0.16
		ribbon.Box(j.x+0.014, j.y+0.014, width)
		ribbon.Box(width, j.y+0.016, j.z+0.014)
	}
}

// depths paints a face of ice, which looks along Z.
func (j job) depths(face pen, x, y float32, colour mesh.Colour) {
	rime := min(0.06, x/8, y/8)
	x, y = x-2*rime, y-2*rime
	columns, width := fit(x, min(1.5, x/2), 16)
	rows, height := fit(y, min(1.5, y/2), 16)
	rework(face, func() { face.With(frozen(colour)).Grid(columns, rows, width, height) }, func(v *mesh.Vertex) {
		v.Colour = colour.Scaled(0.82).Mixed(snow, 0.42*mottle(v.Position.Mul(2))*j.vary(0.6))
	})
	scratches, _ := fit(x*y, 0.7, 120)
	for range scratches + 2 {
		long := min(x, y, 3) * 0.22 * j.vary(0.6)
		scratch := face.At(j.stray(x/2-long), j.stray(y/2-long), 0.002).Roll(40 + j.stray(28))
		scratch.With(frozen(snow)).Decal(vec2{-long, 0}, vec2{0, -long * 0.02}, vec2{long, 0}, vec2{0, long * 0.025})
	}
}

// icicles hang from the top edge of a face that looks along Z.
func (j job) icicles(edge pen, width, longest float32) {
	count, each := fit(width, 0.3, 96)
	for i := range count {
		x := middleOf(i, count, each) + j.stray(each/3)
		long := longest * max(1.7*mottle(vec3{x * 3, 0, 0})-0.55, 0) * j.vary(0.5)
		if long > longest/6 && !edge.Coarse() {
			edge.At(x, 0, 0).With(frozen(frost.Mixed(snow, 0.5))).Lathe(3, vec2{0, -long}, vec2{min(0.055, longest/6), 0})
		}
	}
}

// icefall is a frozen cascade, in tiers that step out from its back.
func (j job) icefall(p pen) {
	const tiers, spouts = 4, 7
	for tier := range tiers {
		down := float32(tier) / tiers
		top, width := j.y*(0.5-down), j.x*(0.5+0.55*down)
		for i := range spouts {
			r, long := width/spouts*0.75*j.vary(0.25), min(j.y/tiers*1.7*j.vary(0.3), top+j.y/2)
			spout := p.At(middleOf(i, spouts, width/spouts), top-j.y*0.02*j.vary(1), j.z*(0.7*down-0.4+j.stray(0.08)))
			rework(p, func() {
				spout.With(frozen(frost)).Lathe(5, vec2{r * 0.9 * down * down, -long}, vec2{r * 0.8, -long * 0.45}, vec2{r, -r * 0.6}, vec2{0, 0})
			}, func(v *mesh.Vertex) {
				v.Colour = snow.Mixed(j.colour(frost.Mixed(cobalt, 0.35)), min(4*(top-v.Position[1])/long, 1))
			})
		}
	}
}
