package kit

import "tumbler/assets/mesh"

func (j job) glass(p pen) {
	p.Coarsely().With(enamel(mesh.Colour{0xb8, 0xe0, 0xe8})).Box(j.x*0.995, j.y*0.995, j.z*0.3)
}

// glazing is the frame of a pane, and its bars.
func (j job) glazing(p pen) {
	j.frame(p.With(brass), 0.07)
	count, each := fit(j.x, 1.6, mostTiles)
	for i := range count - 1 {
		p.At(middleOf(i, count-1, each), 0, 0).With(brass).Box(0.035, j.y, j.z*0.6)
	}
}

func (j job) frame(p pen, width float32) {
	width = min(width, j.x/4, j.y/4)
	for _, end := range bothWays() {
		p.At(end*(j.x-width)/2, 0, 0).Box(width, j.y, j.z)
		p.At(0, end*(j.y-width)/2, 0).Box(j.x-2*width, width, j.z)
	}
}

// grate has rods that hang loose from rings, as if a thing could knock them aside. One plaque bars a
// figure, and the other lets a crate through.
func (j job) grate(p pen) {
	count, each := fit(j.x, 0.65, 2*mostTiles)
	top, length := j.y*0.5-min(0.16, j.y/8), j.y*0.72
	for i := range count - 1 {
		hook := p.At(middleOf(i, count-1, each), top, 0)
		hook.Yaw(90).With(brass).Ring(0.03, 0.06, 0.04)
		rod := hook.Pitch(min(10/length, 10)).Roll(min(3/length, 3) * bothWays()[i%2])
		rod.At(0, -length/2, 0).With(iron).Rod(0.013, length)
		rod.At(0, -length, 0).With(brass).Capsule(0.04, 0.04)
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.1 * max(top-at[1], 0) / length })
	p.At(0, top, 0).Roll(90).With(brass).Rod(0.025, j.x)
	j.frame(p.With(paint(plum)), 0.1)

	r := j.plaqueRadius()
	j.barring(p.At(r*1.1-j.x/2, j.y/2-r*1.1, 0), func(sign pen) {
		sign.At(0, r*0.42, 0).Pitch(90).Cylinder(r*0.2, 0.02)
		sign.Prism(0.02, vec2{-r * 0.34, -r * 0.6}, vec2{r * 0.34, -r * 0.6}, vec2{r * 0.16, r * 0.2}, vec2{-r * 0.16, r * 0.2})
	})
	j.plaque(p.At(j.x/2-r*1.1, j.y/2-r*1.1, 0), permitted, func(sign pen) {
		sign.At(-r*0.3, 0, 0).Box(r*0.66, r*0.66, 0.02)
		sign.With(enamel(permitted)).Prism(0.02, vec2{r * 0.14, -r * 0.44}, vec2{r * 0.74, 0}, vec2{r * 0.14, r * 0.44})
	})
}

// beads is a curtain that can be walked through, with a plaque that bars a crate.
func (j job) beads(p pen) {
	j.frame(p.With(paint(plum)), 0.1)
	strings, gap := fit(j.x-0.2, 0.2, 40)
	count, each := fit(j.y-0.3, 0.3, 16)
	for i := range strings {
		thread := p.Coarsely().At(middleOf(i, strings, gap), 0, 0)
		thread.With(felt(hemp)).Rod(0.006, j.y)
		for k := range count {
			thread.At(0, middleOf(k, count, each)+each*0.25*bothWays()[i%2], 0).Yaw(45).With(enamel([...]mesh.Colour{cream, flame, plum}[(i+k)%3])).Box(0.045, 0.09, 0.045)
		}
	}
	r := j.plaqueRadius()
	j.barring(p.At(0, j.y/2-r*0.6, 0), func(sign pen) { sign.Box(r*0.9, r*0.9, 0.02) })
}

func (j job) plaqueRadius() float32 { return min(0.22, j.x/5, j.y/4) }

// plaque is a round sign with a picture on both sides.
func (j job) plaque(p pen, rim mesh.Colour, picture func(sign pen)) {
	r := j.plaqueRadius()
	p.Pitch(90).With(enamel(cream)).Cylinder(r, j.z+0.02)
	p.With(enamel(rim)).Ring(r*0.86, r*1.06, j.z+0.05)
	for _, side := range bothWays() {
		picture(p.At(0, 0, side*(j.z/2+0.012)).With(enamel(ink)))
	}
}

// barring is a plaque with a red stroke across its picture.
func (j job) barring(p pen, picture func(sign pen)) {
	r := j.plaqueRadius()
	j.plaque(p, red, picture)
	p.Roll(45).With(enamel(red)).Box(r*1.8, r*0.14, j.z+0.07)
}

// panes are round-headed, in a frame along the longer side. Only glints show the glass, so that it veils nothing.
func (j job) panes(p pen) {
	const steps = 10
	j, p = j.lengthwise(p)
	p = p.Coarsely().With(matt(j.colour(cream)))
	post, sill := min(0.1, j.x/8, j.y/8), j.y*0.08
	bays, each := fit(j.x-post, 2.2, 16)
	radii := vec2{each / 2, min(each/2, j.y/4)}
	spring := j.y/2 - post - radii[1]
	outer, inner := mesh.Arc(vec2{0, spring}, radii, 0, 180, steps), mesh.Arc(vec2{0, spring}, radii.Sub(vec2{post, post}.Mul(0.6)), 0, 180, steps)

	p.At(0, (sill-j.y)/2, 0).Box(j.x, sill, j.z)
	p.At(0, -j.y*0.2, 0).Box(j.x, post*0.6, j.z*0.7)
	p.At(0, (j.y-post)/2, 0).Box(j.x, post, j.z)
	for i := range bays + 1 {
		upright := p.At(middleOf(i, bays+1, each), 0, 0)
		upright.Box(post, j.y-post, j.z*0.9)
		upright.At(0, spring, 0).With(goldLeaf).Box(post*1.6, post, j.z*1.3)
	}
	for i := range 2 * bays {
		face := p.At(middleOf(i/2, bays, each), 0, 0).Yaw(180*float32(i%2)).At(0, 0, j.z/4)
		for k, to := range outer[1:] {
			from := outer[k]
			face.Decal(to, from, vec2{from[0], j.y / 2}, vec2{to[0], j.y / 2})
			face.With(goldLeaf).Decal(inner[k], from, to, inner[k+1])
		}
		glints(face.At(-each*0.28, spring, 0).Roll(-35), min(each, j.y)*0.3)
	}
	p.Mesh().Material.Flat = true
}

// glints are a long streak and a short one, about the pen.
func glints(face pen, length float32) {
	for i, share := range [...]float32{1, 0.55} {
		h := length * share / 2
		face.At(length*0.14*float32(i), 0, 0).With(light(snow, 50)).Decal(vec2{0, -h}, vec2{h * 0.09, 0}, vec2{0, h}, vec2{-h * 0.09, 0})
	}
}
