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
	for _, side := range bothFaces(p) {
		person(side.At(0, 0, j.z/2+0.003).With(signal(j.colour(ivory).Scaled(0.55))), j.x/2, j.y/2)
	}
}

// person is a figure on a sign, within some metres to each side of the pen, and above and below it.
func person(face pen, w, h float32) {
	face.Decal(mesh.Arc(vec2{0, h * 0.62}, vec2{h * 0.19, h * 0.19}, 0, 330, 11)...)
	stroke(face, []vec2{{0, h * 0.38}, {0, -h * 0.2}}, w*0.26)
	for _, x := range bothWays() {
		stroke(face, []vec2{{x * w * 0.24, h * 0.32}, {x * w * 0.62, -h * 0.14}}, w*0.1)
		stroke(face, []vec2{{x * w * 0.13, -h * 0.15}, {x * w * 0.26, -h * 0.8}}, w*0.125)
	}
}

// stays is a padlock, for what need be done only once.
func (j job) stays(p pen) {
	r := j.x / 2
	j.roundel(p, func(face pen) {
		face.At(0, -r*0.2, 0).Grid(1, 1, r*0.86, r*0.6)
		ripple(face.At(0, r*0.26, 0), r*0.18, r*0.33, 180, 6)
		for _, side := range bothWays() {
			face.At(side*r*0.255, r*0.18, 0).Grid(1, 1, r*0.15, r*0.16)
		}
		face.At(0, -r*0.2, veneerGap).With(paint(midnight)).Grid(1, 1, r*0.12, r*0.28)
	})
}

// standHere is a figure, for what lasts only while somebody stays.
func (j job) standHere(p pen) {
	j.roundel(p, func(face pen) { person(face, j.x*0.28, j.x*0.4) })
}

// roundel is a coloured disc with a pale picture on each face, in a rim that lights up with its signal.
func (j job) roundel(p pen, picture func(face pen)) {
	const sides = 16
	r := j.x / 2
	p.Pitch(90).With(goldLeaf).Lathe(sides, vec2{r, -j.z / 2}, vec2{r, j.z / 2})
	for _, side := range bothFaces(p) {
		face := side.At(0, 0, j.z/2)
		ripple(face.With(signal(ormolu)), r*0.86, r, 360, sides)
		disc(face.With(light(j.colour(malachite).Scaled(0.6), 16)), r*0.86, sides)
		picture(face.At(0, 0, veneerGap).With(light(ivory, 50)))
	}
	backdrop(p)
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
