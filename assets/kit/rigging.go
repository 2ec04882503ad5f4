package kit

import "tumbler/assets/mesh"

// rope is a length along Z, x thick, of two strands that join up with those of the next.
func (j job) rope(p pen) {
	const steps, turns = 12, 3
	if p.Coarse() {
		p.Pitch(90).With(felt(hemp.Scaled(0.9))).Rod(j.x/2, j.z)
		return
	}
	for strand := range 2 {
		point := func(i int) vec3 {
			round := mesh.Round(360*turns*float32(i)/steps + 180*float32(strand)).Mul(j.x * 0.22)
			return vec3{round[0], round[1], j.z * (float32(i)/steps - 0.5)}
		}
		for i := range steps {
			rod(p.Coarsely().With(felt(hemp.Scaled(1-0.2*float32(strand)))), j.x*0.36, point(i), point(i+1))
		}
	}
}

// shackles is a length of light chain along Z.
func (j job) shackles(p pen) {
	if sketched(p, j.x*0.7) {
		p.Pitch(90).With(iron).Shaded(1.25).Lathe(3, vec2{j.x * 0.7, -j.z / 2}, vec2{j.x * 0.7, j.z / 2})
		return
	}
	j.x, j.y = j.x*2, j.z
	j.links(p.Pitch(90).Coarsely(), j.z)
}

// chain fills a capsule along Y, whose ends are inside its neighbours.
func (j job) chain(p pen) { j.links(p, max(j.y-j.x, j.y/2)) }

func (j job) links(p pen, length float32) {
	pairs, each := fit(length, j.x*2.4, 16)
	wire := j.x * 0.14
	for i := range 2 * pairs {
		link, reach := p.At(0, middleOf(i, 2*pairs, each/2), 0).Yaw(90*float32(i%2)).With(iron).Shaded(1.25), each/4+wire
		for _, side := range bothWays() {
			link.At(side*(j.x/2-wire), 0, 0).Box(2*wire, 2*reach, 2*wire)
			link.At(0, side*reach, 0).Box(j.x-2*wire, 2*wire, 2*wire)
		}
	}
}

// ironBall is a wrecker's, with a painted belt and an eye on top.
func (j job) ironBall(p pen) {
	r := j.x / 2
	p.With(iron).Capsule(r, 0)
	p.With(paint(j.colour(red))).Lathe(24, mesh.Arc(vec2{}, vec2{r * 1.015, r * 1.015}, -20, 20, 3)...)
	p.At(0, r, 0).With(brass).Ring(r*0.13, r*0.27, r*0.14)
	eachSide(p, j.x*1.02, j.x*1.02, func(face pen, _ float32) { j.label(face, r*0.3) })
}

// sheave is a pulley's wheel about Z, whose flanges hide the corner of its rope.
func (j job) sheave(p pen) {
	r := j.x / 2
	for i := range 3 {
		p.Roll(60*float32(i)).With(wood(walnut)).Box(r*1.5, r*0.18, j.z*0.6)
	}
	if d := j.z / 2; sketched(p, r/4) {
		p.Pitch(90).With(brass).Lathe(10, vec2{r * 0.72, d}, vec2{r * 0.72, -d}, vec2{r * 1.08, -d}, vec2{r * 1.08, d}, vec2{r * 0.72, d})
		return
	}
	p.With(felt(hemp)).Ring(r*0.7, r*0.92, j.z*0.4)
	for _, side := range bothWays() {
		p.At(0, 0, side*j.z*0.36).With(brass).Ring(r*0.72, r*1.08, j.z*0.28)
	}
	p.Pitch(90).With(iron).Cylinder(r*0.2, j.z*2.4)
}

// winch is a drum about Z, wound with rope.
func (j job) winch(p pen) {
	r := j.x / 2
	count, each := fit(j.z*0.8, 0.08, 24)
	for i := range count {
		p.At(0, 0, middleOf(i, count, each)).Pitch(90).With(felt(hemp)).Shaded(j.vary(0.1)).Cylinder(r, each)
	}
	for _, side := range bothFaces(p) {
		cheek := side.At(0, 0, j.z*0.45)
		cheek.Pitch(90).With(signal(j.Tint.Scaled(0.85))).Cylinder(r*1.4, j.z*0.1)
		cheek.With(iron).Box(r*2.6, r*0.25, j.z*0.16)
	}
	p.Pitch(90).With(iron).Cylinder(r*0.25, j.z*1.5)
}

// pan hangs from its origin. The floor of its tray is y below that.
func (j job) pan(p pen) {
	const thickness, rim = 0.1, 0.14
	tray := p.At(0, -j.y, 0)
	count, each := fit(j.x-thickness, 0.3, mostTiles)
	for i := range count {
		tray.At(middleOf(i, count, each), -thickness/2, 0).With(wood(pine)).Shaded(j.vary(0.07)).Box(each, thickness, j.z*0.98)
	}
	// The bridle stands clear of the tray up to a spreader, if there is the height for one.
	spreader := max(j.y-j.x*0.45, 0)
	eachSide(tray, j.x-thickness/2, j.z-thickness/2, func(side pen, length float32) {
		side.At(0, (rim-thickness)/2, 0).With(paint(j.colour(sage))).Box(length, rim+thickness+0.01, thickness*0.7)
		side.At(length/2, (rim-thickness)/2, 0).With(brass).Box(0.14, rim+thickness+0.04, 0.14)
		side.At(0, spreader, 0).With(brass).Box(length+0.05, 0.05, 0.05)
		rod(side.With(iron), 0.016, vec3{length / 2, 0, 0}, vec3{length / 2, spreader, 0})
		rod(side.With(iron), 0.016, vec3{length / 2, spreader, 0}, vec3{0, j.y, -length / 2})
	})
	p.With(brass).Ring(0.07, 0.14, 0.07)
}

// pivot is the strap and the pin of a plank that is y thick and z wide.
func (j job) pivot(p pen) {
	p.With(iron).Box(j.x, j.y+0.016, j.z+0.02)
	for _, side := range bothWays() {
		p.At(0, 0, side*(j.z/2+0.1)).Pitch(90).With(brass).Cylinder(j.x*0.55, 0.2)
	}
}

// slats is a section of a rope bridge, along Z, with a post on each side for its hand lines.
func (j job) slats(p pen) {
	const rail = 0.85
	count, each := fit(j.z, 0.33, mostTiles)
	for i := range count {
		p.At(0, 0, middleOf(i, count, each)).Yaw(50*(j.vary(0.04)-1)).With(wood(pine)).Shaded(j.vary(0.12)).Box(j.x*j.vary(0.04), j.y, each*0.86)
	}
	for _, side := range bothWays() {
		edge := p.At(side*j.x*0.46, 0, 0)
		edge.At(0, -j.y*0.6, 0).Pitch(90).With(felt(hemp)).Rod(0.045, j.z*1.02)
		edge.At(0, rail/2, 0).With(wood(walnut)).Box(0.09, rail+0.2, 0.09)
	}
}
