package kit

import "tumbler/assets/mesh"

// rockRepeat is for projecting onto blocks, whose ends a grain would streak.
var rockRepeat = vec3{1.8, 1.8, 1.8}

func rock(c mesh.Colour) mesh.Finish {
	return mesh.Finish{Colour: c, Grain: vec2{1 / rockRepeat[0], 1 / rockRepeat[1]}}
}

func timber(c mesh.Colour) mesh.Finish { return mesh.Finish{Colour: c, Grain: vec2{0.8, 1.5}} }

// hewn is the finish of one stone among many.
func (j job) hewn() mesh.Finish {
	c := j.colour(flint).Scaled(j.vary(0.1))
	if j.dice.IntN(4) == 0 {
		c = mesh.Colour{c[0], c.Scaled(0.92)[1], c.Scaled(0.94)[2]}
	}
	return rock(c)
}

// walling is a piece of wall with rough courses on both faces, each stone a little out of true.
func (j job) walling(p pen, x, y float32) {
	const length, course = 0.85, 0.5
	joint := min(0.016, x/8, y/8)
	if p.Coarse() { // whose tiles leave their own
		joint = 0
	}
	count, each := fit(x, length, 48)
	rows, height := fit(y, course, 24)
	for i := range 2 * rows {
		row, face := i/2, p.Yaw(180*float32(i%2))
		for left, k := -x/2, 1; left < x/2; k++ {
			right := -x/2 + each*(float32(k)-float32(row%2)/2+j.stray(0.2))
			if k > count || right > x/2-each/4 {
				right = x / 2
			}
			face.At((left+right)/2, middleOf(row, rows, height), j.z/2-0.006+j.stray(0.006)).Roll(j.stray(0.7)).With(j.hewn()).Tile(right-left-joint, height-joint)
			left = right
		}
	}
	p.Coarsely().With(rock(j.colour(flint).Scaled(0.36))).Box(x, y, max(j.z-2*mesh.Bevel-0.02, j.z/2))
}

// ashlar is a wall of great stones or, if it is nearly as thick as it is long, a pier.
func (j job) ashlar(p pen) {
	if j, p = j.lengthwise(p); j.x > 1.5*j.z {
		j.walling(p, j.x, j.y)
		return
	}
	rows, height := fit(j.y, 0.55, 24)
	for row := range rows {
		in := min(0.06, j.z/8) * (j.vary(0.3) + float32(row%2))
		if row == 0 {
			in = 0
		}
		p.At(0, middleOf(row, rows, height), 0).Yaw(j.stray(1.5)).With(j.hewn()).Shaded(1.08).Box(j.x-in, height, j.z-in)
	}
	p.Mesh().Project(rockRepeat)
}

// archivolt is half an ellipse of wedge stones about the pen, and the wall from there to a top.
func (j job) archivolt(p pen, radii vec2, width, top, depth float32) {
	count := 2*int(min(radii[0]*2+2.5, 8)) + 1
	inner, outer := mesh.Arc(vec2{}, radii, 0, 180, count), mesh.Arc(vec2{}, radii.Add(vec2{width, width}), 0, 180, count)
	for i := range count {
		a, b, proud := outer[i], outer[i+1], float32(0.08+0.04*float32(i%2))
		p.With(j.hewn()).Shaded(1.14).Prism(depth+proud, inner[i], a, b, inner[i+1])
		if top > min(a[1], b[1]) {
			p.Coarsely().With(j.hewn()).Shaded(0.95).Prism(depth*0.955, b, a, vec2{a[0], max(top, a[1]+0.01)}, vec2{b[0], max(top, b[1]+0.01)})
		}
	}
}

// rib is an arch that springs from the lower corners of its size.
func (j job) rib(p pen) {
	width := min(0.34, j.x/4, j.y/2)
	j.archivolt(p.At(0, -j.y/2, 0), vec2{j.x/2 - width, j.y - width*1.1}, width, j.y, j.z)
	p.Mesh().Project(rockRepeat)
}

// embrasure is a wall with a round-headed opening in its upper half.
func (j job) embrasure(p pen) {
	r := min(j.x/6, j.y/6)
	spring, head, jamb := j.y*0.19, j.y*0.39, r*0.36
	j.walling(p.At(0, -j.y/4, 0), j.x, j.y/2)
	j.walling(p.At(0, (head+j.y/2)/2, 0), 2*r+jamb, j.y/2-head)
	j.archivolt(p.At(0, spring, 0), vec2{r, r}, jamb, head-spring+0.01, j.z)
	p.With(j.hewn()).Shaded(1.14).Box(2*r+3*jamb, jamb*0.6, j.z+0.24)
	for _, side := range bothWays() {
		j.walling(p.At(side*(j.x/2+r+jamb/2)/2, j.y/4, 0), j.x/2-r-jamb/2, j.y/2)
		for i := range 2 {
			width := jamb * (1.4 - 0.4*float32(i))
			p.At(side*(r+width/2), spring*(0.25+0.5*float32(i)), 0).With(j.hewn()).Shaded(1.14).Box(width, spring/2, j.z+0.1)
		}
	}
}

// expanse is a face that looks along Z, cut small enough to be lit well at its corners alone.
func expanse(p pen, x, y float32) {
	cell := float32(0.5)
	if p.Coarse() {
		cell = 0.8
	}
	columns, width := fit(x, cell, mostTiles)
	rows, height := fit(y, cell, mostTiles)
	p.Grid(columns, rows, width, height)
}

// flags is a paved floor.
func (j job) flags(p pen) {
	finish := mesh.Finish{Colour: j.colour(paving), Grain: vec2{0.25, 0.25}}
	expanse(p.At(0, j.y/2, 0).Pitch(-90).With(finish), j.x, j.z)
	p.At(0, -j.y/20, 0).Coarsely().With(finish).Box(j.x, j.y*0.9, j.z)
}

// rafters is a ceiling of planks, over joists that run along Z in the lower half of its size.
func (j job) rafters(p pen) {
	finish := mesh.Finish{Colour: j.colour(umber).Scaled(0.75), Grain: vec2{0.5, 0.75}}
	expanse(p.Pitch(90).With(finish), j.x, j.z)
	p.At(0, j.y*0.3, 0).Coarsely().With(finish).Box(j.x, j.y*0.4, j.z)
	count, each := fit(j.x, 1.3, mostTiles)
	lengths, length := fit(j.z, 2, 16)
	for i := range count * lengths {
		p.At(middleOf(i%count, count, each), -j.y/4, middleOf(i/count, lengths, length)).With(finish).Box(min(0.24, each/2), j.y/2, length)
	}
}
