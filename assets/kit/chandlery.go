package kit

import "tumbler/assets/mesh"

// barrel is staves in iron hoops.
func (j job) barrel(p pen) {
	const staves = 12
	r, h := j.x/2, j.y/2
	gores(p, staves, func(int) mesh.Finish { return paint(j.colour(oak).Scaled(j.vary(0.12))) },
		vec2{r * 0.78, -h}, vec2{r * 0.98, -h * 0.36}, vec2{r * 0.98, h * 0.36}, vec2{r * 0.78, h}, vec2{r * 0.68, h}, vec2{r * 0.68, h * 0.9})
	for _, end := range bothWays() {
		p.Pitch(90-90*end).With(wood(j.colour(oak).Scaled(0.8))).Lathe(staves, vec2{r * 0.8, h * 0.92}, vec2{0, h * 0.92})
		for _, hoop := range [...]vec2{{1.005, 0.36}, {0.875, 0.76}} {
			p.Pitch(90-90*end).With(iron).Lathe(staves, vec2{r * hoop[0], h * hoop[1]}, vec2{r * (hoop[0] - 0.04), h * (hoop[1] + 0.13)})
		}
	}
}

// sack is one to carry, with a painted band and its mass on each side.
func (j job) sack(p pen) {
	r, h := min(j.x, j.z)*0.54, j.y
	foot := p.At(0, -h/2, 0)
	foot.With(felt(plaster.Mixed(oak, 0.25))).Lathe(12, vec2{0, 0}, vec2{r * 0.8, 0}, vec2{r, h * 0.14}, vec2{r, h * 0.62},
		vec2{r * 0.72, h * 0.82}, vec2{r * 0.22, h * 0.94}, vec2{r * 0.44, h * 1.12}, vec2{0, h * 1.05})
	foot.With(felt(j.colour(red))).Lathe(12, vec2{r * 1.02, h * 0.18}, vec2{r * 1.02, h * 0.58})
	foot.With(felt(tar)).Lathe(6, vec2{r * 0.36, h * 0.9}, vec2{r * 0.33, h * 0.98})
	eachSide(foot.At(0, h*0.38, 0), r*2.04, r*2.04, func(face pen, _ float32) { j.label(face, min(r*0.48, h*0.2)) })
}

// sacks stand in rows on the bottom of their size, tied at the neck.
func (j job) sacks(p pen) {
	columns, x := fit(j.x, j.y*0.7, 6)
	rows, z := fit(j.z, j.y*0.7, 4)
	for i := range columns * rows {
		r, h := min(x, z)*0.54, j.y*0.88*j.vary(0.13)
		sack := p.At(middleOf(i%columns, columns, x), -j.y/2, middleOf(i/columns, rows, z)).Yaw(j.stray(180)).Roll(j.stray(9))
		sack.With(felt(j.colour(plaster.Mixed(oak, 0.35)))).Shaded(j.vary(0.1)).Lathe(9, vec2{r * 0.7, -h * 0.04}, vec2{r, h * 0.16}, vec2{r * 0.96, h * 0.48},
			vec2{r * 0.68, h * 0.72}, vec2{r * 0.2, h * 0.85}, vec2{r * 0.42, h}, vec2{0, h * 0.94})
		sack.With(felt(tar)).Lathe(6, vec2{r * 0.32, h * 0.82}, vec2{r * 0.3, h * 0.88})
	}
	j.darkenFoot(p)
}

// coil is rope lying in turns, with its end trailing.
func (j job) coil(p pen) {
	turns, thick := fit(j.y, j.x*0.09, 6)
	r := min(thick, j.x/6) * 0.56
	rope := p.With(felt(j.colour(ochre)))
	for i := range turns + 2 {
		level, in := min(i, turns-1), float32(max(i-turns+1, 0))
		turn := rope.At(j.stray(r/2), middleOf(level, turns, thick)-in*r/2, j.stray(r/2)).Shaded(j.vary(0.1))
		turn.Lathe(14, mesh.Arc(vec2{j.x*0.44 - r*(1+1.8*in+0.2*float32(level)), 0}, vec2{r, r}, -120, 180, 5)...)
	}
	floor := r - j.y/2
	cordage(rope, r, vec3{j.x * 0.36, floor, 0}, vec3{j.x * 0.46, floor, j.x * 0.25}, vec3{j.x * 0.4, floor, j.x * 0.45}, vec3{j.x * 0.2, floor, j.x * 0.55})
}

