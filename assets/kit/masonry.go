package kit

import "tumbler/assets/mesh"

const (
	tileSize                 = 1.0 // metres
	stoneLength, stoneCourse = 1.15, 0.55
	mostTiles                = 64 // along one side
)

// tiles lays a chequer on a face.
func (j job) tiles(p pen, x, y float32, colour mesh.Colour) {
	columns, width := fit(x, tileSize, mostTiles)
	rows, height := fit(y, tileSize, mostTiles)
	for i := range columns * rows {
		column, row := i%columns, i/columns
		c := colour
		if (column+row)%2 == 0 {
			c = c.Mixed(cream, 0.55)
		}
		p.At(middleOf(column, columns, width), middleOf(row, rows, height), 0).With(glaze(c.Scaled(j.vary(0.05)))).Tile(width, height)
	}
}

// courses lays rows of pieces on a face, each row half a piece on from the last.
func (j job) courses(p pen, x, y, length, course float32, finish mesh.Finish) {
	count, each := fit(x, length, mostTiles)
	rows, height := fit(y, course, mostTiles)
	for row := range rows {
		for left, i := -x/2, 1; left < x/2; i++ {
			right := -x/2 + each*(float32(i)-float32(row%2)/2+j.vary(0.16)-1)
			if i > count || right > x/2-each/4 {
				right = x / 2
			}
			f := finish
			if f.Colour = f.Colour.Scaled(j.vary(0.06)); j.dice.IntN(7) == 0 {
				f.Colour = f.Colour.Mixed(clay, 0.3)
			}
			p.At((left+right)/2, middleOf(row, rows, height), 0).With(f).Tile(right-left, height)
			left = right
		}
	}
}

// slab is the body of a floor, under whatever is laid on it.
func (j job) slab(p pen, laid mesh.Colour) {
	const below = mesh.Bevel + 0.002
	p.At(0, -min(below, j.y/2)/2, 0).With(stone(laid.Scaled(0.7))).Box(j.x, j.y-min(below, j.y/2), j.z)
	// Walls mostly stand at a floor's edges.
	p.Mesh().Occlude(func(v *mesh.Vertex) float32 {
		return 0.55 + 0.3*min(j.x/2-max(v.Position[0], -v.Position[0]), j.z/2-max(v.Position[2], -v.Position[2]))
	})
}

func (j job) floor(p pen) {
	j.tiles(p.At(0, j.y/2, 0).Pitch(-90), j.x, j.z, j.colour(clay))
	j.slab(p, j.colour(clay).Mixed(sand, 0.5))
}

func (j job) boards(p pen) {
	long, face := j.lengthwise(p)
	timber := j.colour(pine.Mixed(walnut, 0.45))
	j.courses(face.At(0, j.y/2, 0).Pitch(-90), long.x, long.z, 3, 0.4, wood(timber))
	j.slab(p, timber)
}

// block is a terrace, or if small one dressed stone.
func (j job) block(p pen) {
	const coping = 0.22
	if j.y < 2*coping || min(j.x, j.z) < 1 {
		p.With(stone(j.colour(sand))).Box(j.x, j.y, j.z)
		return
	}
	eachSide(p.At(0, -coping/2, 0), j.x, j.z, func(face pen, width float32) {
		j.courses(face, width, j.y-coping, stoneLength, stoneCourse, stone(j.colour(sand)))
	})
	p.With(stone(j.colour(sand).Scaled(0.5))).Box(j.x-2*mesh.Bevel, j.y-0.06, j.z-2*mesh.Bevel)
	p.At(0, (j.y-coping)/2-mesh.Bevel/2, 0).With(stone(cream)).Box(j.x+0.08, coping-mesh.Bevel, j.z+0.08)
	j.tiles(p.At(0, j.y/2, 0).Pitch(-90), j.x, j.z, clay)
	j.darkenFoot(p)
}

// wall is stone over painted panels, with skirting and a coping.
func (j job) wall(p pen) {
	const coping, skirting = 0.25, 0.24
	j, p = j.lengthwise(p)
	dado := float32(0)
	if j.y > 2.5 {
		dado = 1.25
	}
	foot := p.At(0, -j.y/2, 0)
	eachSide(p.At(0, dado/2, 0), j.x, j.z, func(face pen, width float32) {
		j.courses(face, width, j.y-dado, stoneLength, stoneCourse, stone(j.colour(sand)))
	})
	p.With(stone(j.colour(sand).Scaled(0.5))).Box(j.x-min(2*mesh.Bevel, j.x/2), j.y-min(0.01, j.y/2), j.z-min(2*mesh.Bevel, j.z/2))
	count, each := fit(j.x, 1.5, mostTiles)
	for i := range count {
		p.At(middleOf(i, count, each), (j.y-coping)/2+0.004, 0).With(stone(cream.Scaled(j.vary(0.04)))).Box(each+0.01, coping, j.z+0.16)
	}
	if dado > 0 {
		foot.At(0, dado/2, 0).With(paint(sage.Scaled(0.85))).Box(j.x+0.01, dado, j.z+0.01)
		foot.At(0, skirting/2, 0).With(wood(walnut)).Box(j.x+0.1, skirting, j.z+0.1)
		foot.At(0, dado, 0).With(wood(walnut)).Box(j.x+0.11, 0.1, j.z+0.11)
		for i := range 2 * count {
			panel := foot.Yaw(180*float32(i%2)).At(middleOf(i/2, count, each), (dado+skirting-0.05)/2, j.z/2+0.03)
			panel.With(paint(sage.Scaled(j.vary(0.04)))).Tile(max(each-0.22, each/2), dado-skirting-0.27)
		}
	}
	j.darkenFoot(p)
}

// facade is a wall in bays, with pilasters between them and a window in each that has the room.
func (j job) facade(p pen) {
	const pilaster, proud, mostBays = 0.5, 0.1, 16
	j.wall(p)
	j, p = j.lengthwise(p)
	if j.y < 2.5 || j.x < 2.5 {
		return
	}
	bays, each := fit(j.x-pilaster, 4, mostBays)
	for i := range bays + 1 {
		post := p.At(middleOf(i, bays+1, each), 0, 0).With(stone(cream)).Shaded(j.vary(0.03))
		post.Box(pilaster-0.08, j.y-0.02, j.z+2*proud)
		for _, end := range bothWays() {
			post.At(0, end*(j.y/2-0.2), 0).Box(pilaster+0.12, 0.42, j.z+2*proud+0.1)
		}
	}
	pane := job{dice: j.dice, x: 1.2, y: min(j.y-2.5, 2.2), z: 0.16}
	for i := 0; i < 2*bays && pane.y > 1.2 && each > 2.5; i++ {
		pane.window(p.Yaw(180*float32(i%2)).At(middleOf(i/2, bays, each), 1.9+pane.y/2-j.y/2, j.z/2))
	}
}

// stairs rise towards -Z, filling the lower half of their size.
func (j job) stairs(p pen) {
	j.flight(func(_ int, z, height, _, tread float32) {
		p.At(0, (height-j.y)/2, z).With(stone(j.colour(cream).Scaled(j.vary(0.05)))).Box(j.x, height, tread+0.02)
	})
}
