package kit

import "tumbler/assets/mesh"

// This file is what a harbour is built of. Each fills a box.

// daub covers a face in cells that are small enough to be lit by the vertex.
func daub(face pen, x, y float32) {
	columns, width := fit(x, 1.4, 32)
	rows, height := fit(y, 1.4, 32)
	face.Grid(columns, rows, width, height)
}

// daubed is a box of such faces, a little uneven in colour.
func daubed(p pen, x, y, z float32) {
	rework(p, func() {
		eachSide(p, x, z, func(face pen, width float32) { daub(face, width, y) })
		for _, end := range bothWays() {
			daub(p.Pitch(90*end).At(0, 0, y/2), x, z)
		}
	}, func(v *mesh.Vertex) { v.Colour = v.Colour.Scaled(0.92 + 0.1*mottle(v.Position)) })
}

// tiling lays square tiles on a face, with open joints.
func (j job) tiling(face pen, x, y, size float32, finish func(column, row int) mesh.Finish) {
	const joint = 0.025
	columns, width := fit(x, size, 32)
	rows, height := fit(y, size, 32)
	for i := range columns * rows {
		tile := face.At(middleOf(i%columns, columns, width), middleOf(i/columns, rows, height), 0).With(finish(i%columns, i/columns))
		tile.Shaded(j.vary(0.045)).Grid(1, 1, max(width-joint, width/2), max(height-joint, height/2))
	}
}

// quay is terracotta tiles with blue insets, within a white kerb, on courses of limestone.
func (j job) quay(p pen) {
	kerb, thick, sunk := min(0.35, j.x/6, j.z/6), min(0.22, j.y), min(0.02, j.x/8, j.y/8, j.z/8)
	x, z, top := j.x-2*kerb, j.z-2*kerb, p.At(0, j.y/2, 0).Pitch(-90)
	colour := j.colour(terracotta.Mixed(limestone, 0.45))
	j.tiling(top, x, z, 0.9, func(column, row int) mesh.Finish { return matt(colour.Mixed(limestone, 0.45*float32((column+row)%2))) })
	columns, width := fit(x, 0.9, 32)
	rows, depth := fit(z, 0.9, 32)
	for column := 1; column < columns; column += 2 {
		for row := 1; row < rows; row += 2 {
			top.At(width*float32(column)-x/2, depth*float32(row)-z/2, 0.004).With(matt(azure)).Decal(mesh.Arc(vec2{}, vec2{0.15, 0.15}, 0, 270, 3)...)
		}
	}
	eachSide(p, j.x, j.z, func(face pen, width float32) {
		stones, long := fit(width-kerb, 1.5, 32)
		for i := range stones {
			face.At(middleOf(i, stones, long)+kerb/2, (j.y-thick)/2, -kerb/2).With(matt(limewash)).Shaded(0.95*j.vary(0.04)).Box(long, thick, kerb)
		}
		if j.y > thick {
			j.tiling(face.At(0, -thick/2, -sunk/2), width-sunk, j.y-thick, 1, func(int, int) mesh.Finish { return matt(limestone) })
		}
	})
	p.With(matt(limestone.Scaled(0.7))).Coarsely().Box(j.x-2*sunk, j.y-sunk, j.z-2*sunk)
	p.Mesh().Material.Flat = true
}

// lining is pale tiles. A blue line at each metre below the top lets a depth be read.
func (j job) lining(p pen) {
	sunk, colour := min(0.02, j.x/8, j.y/8, j.z/8), j.colour(limewash.Mixed(lagoon, 0.14))
	pale := func(column, row int) mesh.Finish { return matt(colour.Scaled(1 - 0.08*float32((column+row)%2))) }
	j.tiling(p.At(0, j.y/2, 0).Pitch(-90), j.x, j.z, 1, pale)
	eachSide(p, j.x, j.z, func(face pen, width float32) {
		j.tiling(face, width, j.y, 1, pale)
		for down := float32(1); down < min(j.y-0.1, 24); down++ {
			face.At(0, j.y/2-down, 0.004).With(matt(azure)).Grid(1, 1, width, 0.07)
		}
	})
	p.With(matt(colour.Mixed(azure, 0.35))).Coarsely().Box(j.x-sunk, j.y-sunk, j.z-sunk)
	p.Mesh().Material.Flat = true
}

// shuttered is a small window with a sill, which stands on the pen.
func shuttered(face pen) {
	face.At(0, 0, 0.015).With(matt(azure.Mixed(ink, 0.7))).Decal(roundHeaded(0.55, 1)...)
	face.At(0, -0.04, 0.04).With(matt(limestone)).Box(0.85, 0.09, 0.12)
	for _, side := range bothWays() {
		face.At(side*0.44, 0.42, 0.03).With(matt(azure)).Box(0.3, 0.8, 0.04)
	}
}

