package kit

import "tumbler/assets/mesh"

// This file is what the great clock's rooms are built of. Each fills a box, and most bear the wing's
// sign, which is rings that spread from a point.

// veneerGap lifts each layer of inlay clear of the last, in metres.
const veneerGap = 0.008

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
			facet(face.With(matt(tone)), corner(0, row), corner(1, row), corner(1, row+1), corner(0, row+1))
		}
	}
}

// parquet is chevrons within a dark border and a gold line, on casework.
func (j job) parquet(p pen) {
	border, top := min(0.4, j.x/8, j.z/8), p.At(0, j.y/2, 0).Pitch(-90)
	x, z := j.x-2*border, j.z-2*border
	j.chevrons(top, x-border/2, z-border/2, j.colour(maple))
	edging(top.With(goldLeaf), x, z, border/4)
	edging(top.With(matt(mahogany)), j.x, j.z, border)
	j.cased(p, malachite)
}

// casework is a wall or a block of lacquered panels.
func (j job) casework(p pen) {
	daub(p.At(0, j.y/2, 0).Pitch(-90).With(matt(mahogany.Mixed(maple, 0.3))), j.x, j.z)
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
	}{{matt(mahogany), j.y/2 - 0.001, cornice * 0.7}, {goldLeaf, j.y/2 - cornice*0.7, cornice * 0.3}, {matt(mahogany), plinth - j.y/2, plinth}} {
		ring := p.With(course.finish)
		eachSide(ring, j.x, j.z, func(face pen, width float32) {
			face.At(0, course.top-course.tall/2, 0).Grid(1, 1, width, course.tall)
		})
	}
	p.At(0, -j.y/2, 0).Pitch(90).With(matt(mahogany)).Grid(1, 1, j.x, j.z)
	p.At(0, j.y/2-cornice, 0).Pitch(90).With(matt(mahogany)).Grid(1, 1, j.x, j.z)
	edging(p.At(0, plinth-j.y/2, 0).Pitch(-90).With(goldLeaf), j.x, j.z, inset/2)
	storeys, tall := fit(field, 3.8, 6)
	eachSide(p.At(0, (plinth-cornice)/2, 0), j.x-inset, j.z-inset, func(face pen, width float32) {
		bays, wide := fit(width, 2.3, 14)
		for i := range bays * storeys {
			bay, storey := i%bays, i/bays
			panel := face.At(middleOf(bay, bays, wide), middleOf(storey, storeys, tall), 0)
			panel.With(matt(colour)).Shaded(j.vary(0.05)).Grid(1, 1, wide, tall)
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
		face.With(matt(colour.Mixed(verdigris, 0.55))).Decal(glyph("diamond", min(x, y, 1.5)*0.16)...)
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
	arch(head.With(matt(colour.Mixed(verdigris, 0.25))), r*0.66, r*0.82)
	middle := append(mesh.Arc(vec2{}, vec2{r / 2, r / 2}, 0, 180, steps), vec2{-r / 2, -drop}, vec2{r / 2, -drop})
	if window {
		lit(head, light(opal, 75), y*1.4, func(p pen) { p.Decal(middle...) })
	} else {
		head.With(matt(colour.Mixed(verdigris, 0.5))).Decal(middle...)
		head.At(0, 0, veneerGap).With(goldLeaf).Decal(glyph("diamond", r*0.2)...)
	}
}
