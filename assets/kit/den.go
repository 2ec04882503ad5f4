package kit

import "tumbler/assets/mesh"

// A den's two models stand on their origin, and have the same size.

// cave is boulders, mossy above and warm within.
func (j job) cave(p pen) {
	size, green := vec3{j.x, j.y, j.z}, mesh.Colour{0x74, 0xa0, 0x44}
	for _, points := range mesh.Cave(size) {
		colour := j.colour(mesh.Colour{0xb8, 0xac, 0xa0}).Mixed([...]mesh.Colour{ochre, slate, plaster, russet}[j.dice.IntN(4)], 0.16)
		rework(p, func() { p.With(rock(colour)).Hull(points) }, func(v *mesh.Vertex) {
			if inward := v.Normal.Dot(v.Position) < -0.3*v.Position.Len(); inward {
				v.Colour, v.Openness = v.Colour.Mixed(mesh.Colour{0xc0, 0x8c, 0x60}, 0.45), 120
			} else {
				v.Colour = v.Colour.Mixed(green, min(max(2.6*(v.Normal[1]+0.7*mottle(v.Position)-0.85), 0), 0.95))
			}
		})
	}
	p.Mesh().Project(rockRepeat)
}

// lair is what makes a cave a home: a bed of straw and leaves, toadstools that shine, and a store of acorns.
func (j job) lair(p pen) {
	r := j.x * 0.115
	bed := p.With(mesh.Finish{Colour: hay, Grain: vec2{0.5, 2.5}})
	bed.Lathe(14, vec2{r * 1.25, 0}, vec2{r * 1.1, r * 0.09}, vec2{r * 0.9, r * 0.09}, vec2{r * 0.7, r * 0.02}, vec2{0, r * 0.02})
	for i := range 90 {
		stalk := bed.Yaw(137.5*float32(i)).At(r*j.vary(0.2), r*0.1*j.vary(0.3), 0).Yaw(j.stray(35)).Pitch(j.stray(10) - 90)
		stalk.Shaded(j.vary(0.2)).Decal(vec2{-r * 0.016, -r * 0.2}, vec2{r * 0.016, -r * 0.2}, vec2{0, r * 0.24})
	}
	for i := range 110 {
		colour := [...]mesh.Colour{{0xd8, 0x6c, 0x30}, {0xe8, 0xb0, 0x3c}, {0xb4, 0x44, 0x30}}[i%3]
		fallen := p.Yaw(137.5*float32(i)).At(r*(0.3+0.021*float32(i)), r*(0.03+0.0001*float32(i)), 0).Yaw(j.stray(180)).Pitch(j.stray(8) - 90)
		fallen.With(felt(colour)).Decal(vec2{0, -r * 0.11}, vec2{r * 0.06, -r * 0.02}, vec2{0, r * 0.11}, vec2{-r * 0.06, -r * 0.02})
	}
	for i, round := range [...]float32{48, 55, 61, 112, 119, 166, 173, 181, 238, 245, 299, 305, 312} {
		h := r * (0.24 + 0.13*float32(i%3))
		foot := p.Yaw(round).At(0, 0, j.z*0.3*j.vary(0.04)).Pitch(-8 + j.stray(8))
		foot.With(light(chalk, 24)).Lathe(6, vec2{h * 0.14, 0}, vec2{h * 0.09, h * 0.8})
		foot.With(light(mesh.Colour{0xff, 0xb0, 0x50}, 130)).Lathe(9, append([]vec2{{0, h * 0.76}}, mesh.Arc(vec2{0, h * 0.72}, vec2{h * 0.45, h * 0.32}, 0, 90, 3)...)...)
	}
	for i := range 9 {
		s := r * 0.085
		acorn := p.Yaw(142).At(0, 0, j.z*0.27).Yaw(137.5*float32(i)).At(s*0.45*float32(i), s*(3.2-0.27*float32(i)), 0).Roll(j.stray(80))
		acorn.With(enamel(pine)).Lathe(7, vec2{0, -s * 1.4}, vec2{s * 0.8, -s * 0.7}, vec2{s, s * 0.3})
		acorn.With(felt(walnut)).Lathe(7, vec2{s * 1.1, s * 0.2}, vec2{s * 0.8, s * 0.8}, vec2{0, s * 1.1})
	}
}
