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
