package kit

import "tumbler/assets/mesh"

// paved lays pale tiles with a lozenge at each joint, within a border, on a face that looks along Z.
func (j job) paved(top pen, x, y float32, colour mesh.Colour) {
	border, pale := min(0.4, x/8, y/8), ivory.Mixed(colour, 0.3).Scaled(0.92)
	columns, width := fit(x-2*border, 1.3, 40)
	rows, height := fit(y-2*border, 1.3, 40)
	top = top.Coarsely()
	for i := range columns * rows {
		column, row := i%columns, i/columns
		tile := top.At(middleOf(column, columns, width), middleOf(row, rows, height), 0)
		tile.With(glaze(pale.Mixed(colour, 0.22*float32((column+row)%2)).Scaled(j.vary(0.04)))).Tile(width, height)
		if r := min(width, height) * 0.19; column > 0 && row > 0 {
			tile.At(-width/2, -height/2, 0.003).With(glaze([...]mesh.Colour{colour, ginger}[(column+row)%2])).Decal(vec2{r, 0}, vec2{0, r}, vec2{-r, 0}, vec2{0, -r})
		}
	}
	for side := range 4 {
		edge := top.Roll(90*float32(side)).At(0, -y/2, 0)
		count, each := fit(x-border, 0.8, mostTiles)
		for i := range count {
			edge.At(middleOf(i, count, each)+border/2, border/2, 0).With(glaze(colour.Scaled(j.vary(0.08)))).Tile(each, border)
		}
		j.blownSnow(edge.At(0, 0, 0.005+0.001*float32(side)), x, min(y/7, 1.5))
		x, y = y, x
	}
}

// blownSnow lies flat along the X axis, and reaches towards +Y in tongues.
func (j job) blownSnow(edge pen, length, most float32) {
	count, each := fit(length, 0.3, 128)
	phase := 50 * j.vary(1)
	shore := func(i int) vec2 {
		x := each*float32(i) - length/2
		return vec2{x, most * max(2.2*mottle(vec3{x, phase, 0})-0.85, 0)}
	}
	for i := range count {
		if a, b := shore(i), shore(i+1); a[1]+b[1] > 0 {
			edge.With(powder).Decal(vec2{a[0], 0}, vec2{b[0], 0}, b, a)
		}
	}
}

// grouted is the body under a paved top.
func (j job) grouted(p pen, colour mesh.Colour) {
	sunk := min(0.012, j.y/4)
	p.At(0, -sunk/2, 0).With(stone(colour)).Box(j.x, j.y-sunk, j.z)
}

func (j job) mosaic(p pen) {
	j.paved(p.At(0, j.y/2, 0).Pitch(-90), j.x, j.z, j.colour(cobalt))
	j.grouted(p, ivory.Mixed(j.colour(cobalt), 0.45).Scaled(0.75))
}

// panelled faces a wall with glazed bricks over a dark dado. One that has the room gets a frieze, and blind arches between pilasters.
func (j job) panelled(face pen, x, y float32, colour mesh.Colour) {
	dado, frieze, trim := min(0.9, y/3), min(0.4, y/6), glaze(ivory)
	foot, flat := face.At(0, -y/2, 0), face.Coarsely()
	field := y - dado - frieze
	rows, height := fit(field, 0.45, 32)
	count, _ := fit(x, max(0.9, 2*height), 32)
	for row := range rows {
		for left, right := range staggered(row, count, x) {
			flat.At((left+right-x)/2, dado-y/2+height*(float32(row)+0.5), 0).With(glaze(colour.Scaled(j.vary(0.06)))).Tile(right-left, height)
		}
	}
	count, each := fit(x, 0.6, mostTiles)
	for i := range count {
		along := middleOf(i, count, each)
		flat.At(along, (dado-y)/2, 0).With(glaze(spruce.Mixed(colour, 0.2).Scaled(j.vary(0.1)))).Tile(each, dado)
		band, r := flat.At(along, (y-frieze)/2, 0), frieze*0.36
		band.With(trim).Tile(each, frieze)
		band.At(0, 0, 0.004).With(glaze(cobalt)).Decal(vec2{min(1.5*r, each/2), 0}, vec2{0, r}, vec2{-min(1.5*r, each/2), 0}, vec2{0, -r})
	}
	foot.At(0, dado, 0).With(trim).Coarsely().Box(x+0.02, min(0.1, y/12), 0.08)
	if field < 1.4 || x < 2 {
		return
	}
	bays, bay := fit(x-0.36, 3, 16)
	for i := range bays + 1 {
		face.At(middleOf(i, bays+1, bay), 0, 0).With(trim).Box(0.36, y, 0.14)
	}
	for i := range bays {
		r := min(bay*0.24, field*0.27)
		j.blindArch(foot.At(middleOf(i, bays, bay), y-frieze-field*0.14-r, 0.006), r, min(field*0.72-r, 3*r))
	}
}

