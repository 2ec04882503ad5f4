package kit

import "tumbler/assets/mesh"

// blunderbuss is a music box with a horn, in a felt mitten. It is z long, fires towards -Z from the
// front of its size, and lights up as it glows. Its cylinder turns, and so is a model of its own.
func (j job) blunderbuss(p pen) {
	l, barrel := j.z, p.Pitch(-90)
	turn := func(finish mesh.Finish, profile ...vec2) {
		for i := range profile {
			profile[i] = profile[i].Mul(l)
		}
		barrel.With(finish).Lathe(20, profile...)
	}
	charge := mesh.Finish{Colour: j.colour(ice), Surface: mesh.Surface{Gloss: 220, Emission: 60, Glow: 150}}
	turn(enamel(blued), vec2{0, -0.36}, vec2{0.06, -0.35}, vec2{0.1, -0.31}, vec2{0.115, -0.25})
	turn(gilt, vec2{0.115, -0.25}, vec2{0.13, -0.245}, vec2{0.13, -0.215}, vec2{0, -0.215})
	turn(gilt, vec2{0, 0}, vec2{0.125, 0}, vec2{0.125, 0.03}, vec2{0.07, 0.05})
	turn(charge, vec2{0.06, 0.05}, vec2{0.068, 0.12}, vec2{0.05, 0.2})
	turn(gilt, vec2{0.05, 0.2}, vec2{0.07, 0.205}, vec2{0.07, 0.23}, vec2{0.045, 0.24})
	turn(gilt, vec2{0.045, 0.24}, vec2{0.052, 0.34}, vec2{0.075, 0.42}, vec2{0.125, 0.48})
	turn(gilt, vec2{0.125, 0.48}, vec2{0.14, 0.478}, vec2{0.145, 0.495}, vec2{0.125, 0.5})
	turn(charge, vec2{0.125, 0.5}, vec2{0, 0.38})
	for i := range 4 {
		p.Roll(90*float32(i)+20).At(0, l*0.072, -l*0.125).With(gilt).Box(l*0.014, l*0.014, l*0.18)
	}
	for i := range 6 { // the comb
		p.Roll(22).At(l*0.05, l*0.118, l*(0.025+0.033*float32(i))).With(iron).Shaded(2).Box(l*(0.12-0.008*float32(i)), l*0.008, l*0.022)
	}
	key := p.At(-l*0.1, l*0.03, l*0.28).Roll(70).With(gilt)
	key.Rod(l*0.012, l*0.12)
	for _, side := range bothWays() {
		key.At(0, l*0.075, side*l*0.036).Yaw(90).Ring(l*0.018, l*0.04, l*0.016)
	}
	p.At(0, -l*0.12, l*0.04).With(wood(walnut)).Box(l*0.13, l*0.07, l*0.56)
	hand := p.At(-l*0.02, -l*0.15, l*0.14).Yaw(-22).Pitch(-62)
	hand.With(felt(cream)).Capsule(l*0.115, l*0.34)
	hand.At(-l*0.1, l*0.08, l*0.06).Roll(8).Pitch(35).With(felt(cream)).Capsule(l*0.045, l*0.24)
	hand.At(0, -l*0.18, 0).With(gilt).Cylinder(l*0.125, l*0.05)
	hand.At(0, -l*0.55, 0).With(felt(teal)).Cylinder(l*0.115, l*0.7)
}

// pinnedCylinder is that of a blunderbuss of the same size, and turns about Z.
func (j job) pinnedCylinder(p pen) {
	const pins = 40
	l := j.z
	p.At(0, 0, l*0.108).Pitch(90).With(enamel(blued.Scaled(1.5))).Cylinder(l*0.1, l*0.22)
	for i := range pins {
		p.Roll(137.5*float32(i)).At(0, l*0.098, l*(0.025+0.033*float32(i%6))).With(gilt).Lathe(5, vec2{l * 0.011, 0}, vec2{l * 0.008, l * 0.016}, vec2{0, l * 0.018})
	}
}
