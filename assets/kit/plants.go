package kit

import "tumbler/assets/mesh"

func (j job) foliage(p pen, r float32, clumps int) {
	finish := shining(stone(j.colour(leaf)), 22) // for the light that comes through leaves
	j.lump(p.With(finish).Shaded(0.9), vec3{r * 0.75, r * 0.7, r * 0.75}, 24)
	for i := range clumps {
		// They spiral up over the crown, and are yellower towards the top.
		up := float32(i) / float32(clumps)
		size, on := r*(0.46-0.12*up)*j.vary(0.2), mesh.Round(105*up-30)
		finish.Colour = j.colour(leaf).Mixed(mesh.Colour{0xc8, 0xc8, 0x68}, 0.3*up).Scaled(j.vary(0.08))
		j.lump(p.Yaw(137.5*float32(i)).At(r*0.64*on[0], r*0.56*on[1], 0).With(finish), vec3{size, size * 0.8, size}, 16)
	}
}

func (j job) tree(p pen) {
	r := min(j.x, j.y*0.8) / 2
	trunk := p.At(0, -j.y/2, 0).Roll(4 * j.vary(1)).With(wood(walnut))
	trunk.Lathe(7, vec2{r * 0.2, -0.1}, vec2{r * 0.12, j.y * 0.12}, vec2{r * 0.08, j.y - r})
	j.foliage(trunk.At(0, j.y-r*0.8, 0), r, 15)
	p.Mesh().Occlude(func(v *mesh.Vertex) float32 { return 0.8 + 0.3*v.Normal[1] })
	p.Mesh().Loosen(func(at vec3) float32 { return 0.07 * (at[1] + j.y/2) * (at[1] + j.y/2) / j.y })
}

// shrub grows in a pot.
func (j job) shrub(p pen) {
	r, pot := j.x/2, min(j.y*0.4, j.x*0.6)
	foot := p.At(0, -j.y/2, 0)
	foot.With(glaze(clay)).Lathe(14, vec2{r * 0.45, 0}, vec2{r * 0.68, pot * 0.8}, vec2{r * 0.76, pot * 0.82}, vec2{r * 0.76, pot},
		vec2{r * 0.64, pot}, vec2{r * 0.6, pot * 0.85}, vec2{0, pot * 0.85})
	p.With(wood(walnut)).Rod(r*0.08, j.y*0.6)
	j.foliage(foot.At(0, j.y-r*0.75, 0), r, 8)
	j.darkenFoot(p)
	p.Mesh().Loosen(func(at vec3) float32 { return 0.08 * (at[1] + j.y/2 - pot) })
}

// leaflet is folded along its rib, which runs down from the pen.
func leaflet(p pen, length float32) {
	tip, rib := vec3{0, -length, length * 0.25}, length*0.3
	p.Triangle(vec3{}, vec3{-length * 0.42, -length * 0.35, rib}, tip)
	p.Triangle(vec3{}, tip, vec3{length * 0.42, -length * 0.35, rib})
}

// ivy spills from the top of its size, down a wall behind it.
func (j job) ivy(p pen) {
	strands, each := fit(j.x, 0.22, 24)
	for i := range strands {
		x := middleOf(i, strands, each)
		leaves, gap := fit(j.y*(1-3*x*x/(j.x*j.x))*(0.6+0.4*(j.vary(1)-1)), 0.16, 24)
		for k := range leaves {
			x += 0.07 * (j.vary(1) - 1)
			colour := j.colour(leaf).Mixed(pine, 0.35*j.dice.Float32()).Scaled(0.85 * j.vary(0.18))
			leaflet(p.At(x, j.y/2-gap*float32(k), j.z*0.5*j.dice.Float32()).Roll(70*(j.vary(1)-1)).With(glaze(colour)), 0.27*j.vary(0.25))
		}
	}
	p.Mesh().Loosen(func(at vec3) float32 { return min(at[2], 0.12) })
}

// flowers stand in tufts on the bottom of their size.
func (j job) flowers(p pen) {
	tufts, _ := fit(j.x*j.z, 0.22, 120)
	for range tufts {
		foot, height := p.At(j.x/2*(j.vary(1)-1), -j.y/2, j.z/2*(j.vary(1)-1)).Yaw(180*j.vary(1)), j.y*0.75*j.vary(0.33)
		for blade := range 3 {
			green := foot.Yaw(120 * float32(blade)).With(felt(leaf.Scaled(j.vary(0.18))))
			sheet(green, vec3{-height * 0.1, 0, 0}, vec3{height * 0.1, 0, 0}, vec3{0, height * (1 - 0.2*float32(blade)), height * 0.25 * float32(blade)})
		}
		petals := [...]mesh.Colour{j.colour(cream), {0xe8, 0xb8, 0x58}, {0xc8, 0x88, 0xa8}}[j.dice.IntN(3)]
		foot.At(0, height, 0).Pitch(25*j.vary(1)).With(felt(petals)).Lathe(5, vec2{0, -height * 0.12}, vec2{height * 0.17, height * 0.02}, vec2{0, 0})
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.5 * (at[1] + j.y/2) })
}
