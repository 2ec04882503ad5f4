package kit

import "tumbler/assets/mesh"

// emblem is a signal's glyph on a dark disc, which looks along Z.
func (j job) emblem(face pen, radius float32) {
	if j.Text != "" {
		face.Pitch(90).With(enamel(ink)).Cylinder(radius, 0.02)
		face.With(signal(j.Tint)).Prism(0.035, glyph(j.Text, radius*0.7)...)
	}
}

func (j job) pedestal(p pen) {
	p.With(wood(walnut)).Box(j.x*0.8, j.y, j.z*0.8)
	p.At(0, 0.06-j.y/2, 0).With(iron).Box(j.x*1.25, 0.12, j.z*1.25)
	p.At(0, j.y/2-0.03, 0).With(brass).Box(j.x, 0.06, j.z)
	eachSide(p, j.x*0.8, j.z*0.8, func(face pen, width float32) {
		face.With(paint(j.Tint.Scaled(0.8))).Box(width*0.72, j.y*0.6, 0.02)
		j.emblem(face.At(0, j.y*0.1, 0.012), width*0.28)
	})
}

// button is ringed like a target, since it may be one.
func (j job) button(p pen) {
	r := j.x / 2
	p.With(brass).Ring(r*0.86, r*1.05, j.z)
	p.Pitch(90).With(iron).Cylinder(r*0.95, j.z*0.7)
	for i, finish := range [...]mesh.Finish{signal(j.Tint), enamel(cream), signal(j.Tint)} {
		p.At(0, 0, j.z*0.2).Pitch(90).With(finish).Cylinder(r*(0.84-0.2*float32(i)), j.z*(0.7+0.08*float32(i)))
	}
	p.At(0, 0, j.z*0.6).With(enamel(cream)).Prism(j.z*0.15, glyph(j.Text, r*0.28)...)
}

// quadrant is the notched arc that a lever runs in.
func (j job) quadrant(p pen) {
	foot := p.At(0, -j.y/2, 0)
	for _, side := range bothWays() {
		foot.At(0, 0, side*0.07).With(brass).Prism(0.04, mesh.Arc(vec2{}, vec2{0.24, 0.24}, 0, 180, 8)...)
	}
	foot.At(0, 0.05, 0).Pitch(90).With(iron).Cylinder(0.05, 0.26)
}

// lever stands on its pivot.
func (j job) lever(p pen) {
	p.At(0, j.y*0.4, 0).With(iron).Box(0.05, j.y*0.8, 0.05)
	p.At(0, j.y*0.68, 0).With(brass).Cylinder(0.05, 0.08)
	p.At(0, j.y*0.85, 0).With(signal(j.Tint)).Capsule(0.1, 0)
}

// bearing carries a crank's wheel in front of it.
func (j job) bearing(p pen) {
	p.With(iron).Prism(0.24, vec2{-0.19, -j.y / 2}, vec2{0.19, -j.y / 2}, vec2{0.1, 0.1}, vec2{-0.1, 0.1})
	p.At(0, 0, 0.05).Pitch(90).With(brass).Cylinder(0.08, 0.42)
}

func (j job) crank(p pen) {
	r, wheel := j.x/2, p.At(0, 0, j.z*0.56)
	rim := paint(red)
	if j.Text != "" {
		rim = signal(j.Tint)
	}
	wheel.With(rim).Ring(r*0.84, r, 0.06)
	for i := range 5 {
		wheel.Roll(72*float32(i)).At(0, r*0.45, 0).With(brass).Box(0.04, r*0.85, 0.035)
	}
	wheel.Pitch(90).With(brass).Cylinder(r*0.22, 0.09)
	wheel.At(0, r*0.92, 0.12).Pitch(90).With(wood(pine)).Capsule(0.04, 0.26)
}

// latch is the plate and the two keepers that a bolt slides in, along X.
func (j job) latch(p pen) {
	p.At(0, 0, -j.z*0.35).With(paint(j.Tint.Scaled(0.8))).Box(j.x, j.y, j.z*0.3)
	for _, side := range bothWays() {
		p.At(side*j.x*0.24, 0, 0).With(iron).Box(j.x*0.14, j.y*0.62, j.z*0.8)
	}
}

func (j job) bolt(p pen) {
	p.At(j.x*0.1, 0, 0).Roll(90).With(brass).Cylinder(j.y*0.16, j.x*1.05)
	p.At(j.x*0.52, 0, j.z*0.25).Pitch(90).With(brass).Cylinder(j.y*0.07, j.z*0.6)
	p.At(j.x*0.52, 0, j.z*0.6).With(signal(j.Tint)).Capsule(j.y*0.2, 0)
}
