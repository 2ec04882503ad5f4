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
	j.plaque(p.At(j.x/2-r*1.1, j.y/2-r*1.1, 0), leave, func(sign pen) {
		sign.At(-r*0.3, 0, 0).Box(r*0.66, r*0.66, 0.02)
		sign.With(enamel(leave)).Prism(0.02, vec2{r * 0.14, -r * 0.44}, vec2{r * 0.74, 0}, vec2{r * 0.14, r * 0.44})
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

// cracked is a slab that has split into two rings of shards, round a hole to peep through.
func (j job) cracked(p pen) {
	const spokes, rings = 16, 5
	j, p = j.lengthwise(p)
	var web [rings][spokes]vec2
	for i := range spokes {
		way := mesh.Round(360 * float32(i) / spokes)
		square := way.Mul(0.5 / max(way[0], -way[0], way[1], -way[1]))
		hole, rim := way.Mul(min(0.5, j.x/5.5, j.y/5.5)*j.vary(0.25)), vec2{square[0] * j.x, square[1] * j.y}
		web[0][i], web[rings-1][i] = hole, rim
		for ring := 1; ring < rings-1; ring++ {
			on := hole.Add(rim.Sub(hole).Mul((float32(ring) + j.stray(0.35)) / (rings - 1)))
			web[ring][i] = on.Add(vec2{-on[1], on[0]}.Mul(j.stray(0.1)))
		}
	}
	for ring := 0; ring < rings-1; ring += 2 {
		for i := ring / 2; i < spokes; i += 2 {
			in, on, out, next, last := web[ring], web[ring+1], web[ring+2], (i+1)%spokes, (i+2)%spokes
			j.shard(p, on[next], in[i], on[i], out[i], out[next], out[last], on[last], in[last], in[next])
		}
	}
}

// shard is a piece of a cracked slab, shrunk about its middle so that the dark core shows in the cracks.
func (j job) shard(p pen, middle vec2, outline ...vec2) {
	crack, core := min(0.045, j.x/40, j.y/40), make([]vec2, len(outline))
	for i, corner := range outline {
		out := corner.Sub(middle)
		core[i], outline[i] = corner.Mul(0.985), corner.Sub(out.Mul(min(crack*j.vary(0.6)/out.Len(), 0.2)))
		for axis, half := range [...]float32{j.x / 2, j.y / 2} {
			if max(corner[axis], -corner[axis]) > half*0.999 { // the slab's own edge is no crack
				outline[i][axis] = corner[axis]
			}
		}
	}
	p.Coarsely().With(stone(ink)).Prism(j.z*0.75, core...)
	p.With(stone(j.colour(marigold))).Shaded(j.vary(0.1)).Prism(j.z*(0.92+j.stray(0.08)), outline...)
}

// rubble is a lump with every corner knocked off, and broken stone under its paint.
func (j job) rubble(p pen) {
	var points []vec3
	for i := range 7 {
		on := mesh.Round(360 * (float32(i) + j.stray(0.3)) / 7)
		for _, end := range bothWays() {
			reach := 0.46 + j.stray(0.14)
			points = append(points, vec3{on[0] * j.x * reach, end * j.y * (0.36 + j.stray(0.14)), on[1] * j.z * reach})
		}
	}
	p.With(stone(j.colour(marigold))).Hull(points)
	for i := range p.Mesh().Vertices {
		if v := &p.Mesh().Vertices[i]; v.Normal[1]*v.Normal[1] < 0.5 {
			v.Colour = v.Colour.Mixed(granite.Scaled(0.7), 0.7)
		}
	}
}

var (
	marigold = mesh.Colour{0xd8, 0x9c, 0x5c} // marks what can be broken
	leave    = mesh.Colour{0x3c, 0x9c, 0x40} // and what may pass
)
