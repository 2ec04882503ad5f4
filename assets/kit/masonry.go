package kit

import (
	"tumbler/assets/mesh"
)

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

// darkenFoot takes fill light from where a model meets the floor.
func (j job) darkenFoot(p pen) {
	p.Mesh().Occlude(func(v *mesh.Vertex) float32 { return 0.55 + 0.45*(v.Position[1]+j.y/2)/min(j.y, 2) })
}

// slab is the body of a floor, under whatever is laid on it.
func (j job) slab(p pen, laid mesh.Colour) {
	const below = 2 * mesh.Bevel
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
	count, rise := fit(j.y, 0.2, mostTiles)
	tread := j.z / float32(count)
	for i := range count {
		height := rise * float32(i+1)
		p.At(0, (height-j.y)/2, -middleOf(i, count, tread)).With(stone(j.colour(cream).Scaled(j.vary(0.05)))).Box(j.x, height, tread+0.02)
	}
}

func (j job) parapet(p pen) {
	j, p = j.lengthwise(p)
	rail, finish := j.y*0.15, stone(j.colour(cream))
	for _, end := range bothWays() {
		p.At(0, end*(j.y-rail)/2, 0).With(finish).Box(j.x, rail, j.z)
	}
	count, each := fit(j.x, 0.42, 2*mostTiles)
	r, h, sides := min(j.z*0.3, each*0.3), j.y/2-rail, 8
	if p.Coarse() {
		sides = 5
	}
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).With(finish).Shaded(j.vary(0.04)).Lathe(sides,
			vec2{r * 0.6, -h}, vec2{r, -h * 0.6}, vec2{r * 0.9, -h * 0.25}, vec2{r * 0.45, h * 0.45}, vec2{r * 0.7, h})
	}
	j.darkenFoot(p)
}

func (j job) pillar(p pen) {
	r, h := min(j.x, j.z)/2, j.y/2
	block := min(r*0.7, h/4)
	for _, end := range bothWays() {
		p.At(0, end*(h-block/2), 0).With(stone(cream)).Box(j.x, block, j.z)
		p.At(0, end*(h-block*1.2), 0).With(brass).Cylinder(r*(0.82-0.06*end), block*0.4)
	}
	drums, each := fit(j.y-2*block, 0.9, 16)
	for i := range drums {
		taper := func(k int) float32 { return r * (0.8 - 0.14*float32(k)/float32(drums)) }
		low, high, bevel := taper(i), taper(i+1), min(0.02, r/8, each/4)
		p.At(0, middleOf(i, drums, each), 0).With(stone(j.colour(cream))).Shaded(j.vary(0.04)).Lathe(16,
			vec2{low - bevel, -each / 2}, vec2{low, bevel - each/2}, vec2{low, 2*bevel - each/2}, vec2{high, each/2 - 2*bevel},
			vec2{high, each/2 - bevel}, vec2{high - bevel, each / 2})
	}
	j.darkenFoot(p)
}

// voussoirs draws a half ring of wedge stones about the pen, with a larger keystone.
func (j job) voussoirs(p pen, radius, width, depth float32) {
	const count = 9
	for i := range count {
		from, to := mesh.Round(180*float32(i)/count), mesh.Round(180*float32(i+1)/count)
		outer, d := radius+width, depth
		if i == count/2 {
			outer, d = outer+width*0.3, depth+0.1
		}
		p.Shaded(j.vary(0.05)).Prism(d, from.Mul(radius), from.Mul(outer), to.Mul(outer), to.Mul(radius))
	}
}

// arch is one bay of an arcade, from the middle of one pier to the middle of the next.
func (j job) arch(p pen) {
	pier, cornice := min(j.x*0.1, 0.35), min(0.25, j.y/10)
	radius := min(j.x/2-pier, j.y*0.6)
	spring := j.y/2 - cornice - 1.5*pier - radius
	body := p.With(stone(j.colour(sand)))
	courses, each := fit(spring+j.y/2, stoneCourse, 24)
	for _, side := range bothWays() {
		for i := range courses {
			body.At(side*(j.x/2+radius)/2, each*(float32(i)+0.5)-j.y/2, 0).Shaded(j.vary(0.05)).Box(j.x/2-radius, each, j.z)
		}
		p.At(side*(j.x/2+radius-0.06)/2, spring, 0).With(stone(cream)).Box(j.x/2-radius+0.06, 0.14, j.z+0.12)
	}
	curve, top := mesh.Arc(vec2{0, spring}, vec2{j.x / 2, radius + pier/2}, 180, 0, 12), j.y/2-cornice/2
	for i, to := range curve[1:] {
		from := curve[i].Sub(vec2{mesh.Bevel, 0})
		to[0] += mesh.Bevel
		body.Prism(j.z-0.05, from, to, vec2{to[0], top}, vec2{from[0], top})
	}
	j.voussoirs(p.At(0, spring, 0).With(stone(cream)), radius, pier, j.z+0.04)
	p.At(0, top, 0).With(stone(cream)).Box(j.x, cornice, j.z+0.2)
	j.darkenFoot(p)
}

// window is lit from within, and hangs on a wall.
func (j job) window(p pen) {
	frame := min(j.x*0.14, 0.18)
	radius := j.x/2 - frame
	spring, sill := max(j.y/2-j.x/2, 0), -j.y/2
	pane := append(mesh.Arc(vec2{0, spring}, vec2{radius, radius}, 0, 180, 9), vec2{-radius, sill}, vec2{radius, sill})
	p.With(light(j.colour(flame), 70)).Prism(j.z/3, pane...)
	surround := p.With(stone(cream))
	j.voussoirs(surround.At(0, spring, 0), radius, frame, j.z)
	surround.At(0, sill, 0).Box(j.x+frame, frame, j.z*1.5)
	for _, side := range bothWays() {
		surround.At(side*(radius+frame/2), (spring+sill)/2, 0).Box(frame, spring-sill, j.z)
	}
	bars := p.With(wood(walnut))
	bars.At(0, -frame/2, 0).Box(frame/3, j.y-frame, j.z*0.6)
	for _, y := range [...]float32{spring, (spring + sill) / 2} {
		bars.At(0, y, 0).Box(2*radius, frame/3, j.z*0.55)
	}
}

// bars is a railing that can be seen through.
func (j job) bars(p pen) {
	j, p = j.lengthwise(p)
	j.grille(p, iron, 0.24)
	count, each := fit(j.x, 0.48, mostTiles)
	for i := range count {
		p.At(middleOf(i, count, each), j.y/2, 0).With(brass).Lathe(6, vec2{0.02, 0}, vec2{0.05, 0.07}, vec2{0, 0.24})
	}
}

func (j job) grille(p pen, finish mesh.Finish, spacing float32) {
	count, each := fit(j.x, spacing, 2*mostTiles)
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).With(finish).Rod(0.022, j.y)
	}
	rails, gap := fit(j.y-0.08, 2.4, 16)
	for i := range rails + 1 {
		p.At(0, middleOf(i, rails+1, gap), 0).With(finish).Box(j.x, 0.08, min(j.z, 0.09))
	}
}
