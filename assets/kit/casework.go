package kit

import "tumbler/assets/mesh"

// This file is what the great clock's rooms are built of. Each fills a box, and most bear the wing's
// sign, which is rings that spread from a point.

var (
	malachite = mesh.Colour{0x2c, 0x56, 0x58}
	verdigris = mesh.Colour{0x74, 0xa0, 0x98}
	mahogany  = mesh.Colour{0x5a, 0x38, 0x36}
	maple     = mesh.Colour{0xbc, 0x9c, 0x7c}
	opal      = mesh.Colour{0xff, 0xe4, 0xac}
	ormolu    = mesh.Colour{0xd4, 0xa8, 0x60}
	ruby      = mesh.Colour{0x9c, 0x24, 0x38}

	// goldLeaf gleams a little, so that a line of it shows on the shaded side.
	goldLeaf = light(ormolu, 14)
)

// veneerGap lifts each layer of inlay clear of the last, in metres.
const veneerGap = 0.008

// ripple is a flat band about the pen, between two radii, which sweeps some degrees from +X.
func ripple(face pen, inner, outer, sweep float32, steps int) {
	near, far := mesh.Arc(vec2{}, vec2{inner, inner}, 0, sweep, steps), mesh.Arc(vec2{}, vec2{outer, outer}, 0, sweep, steps)
	for i := range steps {
		facet(face, near[i].Vec3(0), far[i].Vec3(0), far[i+1].Vec3(0), near[i+1].Vec3(0))
	}
}

// disc is a flat round about the pen.
func disc(face pen, r float32, sides int) {
	face.Decal(mesh.Arc(vec2{}, vec2{r, r}, 0, 360, sides)[1:]...)
}

// edging is a flat frame about the pen, within a size.
func edging(face pen, x, y, width float32) {
	for _, side := range bothWays() {
		face.At(0, side*(y-width)/2, 0).Grid(1, 1, x, width)
		face.At(side*(x-width)/2, 0, 0).Grid(1, 1, width, y-2*width)
	}
}

// chevrons cover a face with slanting boards.
func (j job) chevrons(face pen, x, y float32, colour mesh.Colour) {
	columns, width := fit(x, 1, 24)
	rows, pitch := fit(y, 0.55, 40)
	for column := range columns {
		left, leans := width*float32(column)-x/2, column%2
		corner := func(side, row int) vec3 {
			return vec3{left + width*float32(side), pitch*float32(min(max(row-(side^leans), 0), rows)) - y/2, 0}
		}
		for row := range rows + 1 {
			tone := colour.Mixed(mahogany, 0.12*float32(leans)+0.12*float32(row%2)).Scaled(j.vary(0.045))
			facet(face.With(lime(tone)), corner(0, row), corner(1, row), corner(1, row+1), corner(0, row+1))
		}
	}
}

// parquet is chevrons within a dark border and a gold line, on casework.
func (j job) parquet(p pen) {
	border, top := min(0.4, j.x/8, j.z/8), p.At(0, j.y/2, 0).Pitch(-90)
	x, z := j.x-2*border, j.z-2*border
	j.chevrons(top, x-border/2, z-border/2, j.colour(maple))
	edging(top.With(goldLeaf), x, z, border/4)
	edging(top.With(lime(mahogany)), j.x, j.z, border)
	j.cased(p, malachite)
}

// casework is a wall or a block of lacquered panels.
func (j job) casework(p pen) {
	daub(p.At(0, j.y/2, 0).Pitch(-90).With(lime(mahogany.Mixed(maple, 0.3))), j.x, j.z)
	j.cased(p, j.colour(malachite))
	j.darkenFoot(p)
}

