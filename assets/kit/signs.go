package kit

import "tumbler/assets/mesh"

// arrows lie on a floor in a row, and point towards -Z.
func (j job) arrows(p pen) {
	count, each := fit(j.z, j.x*1.1, 24)
	for i := range count {
		for _, side := range bothWays() {
			arm := p.At(0, 0, middleOf(i, count, each)).Pitch(-90).At(side*j.x/4, 0, 0).With(light(j.colour(ivory), 40))
			w, rise, thick := j.x/4, -side*each/5, each*0.2
			arm.Decal(vec2{-w, -rise - thick}, vec2{w, rise - thick}, vec2{w, rise + thick}, vec2{-w, -rise + thick})
		}
	}
	backdrop(p)
}

// noEntry is a disc with a bar across it.
func (j job) noEntry(p pen) {
	p.Pitch(90).With(lacquer(j.colour(red))).Cylinder(j.x/2, j.z)
	p.With(lacquer(ivory)).Coarsely().Box(j.x*0.7, j.x*0.18, j.z*1.3)
	backdrop(p)
}

// headcount is a lamp in the shape of a person, on both faces of a board.
func (j job) headcount(p pen) {
	p.With(brass).Box(j.x, j.y, j.z*0.7)
	p.With(enamel(ink)).Box(j.x*0.88, j.y-j.x*0.12, j.z)
	w, h := j.x/2, j.y/2
	for _, side := range bothWays() {
		face := p.Yaw(90-90*side).At(0, 0, j.z/2+0.003).With(signal(j.colour(ivory).Scaled(0.55)))
		face.Decal(mesh.Arc(vec2{0, h * 0.62}, vec2{h * 0.19, h * 0.19}, 0, 330, 11)...)
		stroke(face, []vec2{{0, h * 0.38}, {0, -h * 0.2}}, w*0.26)
		for _, x := range bothWays() {
			stroke(face, []vec2{{x * w * 0.24, h * 0.32}, {x * w * 0.62, -h * 0.14}}, w*0.1)
			stroke(face, []vec2{{x * w * 0.13, -h * 0.15}, {x * w * 0.26, -h * 0.8}}, w*0.125)
		}
	}
}

// stars are strewn over an upright sheet, to be seen from about half its width away.
func (j job) stars(p pen) {
	const count = 260
	for range count {
		bright := j.dice.Float32()
		star := p.At(j.stray(j.x/2), j.stray(j.y/2), 0).With(light(j.colour(mesh.Colour{0xe0, 0xe8, 0xff}), 200))
		star.Decal(glyph("diamond", j.x*(0.0012+0.0016*bright*bright*bright))...)
	}
	backdrop(p)
}
