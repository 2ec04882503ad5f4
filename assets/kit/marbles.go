package kit

import "tumbler/assets/mesh"

// marble glows in its colour, so that it shows from afar and in shade. A white band shows it roll.
func (j job) marble(p pen) {
	const band = 9 // degrees to each side of its equator
	r := j.x / 2
	zone := func(colour mesh.Colour, from, to float32, steps int) {
		glass := mesh.Finish{Colour: colour, Surface: mesh.Surface{Gloss: 240, Emission: 45}}
		p.Roll(35).With(glass).Lathe(20, mesh.Arc(vec2{}, vec2{r, r}, from, to, steps)...)
	}
	zone(j.colour(red), -90, -band, 5)
	zone(snow, -band, band, 1)
	zone(j.colour(red), band, 90, 5)
	for _, side := range bothFaces(p) {
		j.label(side.At(0, 0, r), r*0.36)
	}
}

// rails run along Z, about the centre of a marble as wide as their size. Text names their sides.
func (j job) rails(p pen) {
	r := j.x / 2
	stout, thin, enamelled := r*0.24, r*0.055, p.With(enamel(j.colour(spruce)))
	track := p.With(brass)
	if j.Tinted {
		track = p.With(light(j.Tint, 20))
	}
	run := func(p pen, sides int, at vec2, radius float32) {
		reach := j.z/2 + r*0.1 // closes the gap on the outside of a bend
		p.At(at[0], at[1], 0).Pitch(90).Lathe(sides, vec2{radius, -reach}, vec2{radius, reach})
	}
	tie, wires := []vec2{{0, -1.36}, {0.88, -1.02}}, []vec2{}
	switch j.Text {
	case "walls":
		tie, wires = append(tie, vec2{1.2, -0.4}, vec2{1.2, 0.3}), []vec2{{1.17, 0.3}}
	case "cage":
		tie, wires = append(tie, vec2{1.2, -0.4}, vec2{1.2, 0.5}, vec2{0.55, 1.2}, vec2{0, 1.2}), []vec2{{1.17, 0.3}, {0.55, 1.17}}
	}
	count, each := fit(j.z, 3.6*r, mostTiles)
	if j.z < r*1.1 { // or a bend would be all ties
		count = 0
	}
	for _, side := range bothWays() {
		run(track, 5, mesh.Round(45*side-90).Mul(r+stout), stout)
		for _, wire := range wires {
			run(enamelled, 3, vec2{wire[0] * side, wire[1]}.Mul(r), thin)
		}
		for i := range count {
			for k, to := range tie[1:] {
				wirework(enamelled.At(0, 0, middleOf(i, count, each)), thin*1.5, vec3{tie[k][0] * side, tie[k][1], 0}.Mul(r), vec3{to[0] * side, to[1], 0}.Mul(r))
			}
		}
	}
}

// buffer stops up the end of some rails, and is the same from both sides.
func (j job) buffer(p pen) {
	r := j.x / 2
	p.With(enamel(j.colour(spruce))).Ring(r*0.9, r*1.2, j.z)
	p.Pitch(90).With(felt(rose)).Cylinder(r*0.92, j.z*0.8)
	p.Pitch(90).With(brass).Cylinder(r*0.25, j.z*1.1)
}

// socket is a padded dish under its size, whose middle is that of the ball that it holds.
func (j job) socket(p pen) {
	const thickness = 0.1
	r, top := j.x/2, p.At(0, -j.y/2, 0)
	top.With(brass).Lathe(24, vec2{0, -thickness}, vec2{r * 0.9, -thickness}, vec2{r * 1.04, 0}, vec2{r, 0.02})
	top.With(signal(j.Tint)).Lathe(24, vec2{r, 0.02}, vec2{r * 0.92, 0.045}, vec2{r * 0.82, 0.004})
	top.With(felt(ink.Mixed(j.Tint, 0.15))).Lathe(24, vec2{r * 0.82, 0.004}, vec2{0, 0.004})
	top.With(brass).Lathe(16, vec2{r * 0.3, 0.004}, vec2{r * 0.26, 0.02}, vec2{r * 0.22, 0.004})
	for i := range 4 {
		top.Yaw(90*float32(i)).At(0, 0.008, r*0.56).Pitch(-90).With(signal(j.Tint)).Decal(glyph(j.Text, r*0.19)...)
	}
	j.emblem(top.At(0, -0.03, r*1.04), min(r*0.3, 0.13))
}

// mat is rings of plaited straw, at the bottom of its size.
func (j job) mat(p pen) {
	const rings, sides, thickness = 5, 20, 0.1
	r, top := j.x/2, p.At(0, 0.004-j.y/2, 0)
	top.With(felt(hemp)).Lathe(sides, vec2{0, -thickness}, vec2{r, -thickness}, vec2{r, 0})
	for i := range rings {
		ripple(top.Pitch(-90).With(felt(hemp.Scaled(0.8-0.12*float32(i%2)))), r*float32(i)/rings, r*float32(i+1)/rings, 360, sides)
	}
	backdrop(p)
}

// lattice is a side of a cage: a light frame, and wires too thin to hide anything.
func (j job) lattice(p pen) {
	enamelled := p.With(enamel(j.colour(spruce)))
	j.frame(enamelled.Coarsely(), j.z)
	count, each := fit(j.x, 0.4, 4*mostTiles)
	for i := range count - 1 {
		x := middleOf(i, count-1, each)
		wirework(enamelled.Shaded(1.25), 0.009, vec3{x, -j.y / 2, 0}, vec3{x, j.y / 2, 0})
	}
	count, each = fit(j.y, 1.6, mostTiles)
	for i := range count - 1 {
		y := middleOf(i, count-1, each)
		wirework(p.With(brass), 0.013, vec3{-j.x / 2, y, 0}, vec3{j.x / 2, y, 0})
	}
}
