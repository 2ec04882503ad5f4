package kit

import "tumbler/assets/mesh"

// Treasures stand along Z, about which they turn. They shine a little, so that they are seen from afar.

func gleaming(finish mesh.Finish) mesh.Finish { return shining(finish, 34) }

var gold = gleaming(enamel(mesh.Colour{0xff, 0xc0, 0x38}))

// bag is tied at the neck, spills coins, and has one for a badge.
func (j job) bag(p pen) {
	p = p.Pitch(90)
	s := j.z
	p.With(gleaming(felt(j.colour(mesh.Colour{0xa8, 0x6c, 0x3c})))).Lathe(11, vec2{0, -s / 2}, vec2{s * 0.3, -s * 0.48}, vec2{s * 0.44, -s * 0.32}, vec2{s * 0.43, -s * 0.12},
		vec2{s * 0.3, s * 0.08}, vec2{s * 0.14, s * 0.2}, vec2{s * 0.2, s * 0.3}, vec2{s * 0.3, s * 0.38}, vec2{0, s * 0.32})
	p.At(0, s*0.19, 0).Pitch(90).With(gleaming(felt(red))).Ring(s*0.12, s*0.19, s*0.07)
	for i := range 7 {
		p.Yaw(137*float32(i)).At(s*0.028*float32(i), s*(0.47-0.014*float32(i)), 0).Roll(-20-j.stray(25)).With(gold).Coarsely().Cylinder(s*0.09, s*0.03)
	}
	for i := range 3 {
		p.Yaw(120*float32(i)).At(0, -s*0.2, s*0.43).Pitch(88).With(gold).Cylinder(s*0.14, s*0.05)
	}
}

// chest has a round lid, gold straps and a lock.
func (j job) chest(p pen) {
	p = p.Pitch(90).Yaw(90)
	s := j.z
	end := func(grown float32) []vec2 {
		r := s*0.32 + grown
		return append(mesh.Arc(vec2{0, s * 0.06}, vec2{r, r}, 0, 180, 6), vec2{-r, -s*0.36 - grown}, vec2{r, -s*0.36 - grown})
	}
	p.With(gleaming(wood(j.colour(mesh.Colour{0x9c, 0x2c, 0x30})))).Prism(s*0.96, end(0)...)
	for i := range 2 {
		p.At(0, 0, middleOf(i, 2, s*0.62)).With(gold).Prism(s*0.11, end(s*0.02)...)
	}
	p.At(0, s*0.04, 0).With(gold).Box(s*0.69, s*0.05, s)
	for _, side := range bothWays() {
		p.At(side*s*0.34, 0, 0).With(gold).Box(s*0.06, s*0.22, s*0.18)
		p.At(side*s*0.37, 0, 0).With(enamel(ink)).Box(s*0.012, s*0.1, s*0.04)
	}
}

// chart is a map between two rollers, with a coast, a trail and a cross on each side.
func (j job) chart(p pen) {
	p = p.Pitch(90)
	s := j.z
	p.With(gleaming(felt(j.colour(ivory)))).Box(s*0.96, s*0.68, s*0.02)
	for _, side := range bothWays() {
		roller := p.At(side*s*0.5, 0, 0)
		roller.With(gleaming(felt(j.colour(ivory).Scaled(0.88)))).Cylinder(s*0.065, s*0.7)
		roller.With(gold).Capsule(s*0.035, s*0.9)
		face := p.Yaw(90-90*side).At(0, 0, s*0.012)
		coast := mesh.Arc(vec2{}, vec2{s * 0.34, s * 0.24}, 0, 330, 11)
		for i := range coast {
			coast[i] = coast[i].Mul(j.vary(0.22))
		}
		face.With(gleaming(felt(sage))).Decal(coast...)
		inked := face.At(0, 0, s*0.003).With(gleaming(felt(red))).Coarsely()
		for i := range 5 {
			inked.At(s*(0.075*float32(i)-0.25), s*0.08*mesh.Round(80 * float32(i))[0]-s*0.03, 0).Tile(s*0.06, s*0.045)
		}
		for _, way := range bothWays() {
			inked.At(s*0.17, s*0.05, way*s*0.0005).Roll(45*way).Tile(s*0.24, s*0.06)
		}
	}
}
