package kit

// cog turns about Z. All cogs have teeth of about one pitch, so any two mesh.
func (j job) cog(p pen) {
	r, finish := j.x/2, brass
	finish.Colour = j.colour(brass.Colour)
	teeth, pitch := fit(6.283*r, min(max(r*0.4, 0.05), 0.5), 96)
	j.toothed(p.With(finish), r, teeth, pitch)
}

// toothed is a spoked wheel about Z, with a tooth along Y. The radius is to their tips.
func (j job) toothed(p pen, r float32, teeth int, pitch float32) {
	root := r - pitch*0.45
	p.Ring(root-max(r*0.13, pitch*0.3), root+0.01, j.z)
	for i := range teeth {
		p.Roll(360*float32(i)/float32(teeth)).Prism(j.z*0.95,
			vec2{-pitch * 0.28, root - pitch*0.1}, vec2{pitch * 0.28, root - pitch*0.1}, vec2{pitch * 0.14, r}, vec2{-pitch * 0.14, r})
	}
	for i := range 5 {
		p.Roll(72*float32(i)).At(0, root*0.47, 0).Box(r*0.13, root*0.9, j.z*0.6)
	}
	p.Pitch(90).Cylinder(r*0.22, j.z*1.2)
	p.Pitch(90).With(iron).Cylinder(r*0.09, j.z*2)
}

// gear turns about Y, with a tooth along X. Its width is that at which it meshes, and gives it a
// tooth for every 5 cm.
func (j job) gear(p pen) {
	teeth, _ := fit(j.x, 0.05, 96)
	pitch := 3.1416 * j.x / float32(teeth)
	j.z, p = j.y*0.85, p.Pitch(-90).Roll(-90)
	j.toothed(p.With(brass), j.x/2+pitch*0.2, teeth, pitch)
	p.With(paint(j.colour(red))).Ring(j.x*0.1, j.x*0.27, j.y)
}

// spindle sticks out along Y from a boss on a wall, and lights up for a gear.
func (j job) spindle(p pen) {
	r := j.x / 2
	p.At(0, -j.y*0.15, 0).With(iron).Box(0.08, j.y*0.7, 0.08)
	p.At(0, j.y*0.2, 0).With(signal(j.Tint)).Capsule(0.06, 0)
	p.At(0, -j.y*0.44, 0).With(signal(j.Tint.Scaled(0.8))).Cylinder(r*0.8, 0.07)
	p.At(0, -j.y*0.4, 0).With(brass).Box(r*1.9, 0.06, 0.07)
}

// rack is a bar along Y with teeth on its +X side, which suit a gear's.
func (j job) rack(p pen) {
	p.At(-0.035, 0, 0).With(iron).Box(max(j.x-0.07, j.x/2), j.y, j.z)
	count, each := fit(j.y, 0.157, 200)
	for i := range count {
		p.At(j.x/2, middleOf(i, count, each), 0).With(brass).Prism(j.z*0.9, vec2{-0.08, -each * 0.28}, vec2{0, -each * 0.14}, vec2{0, each * 0.14}, vec2{-0.08, each * 0.28})
	}
}