// cased is all of a box but its top: storeys of panels, between a cornice and a plinth.
func (j job) cased(p pen, colour mesh.Colour) {
	cornice, plinth, inset := min(0.3, j.y/4), min(0.4, j.y/6), min(0.1, j.x/8, j.z/8)
	field := j.y - cornice - plinth
	for _, course := range [...]struct {
		finish    mesh.Finish
		top, tall float32
	}{{lime(mahogany), j.y/2 - 0.001, cornice * 0.7}, {goldLeaf, j.y/2 - cornice*0.7, cornice * 0.3}, {lime(mahogany), plinth - j.y/2, plinth}} {
		ring := p.With(course.finish)
		eachSide(ring, j.x, j.z, func(face pen, width float32) {
			face.At(0, course.top-course.tall/2, 0).Grid(1, 1, width, course.tall)
		})
	}
	p.At(0, -j.y/2, 0).Pitch(90).With(lime(mahogany)).Grid(1, 1, j.x, j.z)
	p.At(0, j.y/2-cornice, 0).Pitch(90).With(lime(mahogany)).Grid(1, 1, j.x, j.z)
	edging(p.At(0, plinth-j.y/2, 0).Pitch(-90).With(goldLeaf), j.x, j.z, inset/2)
	storeys, tall := fit(field, 3.8, 6)
	eachSide(p.At(0, (plinth-cornice)/2, 0), j.x-inset, j.z-inset, func(face pen, width float32) {
		bays, wide := fit(width, 2.3, 14)
		for i := range bays * storeys {
			bay, storey := i%bays, i/bays
			panel := face.At(middleOf(bay, bays, wide), middleOf(storey, storeys, tall), 0)
			panel.With(lime(colour)).Shaded(j.vary(0.05)).Grid(1, 1, wide, tall)
			j.inlaid(panel.At(0, 0, veneerGap), wide, tall, colour, storey > 0 && min(bay, bays-1-bay)%2 == storey%2)
		}
	})
	p.Mesh().Material.Flat = true
}

// inlaid is the ornament of one panel: a gold frame if it is small, and else arches within arches, which may be a lit window.
func (j job) inlaid(face pen, x, y float32, colour mesh.Colour, window bool) {
	const line = 0.045
	if min(x, y) < 0.5 {
		return
	}
	if x < 1.2 || y < x*0.9 {
		edging(face.With(goldLeaf), x-0.3, y-0.3, line*0.7)
		face.With(lime(colour.Mixed(verdigris, 0.55))).Decal(glyph("diamond", min(x, y, 1.5)*0.16)...)
		return
	}
	steps := 10
	if face.Coarse() {
		steps = 6
	}
	r := x * 0.4
	drop, head := y-r-0.45, face.At(0, y/2-r-0.25, 0)
	arch := func(p pen, inner, outer float32) {
		ripple(p, inner, outer, 180, steps)
		for _, side := range bothWays() {
			p.At(side*(inner+outer)/2, -drop/2, 0).Grid(1, 1, outer-inner, drop)
		}
	}
	arch(head.With(goldLeaf), r-line, r)
	arch(head.With(lime(colour.Mixed(verdigris, 0.25))), r*0.66, r*0.82)
	middle := append(mesh.Arc(vec2{}, vec2{r / 2, r / 2}, 0, 180, steps), vec2{-r / 2, -drop}, vec2{r / 2, -drop})
	if window {
		lit(head, light(opal, 75), y*1.4, func(p pen) { p.Decal(middle...) })
	} else {
		head.With(lime(colour.Mixed(verdigris, 0.5))).Decal(middle...)
		head.At(0, 0, veneerGap).With(goldLeaf).Decal(glyph("diamond", r*0.2)...)
	}
}

// treads are as stairs are, with a gold nose on each.
func (j job) treads(p pen) {
	count, rise := fit(j.y, 0.2, mostTiles)
	tread, board := j.z/float32(count), rise/4
	for i := range count {
		height := rise * float32(i+1)
		step := p.At(0, -j.y/2, -middleOf(i, count, tread)).Coarsely()
		step.At(0, (height-board)/2, 0).With(lime(j.colour(malachite))).Box(j.x, height-board, tread)
		step.At(0, height-board/2, -tread*0.1).With(lime(maple)).Shaded(0.9*j.vary(0.05)).Box(j.x, board, tread*0.8)
		step.At(0, height-board/2, tread*0.4).With(goldLeaf).Box(j.x, board, tread*0.2)
	}
	p.Mesh().Material.Flat = true
}

