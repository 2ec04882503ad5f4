package kit

import "tumbler/assets/mesh"

// This file is what makes, catches and shows the wind.

// fan is a round duct in a square frame, behind a grille. Its corners light up as it runs.
func (j job) fan(p pen) {
	r, trim := j.x/2, signal(j.colour(azure))
	p.With(paint(azure)).Ring(r*0.9, r, j.z)
	p.At(0, 0, -j.z*0.46).With(paint(azure.Scaled(0.35))).Decal(mesh.Arc(vec2{}, vec2{r, r}.Mul(0.95), 0, 345, 23)...)
	p.At(0, 0, -j.z*0.47).Yaw(180).With(iron).Decal(mesh.Arc(vec2{}, vec2{r, r}.Mul(0.95), 0, 345, 23)...)
	grille := p.At(0, 0, j.z*0.47).With(brass)
	for _, ring := range [...]float32{0.33, 0.66, 0.9} {
		grille.Coarsely().Ring(r*(ring-0.012), r*(ring+0.012), j.z*0.08)
	}
	for i := range 4 {
		grille.Roll(45*float32(i)).Coarsely().Box(r*1.8, r*0.016, j.z*0.06)
		corner := p.Roll(90 * float32(i))
		corner.With(paint(limewash)).Prism(j.z*0.9, vec2{r, r * 0.3}, vec2{r, r}, vec2{r * 0.3, r}, vec2{r * 0.68, r * 0.68})
		if stud := corner.At(r*0.83, r*0.83, j.z*0.45); j.Text != "" {
			j.emblem(stud.Roll(-90*float32(i)), r*0.13)
		} else {
			stud.With(trim).Coarsely().Capsule(r*0.06, 0)
		}
	}
}

func (j job) rotor(p pen) {
	const blades = 5
	r := j.x / 2
	p.Pitch(90).With(brass).Cylinder(r*0.16, j.z*0.7)
	for i := range blades {
		colour := [...]mesh.Colour{terracotta, limewash}[min(i, 1)] // one differs, so that its turning shows
		p.Roll(360*float32(i)/blades).Yaw(min(30*j.z/r, 25)).With(paint(colour)).Prism(j.z*0.06,
			vec2{-r * 0.06, r * 0.1}, vec2{r * 0.06, r * 0.1}, vec2{r * 0.3, r * 0.72}, vec2{r * 0.1, r * 0.86}, vec2{-r * 0.2, r * 0.8})
	}
}

// stripes fills a sheet with upright cloths of two colours.
func (j job) stripes(p pen, width float32, colour mesh.Colour) {
	count, each := fit(j.x, width, 15)
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).With(sailcloth([...]mesh.Colour{colour, limewash}[i%2])).Coarsely().Box(each, j.y, j.z/3)
	}
}

// canvas is laced between a yard and a boom.
func (j job) canvas(p pen) {
	j.stripes(p, 0.55, j.colour(terracotta))
	for _, end := range bothWays() {
		p.At(0, end*j.y/2, 0).Roll(90).With(wood(pine)).Capsule(0.05, j.x+0.2)
		p.At(end*j.x/2, 0, 0).With(felt(ochre)).Rod(0.018, j.y)
	}
}

// windscreen is cloth in a frame, with its mass on it.
func (j job) windscreen(p pen) {
	batten := min(0.09, j.x/6, j.y/6)
	j.stripes(p, 0.3, j.colour(red))
	for _, end := range bothWays() {
		p.At(0, end*(j.y-batten)/2, 0).With(wood(pine)).Box(j.x, batten, j.z*1.6)
		p.At(end*(j.x-batten)/2, 0, 0).With(wood(pine)).Box(batten, j.y-2*batten, j.z*1.6)
		j.label(p.Yaw(90-90*end).At(0, 0, j.z/4), min(j.x/5, j.y/5, 0.22))
	}
}

// kite is four gores on crossed spars. It fills its rectangle, as that is what the air pushes.
func (j job) kite(p pen) {
	corners := [...]vec3{{j.x / 2, j.y / 2, 0}, {-j.x / 2, j.y / 2, 0}, {-j.x / 2, -j.y / 2, 0}, {j.x / 2, -j.y / 2, 0}}
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)]
		edge := corner.Add(next).Mul(0.46)
		sheet(p.With(sailcloth(j.colour(red))), vec3{}, corner, edge)
		sheet(p.With(sailcloth(limewash)), vec3{}, edge, next)
		spar(p.With(wood(pine)), vec3{}, corner, j.z)
	}
	for _, side := range bothFaces(p) {
		j.label(side.At(0, 0, j.z/2), min(j.x/7, j.y/7, 0.22))
	}
}

// keel is painted boards with a brass shoe.
func (j job) keel(p pen) {
	count, each := fit(j.y, 0.3, 12)
	for i := range count {
		p.At(0, middleOf(i, count, each), 0).With(paint(j.colour(red))).Shaded(j.vary(0.08)).Box(j.x, each, j.z*1.5)
	}
	p.At(0, each/4-j.y/2, 0).With(brass).Box(j.x+0.02, each/2+0.02, j.z*2)
	for _, end := range bothWays() {
		p.At(end*j.x*0.3, 0, 0).With(iron).Box(min(0.1, j.x/8), j.y, j.z*2)
		j.label(p.Yaw(90-90*end).At(0, 0, j.z*0.75), min(j.x/5, j.y/4, 0.25))
	}
}

// windsock is only the pole. Its sock is sleeves, which follow the air.
func (j job) windsock(p pen) {
	p.With(paint(limewash)).Rod(j.x*0.07, j.y)
	p.At(0, j.y/2, 0).With(brass).Coarsely().Capsule(j.x*0.13, 0)
	p.At(0, -j.y/2, 0).With(paint(azure)).Lathe(8, vec2{j.x * 0.4, 0}, vec2{j.x * 0.3, j.x * 0.2}, vec2{j.x * 0.07, j.x * 0.5})
}

// sleeve is a length of a windsock, along Z.
func (j job) sleeve(p pen) {
	p.Pitch(90).With(sailcloth(j.colour(red))).Lathe(8, vec2{0, 0}, vec2{j.x / 2, -j.z / 2}, vec2{j.x * 0.48, j.z / 2}, vec2{0, j.z / 2})
}

// ribbon is a length of a streamer, along Z. It has some body, so that it shows edge on.
func (j job) ribbon(p pen) { p.Coarsely().With(sailcloth(j.colour(red))).Box(j.x, j.y/4, j.z) }
