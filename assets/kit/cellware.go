package kit

import "tumbler/assets/mesh"

// This file is the dungeon's dressing.

// tongue is a flame that stands on the pen, and is stirred by the wind.
func (j job) tongue(p pen, r, h float32) {
	lit(p, light(flame, 150), h*1.1, func(p pen) {
		p.Lathe(7, vec2{r * 0.5, 0}, vec2{r, h * 0.22}, vec2{r * 0.75, h * 0.48}, vec2{r * 0.25, h * 0.76}, vec2{0, h})
		for i := range 3 {
			p.Yaw(120*float32(i)).At(r/2, 0, 0).Roll(-14).Lathe(5, vec2{r * 0.3, 0}, vec2{r * 0.5, h * 0.2}, vec2{0, h * 0.55 * j.vary(0.2)})
		}
	})
	p.Mesh().Loosen(func(at vec3) float32 { return max(at[1]-j.y/2+h, 0) * 0.2 })
}

// torch leans out of a bracket, with its back to a wall.
func (j job) torch(p pen) {
	r, fire, back := j.x/2, j.y*0.4, p.At(0, -j.y*0.22, -j.z/2).With(iron)
	back.Prism(0.05, vec2{0, -j.y * 0.28}, vec2{r * 0.7, 0}, vec2{0, j.y * 0.28}, vec2{-r * 0.7, 0})
	head := vec3{0, j.y/2 - fire, j.z/2 - r}
	spar(p.With(iron), vec3{0, -j.y * 0.12, -j.z / 2}, vec3{0, -j.y * 0.12, head[2] - j.z*0.2}, r*0.25)
	stave, length := spanning(p, vec3{0, -j.y / 2, -j.z * 0.3}, head)
	stave.With(wood(walnut)).Lathe(7, vec2{0, -length / 2}, vec2{r * 0.2, -length / 2}, vec2{r * 0.36, length / 2})
	stave.With(iron).Lathe(7, vec2{r * 0.3, length * 0.24}, vec2{r * 0.75, length * 0.38}, vec2{r * 0.9, length * 0.56}, vec2{0, length / 2})
	j.tongue(p.At(head.Elem()), r*0.8, fire)
}

// candle stands in a dish.
func (j job) candle(p pen) {
	r, foot, wax := j.x/2, p.At(0, -j.y/2, 0), j.y*0.66
	foot.With(brass).Lathe(10, vec2{r * 0.7, 0}, vec2{r, r * 0.3}, vec2{r * 0.5, r * 0.2}, vec2{r * 0.45, r * 0.6})
	foot.With(light(chalk, 40)).Lathe(8, vec2{r * 0.4, 0}, vec2{r * 0.34, wax}, vec2{0, wax * 0.96})
	j.tongue(foot.At(0, wax, 0), r*0.26, j.y-wax)
}

// fetters are two chains that hang from a ring, with a cuff on each.
func (j job) fetters(p pen) {
	r := min(j.x*0.16, j.y/8)
	top := p.At(0, j.y/2-r, 0).With(iron)
	top.At(0, r*0.6, -j.z/2).Roll(45).Box(r*1.5, r*1.5, j.z/2)
	top.Ring(r*0.65, r, j.z/2)
	for i, side := range bothWays() {
		length := (j.y - 3.6*r) * (1 - 0.25*float32(i))
		hung := top.At(side*r*0.4, -r*0.7, 0).Roll(side * 9)
		job{x: r * 0.8}.links(hung.At(0, -length/2, 0).Coarsely(), length)
		hung.At(0, -length-r*0.9, 0).Yaw(side*25).Shaded(1.25).Ring(r*0.75, r, j.z*0.7)
	}
}

// tallies are days scratched on a wall, in fives. The last is not finished.
func (j job) tallies(p pen) {
	columns, width := fit(j.x, 0.32, 12)
	rows, height := fit(j.y, 0.28, 12)
	for i := range columns * rows {
		gate := p.At(middleOf(i%columns, columns, width), -middleOf(i/columns, rows, height)+j.stray(height/12), 0).Roll(j.stray(7)).With(light(j.colour(chalk), 14))
		for day := range 5 {
			x := middleOf(day, 4, width*0.17)
			from, to := vec2{x + j.stray(0.012), -height * 0.33 * j.vary(0.15)}, vec2{x, height * 0.33 * j.vary(0.15)}
			if day == 4 {
				from, to = vec2{-width * 0.38, -height * 0.2}, vec2{width * 0.38, height * 0.2}
			}
			if aside := (vec2{0.006, -0.004}); i < columns*rows-1 || day < 3 {
				gate.Decal(from.Sub(aside), from.Add(aside), to.Add(aside), to.Sub(aside))
			}
		}
	}
}