// blindArch is a snowflake on dark tiles. The pen is at the centre of its round head.
func (j job) blindArch(p pen, r, drop float32) {
	outline := func(out float32) []vec2 {
		return append(mesh.Arc(vec2{}, vec2{r + out, r + out}, 0, 180, 8), vec2{-r - out, -drop - out}, vec2{r + out, -drop - out})
	}
	p.With(glaze(ivory)).Decal(outline(0.09)...)
	p.At(0, 0, 0.004).With(glaze(cobalt.Scaled(0.72))).Decal(outline(0)...)
	for i := range 6 {
		arm := p.At(0, (r-drop)/2, 0.008).Roll(60 * float32(i)).With(glaze(frost.Mixed(snow, 0.5)))
		arm.Decal(vec2{0, r * 0.08}, vec2{r * 0.13, r * 0.46}, vec2{0, r * 0.75}, vec2{-r * 0.13, r * 0.46})
	}
}

// tiledSides are those of a box, on a core of grout.
func (j job) tiledSides(p pen, colour mesh.Colour) {
	eachSide(p, j.x, j.z, func(face pen, width float32) { j.panelled(face, width, j.y, colour) })
	p.Coarsely().With(stone(colour.Mixed(ivory, 0.5))).Box(j.x-min(0.02, j.x/2), j.y, j.z-min(0.02, j.z/2))
}

// snowCap lies along X, with its top at the pen, and its eaves wander.
func (j job) snowCap(p pen, length, depth, width float32) {
	count, each := fit(length, 0.6, mostTiles)
	section := func(i int, side float32) [3]vec3 {
		x := each*float32(i) - length/2
		sag := 0.5 + mottle(vec3{x * 3, side, 0})
		return [3]vec3{{x, 0, 0}, {x, -depth * 0.15, side * width * 0.4}, {x, -depth * sag, side * width * 0.55}}
	}
	p = p.With(powder)
	for i := range count {
		for _, side := range bothWays() {
			a, b := section(i, side), section(i+1, side)
			if side < 0 {
				a, b = b, a
			}
			facet(p, a[0], a[1], b[1], b[0])
			facet(p, a[1], a[2], b[2], b[1])
		}
	}
	p.At(0, -depth*0.6, 0).Coarsely().Box(length, depth*0.85, width*0.8)
}

// glazed is a wall under snow.
func (j job) glazed(p pen) {
	j, p = j.lengthwise(p)
	deep := min(0.16, j.y/8)
	j.sized(j.x, j.y-2*deep, j.z).tiledSides(p.At(0, -deep, 0), j.colour(rose))
	p.At(0, j.y/2-deep*1.5, 0).With(glaze(ivory)).Box(j.x+0.06, deep, j.z+0.2)
	j.snowCap(p.At(0, j.y/2, 0), j.x+0.06, deep, j.z+0.22)
	for _, side := range bothFaces(p) {
		j.icicles(side.At(0, j.y/2-2*deep, j.z/2+0.08), j.x, min(0.7, j.y/5))
	}
	j.darkenFoot(p)
}

// terrace is a mass with a paved top.
func (j job) terrace(p pen) {
	coping := min(0.18, j.y/3)
	j.sized(j.x, j.y-coping, j.z).tiledSides(p.At(0, -coping/2, 0), j.colour(rose))
	j.sized(j.x+0.14, coping, j.z+0.14).grouted(p.At(0, (j.y-coping)/2, 0), ivory.Scaled(0.9))
	j.paved(p.At(0, j.y/2, 0).Pitch(-90), j.x, j.z, cobalt)
	eachSide(p.At(0, j.y/2-coping, 0), j.x+0.1, j.z+0.1, func(edge pen, width float32) { j.icicles(edge, width, min(0.6, j.y/4)) })
	j.darkenFoot(p)
}
