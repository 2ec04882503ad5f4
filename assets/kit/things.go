package kit

import "tumbler/assets/mesh"

// label stamps the mass on a cream disc.
func (j job) label(face pen, radius float32) {
	if j.Text != "" {
		face.Pitch(90).With(enamel(cream)).Cylinder(radius, 0.016)
		stamp(face.At(0, 0, 0.008).With(enamel(ink)), j.Text, radius*1.55, radius*0.95)
	}
}

// crate is painted boards in a bare frame, with brass corners.
func (j job) crate(p pen) {
	batten := min(j.x, j.y, j.z) * 0.13
	p.Coarsely().With(wood(walnut)).Box(j.x-batten, j.y-batten, j.z-batten) // seen between the boards
	side := func(face pen, x, y float32) {
		face = face.At(0, 0, -batten/4)
		for i := range 3 {
			face.At(0, middleOf(i, 3, (y-batten)/3), 0).With(paint(j.colour(red))).Shaded(j.vary(0.06)).Tile(x-batten, (y-batten)/3)
		}
		j.label(face, min(x, y)*0.25)
	}
	eachSide(p, j.x, j.z, func(face pen, width float32) {
		side(face, width, j.y)
		frame := face.At(0, 0, -batten/2).With(wood(pine))
		frame.At((width-batten)/2, 0, 0).Box(batten, j.y-batten, batten)
		for _, end := range bothWays() {
			rail := frame.At(0, end*(j.y-batten)/2, 0)
			rail.Shaded(j.vary(0.05)).Box(width-batten, batten, batten)
			rail.At((width-batten*1.2)/2, -end*batten*0.1, -batten*0.1).With(brass).Box(batten*1.3, batten*1.3, batten*1.3)
		}
	})
	for _, end := range bothWays() {
		side(p.Pitch(-90*end).At(0, 0, j.y/2), j.x, j.z)
	}
}

// weight is cast iron, as for a scale, with a painted band and a handle.
func (j job) weight(p pen) {
	body := j.y * 0.8
	core := p.At(0, (body-j.y)/2, 0)
	core.With(iron).Box(j.x*0.97, body, j.z*0.97)
	core.With(paint(j.colour(red))).Box(j.x, body*0.72, j.z)
	eachSide(core, j.x, j.z, func(face pen, width float32) { j.label(face, min(width, body)*0.32) })
	p.At(0, body-j.y/2, 0).With(brass).Ring(j.y*0.13, j.y*0.22, j.y*0.09)
}

// plank is marked off in metres from its +X end, so that a lever's arms can be read.
func (j job) plank(p pen) {
	j, p = j.lengthwise(p)
	count, each := fit(j.z, 0.4, 8)
	for i := range count {
		p.At(0, 0, middleOf(i, count, each)).With(wood(pine)).Shaded(j.vary(0.06)).Box(j.x-min(0.01, j.x/4), j.y, each)
	}
	strap := min(0.12, j.x/8)
	for _, end := range bothWays() {
		p.At(end*(j.x-strap)/2, 0, 0).With(brass).Box(strap, j.y+0.012, j.z+0.012)
	}
	for metre := float32(1); metre < min(j.x-0.4, mostTiles); metre++ {
		p.At(j.x/2-metre, 0, 0).With(paint(j.colour(red))).Box(0.09, j.y+0.008, j.z+0.008)
	}
}

// ball has a stripe, so that it can be seen to roll.
func (j job) ball(p pen) {
	r := j.x / 2
	for i, band := range [...][2]float32{{-90, -18}, {-18, 18}, {18, 90}} {
		colour := j.colour(red)
		if i == 1 {
			colour = cream
		}
		finish := enamel(colour)
		finish.Surface.Gloss = 220
		p.With(finish).Lathe(24, mesh.Arc(vec2{}, vec2{r, r}, band[0], band[1], int(band[1]-band[0])/14)...)
	}
}

func (j job) drum(p pen) {
	r := j.x / 2
	p.With(paint(j.colour(clay))).Cylinder(r*0.99, j.y)
	for _, end := range bothWays() {
		p.At(0, end*j.y*0.32, 0).With(brass).Cylinder(r*1.005, min(j.y*0.1, 0.1))
		face := p.Pitch(-90*end).At(0, 0, j.y/2-0.006)
		face.With(enamel(cream)).Box(r*1.7, r*0.1, 0.016)
		j.label(face.At(0, 0, 0.002), min(r*0.5, 0.4))
	}
}

func (j job) pill(p pen) {
	p.With(enamel(j.colour(red))).Capsule(j.x/2, j.y)
	p.With(enamel(cream)).Lathe(24, vec2{j.x * 0.505, -j.y / 12}, vec2{j.x * 0.505, j.y / 12})
}

// bead marks a point of a throw's arc.
func (j job) bead(p pen) {
	r, shining := j.x/2, p.With(light(j.colour(cream), 120))
	if sketched(p, r/4) {
		shining.Lathe(6, mesh.Arc(vec2{}, vec2{r, r}, -90, 90, 3)...)
		return
	}
	shining.Capsule(r, 0)
}