// footprints are a pair that lie on a floor, with their toes towards -Z.
func (j job) footprints(p pen) {
	for _, side := range bothWays() {
		foot := p.At(side*j.x*0.3, 0, 0).Yaw(-side * 8).Pitch(-90).With(light(j.colour(chalk), 16))
		foot.Decal(mesh.Arc(vec2{0, j.z * 0.17}, vec2{j.x * 0.18, j.z * 0.33}, 0, 330, 11)...)
		foot.Decal(mesh.Arc(vec2{0, -j.z * 0.35}, vec2{j.x * 0.13, j.z * 0.15}, 0, 330, 11)...)
	}
}

// straw is a few low heaps, with stalks strewn round them.
func (j job) straw(p pen) {
	foot := p.At(0, -j.y/2, 0).With(mesh.Finish{Colour: j.colour(hay), Grain: vec2{0.5, 2.5}})
	for i := range 3 {
		j.lump(foot.Yaw(120*float32(i)).At(j.x*0.1, 0, 0).Shaded(j.vary(0.08)), vec3{j.x * 0.26, j.y * j.vary(0.2), j.z * 0.22}, 18)
	}
	stalks, _ := fit(j.x*j.z, 0.035, 200)
	for range stalks {
		on := mesh.Round(j.stray(180)).Mul(0.38 * j.vary(0.3))
		stalk := foot.At(on[0]*j.x, 0.004, on[1]*j.z).Yaw(j.stray(180)).Pitch(-90)
		stalk.Shaded(j.vary(0.16)).Decal(vec2{-0.014, -0.15}, vec2{0.014, -0.15}, vec2{0, 0.17})
	}
}

// cobweb fills the corner at the top left of its size.
func (j job) cobweb(p pen) {
	const spokes, turns = 5, 4
	silk := p.At(-j.x/2, j.y/2, 0).With(light(j.colour(chalk), 8))
	thread := func(from, to vec2) { sheet(silk, from.Vec3(0), to.Vec3(0), to.Add(vec2{0.008, 0.011}).Vec3(0)) }
	ends := mesh.Arc(vec2{}, vec2{j.x, j.y}, 0, -90, spokes-1)
	for i, end := range ends {
		thread(end, vec2{})
		for turn := 1; turn <= turns && i > 0; turn++ {
			out := float32(turn) / (turns + 0.6)
			sag := end.Add(ends[i-1]).Mul(out * 0.44)
			thread(end.Mul(out), sag)
			thread(ends[i-1].Mul(out), sag)
		}
	}
}

// halberds stand in a rack, with its back to a wall.
func (j job) halberds(p pen) {
	count, each := fit(j.x, 0.45, 12)
	for _, y := range [...]float32{-0.38, 0.1} {
		p.At(0, y*j.y, -j.z/4).With(timber(j.colour(umber))).Box(j.x, j.y*0.05, j.z/2)
	}
	for i := range count {
		pole, s := p.At(middleOf(i, count, each), 0, j.z/8).Roll(j.stray(3)), j.y*0.1
		pole.At(0, -s/2, 0).With(timber(walnut)).Rod(s*0.11, j.y-s)
		head := pole.At(0, j.y/2-2*s, 0).With(enamel(flint.Scaled(1.25)))
		head.Prism(s*0.12, vec2{0, -s * 0.25}, vec2{s * 0.8, -s * 0.7}, vec2{s * 1.05, 0}, vec2{s * 0.8, s * 0.7}, vec2{0, s * 0.25}, vec2{-s * 0.6, 0})
		head.Lathe(4, vec2{s * 0.1, s * 0.6}, vec2{s * 0.24, s}, vec2{0, 2 * s})
	}
}
