package kit

import "tumbler/assets/mesh"

func (j job) pad(p pen) {
	p.With(brass).Box(j.x, j.y-0.01, j.z)
	top := p.At(0, j.y/2, 0).Pitch(-90)
	top.At(0, 0, -0.01).With(felt(j.Tint.Scaled(0.62))).Box(j.x*0.88, j.z*0.88, 0.02)
	top.With(signal(j.Tint.Mixed(cream, 0.25))).Ring(j.x*0.35, j.x*0.39, 0.012)
	top.With(signal(j.Tint.Mixed(cream, 0.25))).Prism(0.012, glyph(j.Text, j.x*0.22)...)
}

// rim frames a pad of its size, on the floor at its origin.
func (j job) rim(p pen) {
	const width = 0.14
	eachSide(p, j.x+width, j.z+width, func(side pen, length float32) {
		side.With(wood(walnut)).Box(length-width, 0.05, width)
		side.At(length/2, 0, 0).With(brass).Box(width*1.3, 0.07, width*1.3)
	})
}

// wire runs along Z, through brass staples.
func (j job) wire(p pen) {
	p = p.Pitch(90)
	p.With(signal(j.Tint.Scaled(0.8))).Capsule(j.x/2, j.z+j.x)
	count, each := fit(j.z, 0.9, mostTiles)
	for i := range count {
		p.At(0, middleOf(i, count, each), 0).With(brass).Box(j.x*1.5, 0.06, j.x*1.5)
	}
}

func (j job) portcullis(p pen) {
	j.grille(p, brass, 0.2)
	frame := p.With(paint(j.Tint.Scaled(0.85)))
	for _, end := range bothWays() {
		frame.At(end*(j.x-0.14)/2, 0, 0).Box(0.14, j.y-0.01, j.z-0.01)
		frame.At(0, end*(j.y-0.2)/2, 0).Box(j.x-0.01, 0.2, j.z)
	}
	radius := min(j.x, j.y) * 0.11
	p = p.At(0, j.y/2-radius*1.5, 0) // high, so that it hides nothing behind it
	p.With(paint(j.Tint.Scaled(0.85))).Pitch(90).Cylinder(radius, j.z*0.8)
	p.With(enamel(cream)).Prism(j.z, glyph(j.Text, radius*0.65)...)
}

// gateway stands on its origin round an opening of x by y. Its posts, z thick, go on up as far
// again to guide the raised gate.
func (j job) gateway(p pen) {
	post, top := j.z, 2*j.y+j.z
	count, each := fit(top, stoneCourse, 24)
	for _, side := range bothWays() {
		column := p.At(side*(j.x+post)/2, 0, 0)
		for i := range count {
			wider := 0.03 + 0.05*float32(1-i%2)
			column.At(side*(wider/2-0.01), each*(float32(i)+0.5), 0).With(stone(cream)).Shaded(j.vary(0.05)).Box(post+wider, each, post+wider+0.04)
		}
		column.At(0, top, 0).With(brass).Lathe(12, vec2{post * 0.4, 0}, vec2{post * 0.15, 0.12}, vec2{post * 0.38, 0.28}, vec2{post * 0.3, 0.45}, vec2{0, 0.7})
	}
	p.At(0, j.y+post, 0).With(wood(walnut)).Box(j.x+0.04, 2*post, post)
	for _, y := range [...]float32{j.y + 0.05, j.y + 2*post - 0.05} {
		p.At(0, y, 0).With(brass).Box(j.x+0.02, 0.06, post+0.03)
	}
	// On each face, chains run from the lintel to wheels at the top, from which the gate is hoisted.
	const wheel = 0.17 // metres of radius
	for i := range 4 {
		axle := p.At(bothWays()[i%2]*((j.x+post)/2+0.12), 0, bothWays()[i/2]*(post/2+0.06))
		for _, y := range [...]float32{j.y + post, top - post/2} {
			axle.At(0, y, 0).Pitch(90).With(brass).Cylinder(wheel, 0.07)
		}
		for _, side := range bothWays() {
			axle.At(side*wheel, (j.y+post/2+top)/2, 0).With(iron).Rod(0.02, top-j.y-1.5*post)
		}
	}
	p.At(0, top-post/2, 0).With(wood(walnut)).Box(j.x+0.04, post*0.6, post*0.7)
	p.Mesh().Occlude(func(v *mesh.Vertex) float32 { return 0.6 + 0.25*v.Position[1] })
}

// lamp shows a signal's glyph on both sides.
func (j job) lamp(p pen) {
	r := j.x / 2
	p.With(brass).Ring(r*0.85, r*1.1, j.z)
	p.Pitch(90).With(enamel(ink)).Cylinder(r*0.9, j.z-0.1)
	p.With(signal(j.Tint.Scaled(0.55))).Prism(j.z-0.04, glyph(j.Text, r*0.7)...)
}

