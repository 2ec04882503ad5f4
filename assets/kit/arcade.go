package kit

import "tumbler/assets/mesh"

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
	lit(p, light(j.colour(flame), 70), j.y, func(p pen) { p.Prism(j.z/3, pane...) })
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