// awning is striped canvas that slopes from a wall behind it, on brackets.
func (j job) awning(p pen) {
	const steps = 3
	stripes, each := fit(j.x, 0.4, 32)
	hem := min(j.y*0.3, 0.25)
	for i := range stripes {
		canvas := shining(felt([...]mesh.Colour{j.colour(slate), plaster}[i%2]), 20) // for the light that comes through
		strip := p.At(middleOf(i, stripes, each), 0, 0).With(canvas)
		at := func(side float32, step int) vec3 {
			out := float32(step) / steps
			return vec3{side * each / 2, j.y/2 - (j.y-hem)*out*(1.4-0.4*out), j.z * (out - 0.5)}
		}
		for step := range steps {
			sheet(strip, at(-1, step), at(-1, step+1), at(1, step))
			sheet(strip, at(1, step), at(-1, step+1), at(1, step+1))
		}
		strip.At(0, hem-j.y/2, j.z/2).Coarsely().Prism(0.01, mesh.Arc(vec2{}, vec2{each / 2, hem}, 180, 360, 4)...)
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.05 * (at[2] + j.z/2) })
	for _, side := range bothWays() {
		spar(p.At(side*j.x*0.48, 0, 0).With(wood(tar)), vec3{0, -j.y / 2, -j.z / 2}, vec3{0, hem - j.y/2 - 0.04, j.z / 2}, 0.06)
	}
}

// bell hangs from a headstock at the top of its size.
func (j job) bell(p pen) {
	r, h, foot := j.x/2, j.y*0.78, p.At(0, -j.y/2, 0)
	bronze := brass
	bronze.Colour = j.colour(brass.Colour.Mixed(oak, 0.5))
	foot.With(bronze).Lathe(20, vec2{0, h * 0.8}, vec2{r * 0.45, h * 0.7}, vec2{r * 0.86, h * 0.06}, vec2{r, h * 0.06}, vec2{r * 0.96, h * 0.14}, vec2{r * 0.74, h * 0.3},
		vec2{r * 0.6, h * 0.55}, vec2{r * 0.55, h * 0.82}, vec2{r * 0.4, h * 0.96}, vec2{0, h})
	foot.At(0, r*0.14, 0).With(iron).Capsule(r*0.14, 0)
	stock := foot.At(0, (j.y+h)/2, 0)
	stock.With(wood(tar)).Box(j.x, (j.y-h)*0.9, r*0.4)
	for _, side := range bothWays() {
		stock.At(side*r*0.22, -h*0.03, 0).With(iron).Box(r*0.12, j.y-h+h*0.06, r*0.46)
	}
}

// balloon is gores of canvas over a basket.
func (j job) balloon(p pen) {
	r := min(j.x/2, j.y*0.36)
	mouth, basket := j.y/2-r*2.25, r*0.2-j.y/2
	profile := append([]vec2{{r * 0.2, mouth}}, mesh.Arc(vec2{0, j.y/2 - r}, vec2{r, r}, -42, 90, 7)...)
	gores(p, 16, func(i int) mesh.Finish {
		return shining(felt([...]mesh.Colour{j.colour(russet), plaster}[i%2]), 18)
	}, profile...)
	p.With(light(flame, 120)).Lathe(8, vec2{0, mouth}, vec2{r * 0.2, mouth})
	p.With(wood(oak)).Lathe(8, vec2{0, -j.y / 2}, vec2{r * 0.15, -j.y / 2}, vec2{r * 0.19, basket}, vec2{0, basket})
	for i := range 6 {
		cordage(p.Yaw(60*float32(i)).With(felt(tar)), r*0.008, vec3{r * 0.17, basket, 0}, profile[1].Vec3(0))
	}
	p.Mesh().Loosen(func(vec3) float32 { return r * 0.1 })
}