// keyhole is the way out: a door of light, x by y, that stands on its origin.
func (j job) keyhole(p pen) {
	const post = 0.4
	radius := j.x / 2
	spring := j.y - radius
	surround := p.With(stone(cream))
	j.voussoirs(surround.At(0, spring, 0), radius, post, j.z)
	for i := range 8 {
		surround.At((radius+post/2)*bothWays()[i%2], spring*(float32(i/2)+0.5)/4, 0).Shaded(j.vary(0.05)).Box(post, spring/4, j.z)
	}
	door := append(mesh.Arc(vec2{0, spring}, vec2{radius, radius}, 0, 180, 9), vec2{-radius, 0}, vec2{radius, 0})
	back := p.At(0, 0, -j.z*0.35)
	back.With(paint(midnight)).Prism(0.05, door...)
	for i, finish := range [...]mesh.Finish{brass, light(flame, 200)} {
		r := radius * (0.66 - 0.1*float32(i))
		depth := 0.1 + 0.04*float32(i)
		lit(back, finish, j.y*float32(4-3*i), func(layer pen) {
			layer.At(0, spring-0.1, 0).Pitch(90).Cylinder(r, depth)
			layer.Prism(depth-0.004, vec2{-r * 0.95, 0.12 + 0.08*float32(i)}, vec2{r * 0.95, 0.12 + 0.08*float32(i)}, vec2{r * 0.35, spring - 0.2}, vec2{-r * 0.35, spring - 0.2})
		})
	}
	for _, side := range bothWays() { // a small one on each flank tells what it is from there
		flank := p.Yaw(90*side).At(0, spring*0.62, radius+post)
		flank.With(brass).Box(j.z*0.86, 1.16, 0.04)
		flank.With(paint(midnight)).Box(j.z*0.72, 1.06, 0.06)
		slot := flank.At(0, 0, 0.033).With(light(flame, 200))
		slot.Decal(mesh.Arc(vec2{0, 0.22}, vec2{0.16, 0.16}, 0, 330, 11)...)
		slot.Decal(vec2{-0.15, -0.4}, vec2{0.15, -0.4}, vec2{0.05, 0.12}, vec2{-0.05, 0.12})
	}
	p.At(0, 0, 0.1).With(brass).Box(j.x, 0.04, j.z+0.2)
	socket := p.At(0, j.y+post, 0).With(iron)
	socket.At(0, 0.2, 0).Cylinder(0.32, 0.3)
	socket.At(0, 0.7, 0).Cylinder(0.11, 0.9) // a ram, which is inside the pin until that lifts
}

// pin is a pin of the great lock. It stands on its origin in a keyhole's socket.
func (j job) pin(p pen) {
	r, h, sides := j.x/2, j.y/2, 20
	if sketched(p, r/8) {
		sides = 10
	}
	p.With(brass).Lathe(sides, vec2{0, -h * 0.2}, vec2{r * 0.7, 0}, vec2{r * 0.7, h * 0.4}, vec2{r, h * 0.45}, vec2{r, h * 0.6},
		vec2{r * 0.6, h * 0.66}, vec2{r * 0.6, h * 0.85}, vec2{r, h * 0.91}, vec2{r, h * 1.05}, vec2{r * 0.4, h * 1.12})
	p.At(0, h*1.25, 0).With(signal(j.colour(flame))).Lathe(sides, mesh.Arc(vec2{}, vec2{r * 0.85, r * 0.85}, -90, 90, sides/2)...)
}

// trestle carries an axle along Z at its top, on a frame at each end.
func (j job) trestle(p pen) {
	const beam = 0.3
	axle := p.At(0, j.y/2, 0)
	axle.Pitch(90).With(iron).Cylinder(0.09, j.z+0.3)
	foot := max(j.x/2-beam, beam)
	for _, end := range bothWays() {
		frame := p.At(0, 0, end*(j.z-beam)/2).With(paint(j.colour(sage)))
		for _, side := range bothWays() {
			// Mirrored by turning, which keeps the outline anticlockwise.
			frame.Yaw(90-90*side).Prism(beam-0.01*side, vec2{foot - beam/2, -j.y / 2}, vec2{foot + beam*0.7, -j.y / 2}, vec2{beam / 2, j.y / 2}, vec2{-beam / 2, j.y / 2})
		}
		frame.At(0, -j.y*0.12, 0).With(wood(walnut)).Box(foot*1.55, beam*0.7, beam+0.08)
		frame.At(0, (beam-j.y)/2, 0).With(stone(cream)).Box(j.x+0.3, beam, beam+0.2)
		frame.At(0, j.y/2, 0).Pitch(90).With(brass).Cylinder(beam*1.05, beam+0.12)
	}
	j.darkenFoot(p)
}