// fretwork is a rail along its longer side, on posts, with a rising sun in each bay.
func (j job) fretwork(p pen) {
	j, p = j.lengthwise(p)
	rail, steps := min(0.1, j.y/6), 8
	if p.Coarse() {
		steps = 5
	}
	p.At(0, (j.y-rail)/2, 0).With(lime(j.colour(mahogany))).Box(j.x, rail, j.z)
	p.At(0, (rail-j.y)/2, 0).With(lime(malachite)).Coarsely().Box(j.x, rail, j.z)
	post := min(j.z*0.8, j.x/4)
	bays, each := fit(j.x-post, 2*j.y, 24)
	for i := range bays + 1 {
		p.At(middleOf(i, bays+1, each), 0, 0).With(lime(malachite)).Coarsely().Box(post, j.y-2*rail, j.z*0.8)
	}
	r := min(j.y-2*rail, each/2)
	for i := range 2 * bays {
		sun := p.At(middleOf(i/2, bays, each), rail-j.y/2, 0).Yaw(180 * float32(i%2)).With(goldLeaf)
		ripple(sun, r*0.94, r, 180, steps)
		ripple(sun, r*0.6, r*0.66, 180, steps)
		sun.Decal(mesh.Arc(vec2{}, vec2{r * 0.3, r * 0.3}, 0, 180, steps)...)
		for ray := range 3 {
			sun.Roll(45*float32(ray-1)).At(0, r*0.62, 0).Grid(1, 1, r*0.04, r*0.68)
		}
	}
	p.Mesh().Material.Flat = true
}

// brasswork is a plate or a beam of the clock's frame, with a row of blued screws along each face.
func (j job) brasswork(p pen) {
	p.With(mesh.Finish{Colour: j.colour(ormolu.Scaled(0.85)), Surface: mesh.Surface{Gloss: 110, Emission: 8}}).Box(j.x, j.y, j.z)
	screwed := func(face pen, x, y float32) {
		if y > x {
			face, x, y = face.Roll(90), y, x
		}
		count, each := fit(x, max(2.5*y, 1), 16)
		for i := 0; i < count && y > 0.15; i++ {
			screw, r := face.At(middleOf(i, count, each), 0, veneerGap).Roll(j.stray(90)), min(y*0.22, 0.16)
			disc(screw.With(lime(malachite)), r, 8)
			screw.At(0, 0, veneerGap/2).With(goldLeaf).Grid(1, 1, r*1.8, r*0.3)
		}
	}
	eachSide(p, j.x, j.z, func(face pen, width float32) { screwed(face, width, j.y) })
	p.Mesh().Material.Flat = true
}

// arbor is a fluted pillar with turned gold ends.
func (j job) arbor(p pen) {
	r, h := min(j.x, j.z)/2, j.y/2
	u := min(r, h/3)
	gores(p, 12, func(flute int) mesh.Finish { return lime(j.colour(malachite).Mixed(verdigris, 0.35*float32(flute%2))) },
		vec2{r * 0.72, 1.5*u - h}, vec2{r * 0.62, h - 1.5*u})
	for _, end := range bothWays() {
		p.Roll(90-90*end).At(0, h, 0).With(gilt).Lathe(10,
			vec2{r * 0.6, -1.6 * u}, vec2{r * 0.88, -1.35 * u}, vec2{r * 0.66, -1.05 * u}, vec2{r, -0.35 * u}, vec2{r, 0}, vec2{0, 0})
	}
	p.Mesh().Material.Flat = true
}

// archway is three arches, each within the last. It springs from its lower corners, and its opening is 0.76 of its width.
func (j job) archway(p pen) {
	const steps = 12
	p = p.Coarsely()
	r, rise := j.x/2, min(j.x/2, j.y)
	spring := j.y/2 - rise
	for i, finish := range [...]mesh.Finish{lime(j.colour(malachite)), goldLeaf, lime(verdigris)} {
		shares := [...]float32{1, 0.88, 0.84, 0.76}
		outer, inner, depth := shares[i], shares[i+1], j.z*(1-0.15*float32(i))
		curve := func(share float32) []vec2 {
			return mesh.Arc(vec2{0, spring}, vec2{r * share, rise * share}, 0, 180, steps)
		}
		far, near := curve(outer), curve(inner)
		for k := range steps {
			p.With(finish).Prism(depth, near[k], far[k], far[k+1], near[k+1])
		}
		for _, side := range bothWays() {
			if legs := j.y - rise; legs > 0 {
				p.At(side*r*(outer+inner)/2, -rise/2, 0).With(finish).Box(r*(outer-inner), legs, depth)
			}
		}
	}
	p.Mesh().Material.Flat = true
}
