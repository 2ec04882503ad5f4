package kit

import "tumbler/assets/mesh"

// dial stands on its origin, with a face of width x at height y on each side. The coloured part
// of its scale starts at the top.
func (j job) dial(p pen) { j.onPost(p, 12, 120, 6, 12) }

// gauge is a dial whose coloured part is a band at the top.
func (j job) gauge(p pen) { j.onPost(p, 15, 140, 6, 8) }

// onPost has a face on each side. Its marks go clockwise from the first, 20 degrees apart, and a run
// of them is coloured.
func (j job) onPost(p pen, marks int, first float32, from, to int) {
	p.With(iron).Lathe(16, vec2{0.2, 0}, vec2{0.18, 0.05}, vec2{0.07, 0.14}, vec2{0.04, 0.3}, vec2{0.035, j.y - j.x*0.45})
	head, r := p.At(0, j.y, 0), j.x/2
	head.With(brass).Ring(r*0.9, r*1.04, j.z*1.5)
	head.At(0, r*1.08, 0).With(brass).Capsule(r*0.13, 0)
	head.Pitch(90).With(mesh.Finish{Colour: cream, Surface: mesh.Surface{Gloss: 60, Emission: 38}}).Cylinder(r*0.95, j.z*0.6)
	for _, side := range bothFaces(head) {
		face := side.At(0, 0, j.z*0.3+0.001)
		for i := range marks {
			tick := face.Roll(first - 20*float32(i))
			if a, b := mesh.Round(90), mesh.Round(70); i >= from && i < to {
				tick.With(light(j.Tint, 25)).Decal(a.Mul(r*0.62), a.Mul(r*0.86), b.Mul(r*0.86), b.Mul(r*0.62))
			} else {
				tick.At(0, r*0.76, 0).With(enamel(ink)).Box(r*0.04, r*0.18, 0.004)
			}
		}
	}
}

// timer is dark, with bells and an hourglass, so that nobody takes it for a scale.
func (j job) timer(p pen) {
	r := j.x / 2
	p.With(brass).Ring(r*0.9, r*1.04, j.z*1.5)
	p.Pitch(90).With(luminous(mesh.Colour{0x2c, 0x3c, 0x5c})).Cylinder(r*0.95, j.z*0.6)
	for i := range 12 {
		p.Roll(30*float32(i)).At(0, r*0.78, 0).With(signal(j.Tint)).Box(r*0.09, r*0.16, j.z*0.66)
	}
	for _, end := range bothWays() {
		bulb := p.Roll(90 - 90*end)
		bulb.With(luminous(cream)).Prism(j.z*0.64, vec2{0, -r * 0.03}, vec2{r * 0.32, r * 0.46}, vec2{-r * 0.32, r * 0.46})
		bulb.At(0, r*0.5, 0).With(brass).Box(r*0.8, r*0.08, j.z*0.68)
		p.Roll(32*end).At(0, r*1.12, 0).With(brass).Capsule(r*0.24, 0)
	}
}

// needle points along Y, on the front of a dial of its size.
func (j job) needle(p pen) {
	r := j.x / 2
	p = p.At(0, 0, j.z*0.45)
	p.Pitch(90).With(brass).Cylinder(r*0.1, j.z*0.4)
	p.With(enamel(red)).Prism(0.012, vec2{-r * 0.07, -r * 0.15}, vec2{r * 0.07, -r * 0.15}, vec2{0, r * 0.84})
}

// readout is the figure on both faces of a dial of its size.
func (j job) readout(p pen) {
	for _, side := range bothFaces(p) {
		stamp(side.At(0, -j.x*0.285, j.z*0.3+0.001).With(enamel(ink)), j.Text, j.x*0.58, j.x*0.18)
	}
}
