package kit

import "tumbler/assets/mesh"

// platform is boards in a painted frame, which is what all footing that travels is.
func (j job) platform(p pen) {
	rail := min(0.24, j.x/4, j.z/4)
	count, each := fit(j.x-2*rail, 0.36, mostTiles)
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).With(wood(pine.Mixed(ivory, 0.3))).Shaded(j.vary(0.08)).Box(each-each/20, j.y*0.97, j.z-rail)
	}
	eachSide(p, j.x-rail, j.z-rail, func(side pen, length float32) {
		side.With(lacquer(j.colour(teal))).Box(length-rail, j.y, rail)
		side.At(length/2, 0, 0).With(brass).Box(rail*1.15, j.y+0.01, rail*1.15)
	})
}

// ferry has the works that drive it slung beneath.
func (j job) ferry(p pen) {
	j.platform(p)
	r := min(j.x, j.z) * 0.3
	p.At(0, -j.y/2, 0).With(brass).Lathe(10, vec2{0, -r * 0.4}, vec2{r * 0.7, -r * 0.3}, vec2{r, 0})
	p.At(0, j.y/2-0.01, 0).Pitch(-90).With(lacquer(j.colour(teal))).Ring(r*0.55, r*0.75, 0.02)
}

// swing has chevrons that show which way it goes.
func (j job) swing(p pen) {
	j.platform(p)
	for _, side := range bothFaces(p) {
		side.At(0, j.y/2+0.002, 0).Pitch(-90).With(lacquer(j.colour(teal))).Decal(vec2{-j.x * 0.16, j.z * 0.08}, vec2{j.x * 0.16, j.z * 0.08}, vec2{0, j.z * 0.28})
	}
}

// hanger is the frame that a swing hangs from, with its escape wheel.
func (j job) hanger(p pen) {
	eachSide(p, j.x-0.24, j.z-0.24, func(side pen, length float32) { side.With(iron).Coarsely().Box(length+0.2, 0.2, 0.2) })
	p.With(iron).Coarsely().Box(j.x, 0.2, 0.3)
	if !sketched(p, 0.15) {
		j.sized(1.3, 1.3, 0.14).cog(p.At(j.x/2+0.1, 0, 0).Yaw(90).Coarsely())
	}
}

// tipper is marble, with a brass line over its axle and stripes that thicken towards its ends.
func (j job) tipper(p pen) {
	p.With(glaze(ivory)).Box(j.x, j.y, j.z)
	p.With(brass).Box(j.x+0.02, j.y+0.012, min(0.2, j.z/8))
	for i := range 6 {
		out := float32(i/2+1) / 3
		width := j.z * 0.1 * out
		p.At(0, 0, float32(i%2*2-1)*(j.z/2*out-width/2+0.004)).With(lacquer(j.colour(violet))).Box(j.x+0.01, j.y+0.008, width)
	}
}

// fulcrum is the axle under a tipper of its size, in a fork on a tall post.
func (j job) fulcrum(p pen) {
	const fork, tall = 1.5, 36
	p.Roll(90).With(iron).Cylinder(0.1, j.x+0.5)
	for _, side := range bothWays() {
		end := vec3{side * (j.x/2 + 0.14), 0, 0}
		p.At(end.Elem()).Roll(90).With(brass).Cylinder(0.2, 0.2)
		spar(p.With(iron), end, vec3{end[0], -0.5, 0}, 0.16)
		spar(p.With(iron), vec3{end[0], -0.45, 0}, vec3{0, -fork, 0}, 0.16)
	}
	post := j.sized(0.6, 2*tall, 0.6)
	post.sketch = true
	post.shaft(p.At(0, -fork, 0), 0.6, tall, 0.6)
	post.sink(p, tall+2)
}

// crumble is flagstones with fire in their cracks, which brightens as it glows.
func (j job) crumble(p pen) {
	const across = 3
	var at [across + 1][across + 1]vec2
	for row := range at {
		for column := range at {
			stray := func(i int) float32 { return float32(i)/across - 0.5 + j.stray(0.11)*float32(min(i%across, 1)) }
			at[row][column] = vec2{stray(column) * j.x, stray(row) * j.z}
		}
	}
	baked := shining(stone(j.colour(marigold)), 22)
	for i := range across * across {
		row, column := i/across, i%across
		flag := []vec2{at[row][column], at[row][column+1], at[row+1][column+1], at[row+1][column]}
		middle, thick := flag[0].Add(flag[2]).Mul(0.5), j.y*(1.4+j.stray(0.4))
		for k := range flag {
			flag[k] = middle.Add(flag[k].Sub(middle).Mul(0.92))
		}
		p.At(0, (j.y-thick)/2, 0).Pitch(-90).With(baked).Shaded(j.vary(0.13)).Prism(thick, flag...)
	}
	p.With(mesh.Finish{Colour: mesh.Colour{0xc8, 0x30, 0x10}, Surface: mesh.Surface{Emission: 60, Glow: 190}}).Coarsely().Box(j.x*0.93, j.y*0.8, j.z*0.93)
}