// whitewash is a wall or a block with a blue foot. One of over 3 m has windows.
func (j job) whitewash(p pen) {
	const storey = 3.2
	foot, lip, inset := min(0.45, j.y/5), min(0.14, j.y/5), min(0.05, j.x/8, j.z/8)
	daubed(p.At(0, -lip/2, 0).With(matt(j.colour(limewash))), j.x-inset, j.y-lip, j.z-inset)
	p.At(0, (j.y-lip)/2, 0).With(matt(limestone.Mixed(limewash, 0.5))).Box(j.x, lip, j.z)
	p.At(0, (foot-j.y)/2, 0).With(matt(azure.Mixed(limewash, 0.25))).Box(j.x, foot, j.z)
	eachSide(p, j.x-inset, j.z-inset, func(face pen, width float32) {
		bays, each := fit(width, 3.4, 12)
		for i := 0; width > 2 && i < bays*int(min(j.y/storey, 5)); i++ {
			if i == 0 || j.dice.IntN(4) > 0 {
				shuttered(face.At(middleOf(i%bays, bays, each), j.y/2-1.7-storey*float32(i/bays), 0))
			}
		}
	})
	p.Mesh().Material.Flat = true
	j.darkenFoot(p)
}

// quaysteps are as stairs are, with risers of blue and white tiles.
func (j job) quaysteps(p pen) {
	j.flight(func(i int, z, height, rise, tread float32) {
		p.At(0, (height-j.y)/2, z).With(matt(j.colour(limewash))).Shaded(0.95*j.vary(0.03)).Box(j.x, height, tread)
		tiles, each := fit(j.x, 0.4, 16)
		for k := i % 2; k < tiles; k += 2 {
			p.At(middleOf(k, tiles, each), height-j.y/2-rise*0.55, z+tread/2+0.003).With(matt(azure)).Grid(1, 1, each*0.9, rise*0.6)
		}
	})
}

// coping is a low wall along its longer side, pierced with diamonds, under a blue cap.
func (j job) coping(p pen) {
	j, p = j.lengthwise(p)
	top := min(0.12, j.y/4)
	daubed(p.At(0, -top/2, 0).With(matt(limewash)), j.x*0.999, j.y-top, j.z*0.84)
	count, each := fit(j.x, 1.2, 48)
	for i := range count {
		bay := p.At(middleOf(i, count, each), 0, 0)
		bay.At(0, (j.y-top)/2, 0).With(matt(j.colour(azure))).Shaded(j.vary(0.06)).Box(each, top, j.z)
		for _, side := range bothFaces(bay) {
			side.At(0, 0, j.z*0.42+0.004).With(matt(terracotta)).Decal(mesh.Arc(vec2{}, vec2{0.6, 1}.Mul(min(j.y, each)/6), 0, 270, 3)...)
		}
	}
	p.Mesh().Material.Flat = true
	j.darkenFoot(p)
}

// arcade is white arches along its longer side, ringed with stones of two colours.
func (j job) arcade(p pen) {
	j, p = j.lengthwise(p)
	bays, each := fit(j.x, j.y*0.9, 16)
	for i := range bays {
		j.sized(each, j.y, j.z).bay(p.At(middleOf(i, bays, each), 0, 0), j.colour(limewash), azure)
	}
	j.darkenFoot(p)
}

// bay is one arch, whose opening is 0.8 of its width and 0.85 of its height.
func (j job) bay(p pen, wall, trim mesh.Colour) {
	stones := 9
	if j.sketch {
		stones = 3
	}
	radii := vec2{j.x * 0.4, min(j.x*0.4, j.y*0.5)}
	spring, ring := j.y*0.35-radii[1], min(j.x*0.07, j.y*0.1)
	inner, outer := mesh.Arc(vec2{0, spring}, radii, 0, 180, stones), mesh.Arc(vec2{0, spring}, radii.Add(vec2{ring, ring}), 0, 180, stones)
	for i, to := range inner[1:] {
		from := inner[i]
		p.With(matt(wall)).Coarsely().Prism(j.z*0.96, outer[i], vec2{outer[i][0], j.y / 2}, vec2{outer[i+1][0], j.y / 2}, outer[i+1])
		p.With(matt([...]mesh.Colour{trim, wall}[i%2])).Prism(j.z, from, outer[i], outer[i+1], to)
	}
	for _, side := range bothWays() {
		p.At(side*j.x*0.45, (spring-j.y/2)/2, 0).With(matt(wall)).Box(j.x*0.1, spring+j.y/2, j.z)
		p.At(side*(j.x*0.45+ring/2), (spring+j.y/2)/2, 0).With(matt(wall)).Coarsely().Box(j.x*0.1-ring, j.y/2-spring, j.z*0.96)
	}
	p.Mesh().Material.Flat = true
}
