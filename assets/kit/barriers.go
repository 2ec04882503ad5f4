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

// grate has bars that are too close for shoulders, and a plaque that bars a figure.
func (j job) grate(p pen) {
	j.frame(p.With(paint(plum)), 0.1)
	count, each := fit(j.x, 0.5, 2*mostTiles)
	for i := range count - 1 {
		p.At(middleOf(i, count-1, each), 0, 0).With(iron).Rod(0.02, j.y)
	}
	j.barring(p, func(sign pen, r float32) {
		sign.At(0, r*0.42, 0).Pitch(90).Cylinder(r*0.2, 0.02)
		sign.Prism(0.02, vec2{-r * 0.34, -r * 0.6}, vec2{r * 0.34, -r * 0.6}, vec2{r * 0.16, r * 0.2}, vec2{-r * 0.16, r * 0.2})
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
	j.barring(p, func(sign pen, r float32) { sign.Box(r*0.9, r*0.9, 0.02) })
}

// barring hangs a plaque at the top, with a red stroke across a picture.
func (j job) barring(p pen, picture func(sign pen, radius float32)) {
	r := min(0.22, j.x/4, j.y/4)
	p = p.At(0, j.y/2-r*0.6, 0)
	p.Pitch(90).With(enamel(cream)).Cylinder(r, j.z+0.02)
	p.With(enamel(red)).Ring(r*0.86, r*1.06, j.z+0.05)
	p.Roll(45).With(enamel(red)).Box(r*1.8, r*0.14, j.z+0.07)
	for _, side := range bothWays() {
		picture(p.At(0, 0, side*(j.z/2+0.012)).With(enamel(ink)), r)
	}
}

// cracked is dry masonry, laid so loosely that it can be seen to be weak.
func (j job) cracked(p pen) {
	j, p = j.lengthwise(p)
	p.Coarsely().With(stone(ink)).Box(j.x*0.94, j.y*0.98, j.z*0.7)
	courses, height := fit(j.y, 0.36, 24)
	count, each := fit(j.x, 0.65, 16)
	for row := range courses {
		for i := range count + row%2 {
			from := max(each*(float32(i)-0.5*float32(row%2)), 0)
			width := min(each*(float32(i+1)-0.5*float32(row%2)), j.x) - from
			p.At(from+(width-j.x)/2, middleOf(row, courses, height), j.vary(0.05)-1).Roll(100*(j.vary(0.03)-1)).Yaw(100*(j.vary(0.04)-1)).
				With(stone(j.colour(marigold))).Shaded(j.vary(0.16)).Box(width*0.92, height*0.88, j.z)
		}
	}
}

func (j job) rubble(p pen) { p.With(stone(j.colour(marigold))).Box(j.x, j.y, j.z) }

// marigold marks what can be broken.
var marigold = mesh.Colour{0xe0, 0x96, 0x48}
