package kit

import "tumbler/assets/mesh"

// strata draws beds of rock below a rim, which runs clockwise seen from above. Below the top, each
// point strays by up to a roughness, and girth scales the rim by the share of the way down.
func (j job) strata(p pen, rim []vec2, bed, roughness float32, girth func(down float32) float32) {
	beds, each := fit(j.y, bed, 9)
	rock, joints := j.colour(granite.Mixed(sand, 0.25)), make([]float32, len(rim))
	ring := func(y, scale, out, rough float32) []vec3 {
		points := make([]vec3, len(rim))
		for i, on := range rim {
			on = on.Mul(scale + (out+rough*(joints[i]+j.stray(0.25)))*roughness/max(on.Len(), roughness))
			points[i] = vec3{on[0], y + rough*(j.stray(0.04)+0.5*mottle(vec3{on[0], 0, on[1]}.Mul(0.4/each))-0.25)*each, on[1]}
		}
		return points
	}
	above := ring(j.y/2, 0, 0, 0)
	join := func(below []vec3, colour mesh.Colour) {
		for i := range rim {
			next, facet := (i+1)%len(rim), p.With(mesh.Finish{Colour: colour, Grain: vec2{0.11, 0.11}})
			if below[i][1] < j.y/2 {
				facet = facet.Shaded(j.vary(0.06))
			}
			facet.Triangle(above[i], above[next], below[i])
			facet.Triangle(above[next], below[next], below[i])
		}
		above = below
	}
	rework(p, func() {
		for _, scale := range [...]float32{0.45, 0.8, 1} {
			join(ring(j.y/2, scale, 0, 0), rock)
		}
		y := j.y/2 - min(each*0.25, 2*roughness)
		for i := range beds {
			for k := range joints { // they run on through several beds
				if i == 0 || j.dice.IntN(4) == 0 {
					joints[k] = j.stray(0.6) + float32(k%2*2-1)*0.45
				}
			}
			out, colour := j.stray(0.6), rock.Mixed([...]mesh.Colour{ochre, slate, plaster, russet}[j.dice.IntN(4)], 0.22)
			join(ring(y, girth(0.5-y/j.y), out, 1), colour.Scaled(0.88))
			down := (float32(i+1) + j.stray(0.2)*float32(min(beds-1-i, 1))) / float32(beds)
			y = j.y/2 - j.y*down*(0.6+0.4*down) // the thinnest beds are where the player is
			join(ring(y, girth(0.5-y/j.y), out-0.2, 1), colour)
			y -= each * (0.07 + 0.1*down)
		}
		join(ring(-j.y/2-roughness, girth(1)*0.6, 0, 1), rock.Scaled(0.9))
		join(ring(-j.y/2-roughness, 0, 0, 0), rock.Scaled(0.8))
	}, func(v *mesh.Vertex) {
		if v.Normal[1] > 0.6 {
			v.Colour = v.Colour.Mixed(moss, min(0.15+mottle(v.Position), 1))
		}
	})
}

// crag is rock whose top is flat and square, and whose sides stay near those of its size.
func (j job) crag(p pen) {
	var rim []vec2
	corners := [...]vec2{{-j.x / 2, -j.z / 2}, {j.x / 2, -j.z / 2}, {j.x / 2, j.z / 2}, {-j.x / 2, j.z / 2}}
	for i, from := range corners {
		side := corners[(i+1)%4].Sub(from)
		count, _ := fit(side.Len(), 1.8, 11)
		for k := range count {
			rim = append(rim, from.Add(side.Mul((float32(k)+j.stray(0.3)*float32(min(k, 1)))/float32(count))))
		}
	}
	j.strata(p, rim, 1.6, min(0.4, j.x/8, j.y/8, j.z/8), func(float32) float32 { return 1 })
}

// stack is a round pillar of rock, which narrows until its foot is lost in mist.
func (j job) stack(p pen) {
	const sides = 13
	rim := make([]vec2, sides)
	for i := range rim {
		on := mesh.Round(360 * (float32(i) + j.stray(0.3)) / sides).Mul(j.vary(0.07) / 2)
		rim[i] = vec2{on[0] * j.x, on[1] * j.z}
	}
	width := min(j.x, j.z)
	j.strata(p, rim, width/6, min(width, j.y)*0.055, func(down float32) float32 { return 1 - 1.1*down + 0.75*down*down })
	for v := range vertices(p) {
		vaporise(v, vapour, clamped(0.15-2.1*v.Position[1]/j.y))
	}
}

// conifer is tiers of ragged boughs.
func (j job) conifer(p pen) {
	const tiers, boughs = 5, 12
	foot := p.At(0, -j.y/2, 0).Roll(j.stray(3))
	foot.With(wood(tar)).Lathe(6, vec2{j.x * 0.07, -0.1}, vec2{j.x * 0.035, j.y * 0.5})
	for tier := range tiers {
		up := float32(tier) / tiers
		r, hem := j.x/2*(1-0.88*up), j.y*(0.16+0.78*up)
		needles := shining(stone(j.colour(moss.Mixed(mesh.Colour{0x30, 0x60, 0x50}, 0.55)).Mixed(ochre, 0.22*up)), 14)
		var skirt [boughs]vec3
		for i := range skirt {
			notch := float32(i % 2)
			on := mesh.Round(360*float32(i)/boughs + 77*float32(tier)).Mul(r * (1 - 0.3*notch) * j.vary(0.12))
			skirt[i] = vec3{on[0], hem + j.y*(0.035*notch+j.stray(0.01)), on[1]}
		}
		for i, from := range skirt {
			to, bough := skirt[(i+1)%boughs], foot.With(needles).Shaded(j.vary(0.07))
			bough.Triangle(vec3{0, min(hem+j.y*0.3, j.y), 0}, to, from)
			bough.Shaded(0.7).Triangle(vec3{0, hem + j.y*0.05, 0}, from, to)
		}
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.04 * (at[1] + j.y/2) * (at[1] + j.y/2) / j.y })
}

// cloud is a heap of puffs.
func (j job) cloud(p pen) {
	const puffs = 12
	p = p.Mesh().Pen() // it is drawn small and then stretched, which would magnify what a coarse pen drops
	for i := range puffs {
		out := float32(i) / puffs
		on, r := mesh.Round(137.5*float32(i)).Mul(0.06+0.3*out), (0.19-0.08*out)*j.vary(0.25)
		profile := append([]vec2{{0, -r * 1.4}}, mesh.Arc(vec2{}, vec2{r, r}, -10, 90, 4)...)
		p.At(on[0], r*0.4+0.1*(1-out), on[1]).Lathe(11, profile...)
	}
	for v := range vertices(p) {
		up := max(v.Position[1], v.Position[1]/4) / 0.36
		v.Position = vec3{v.Position[0] * j.x, (up - 0.5) * j.y, v.Position[2] * j.z}
		vaporise(v, plum.Mixed(vapour, 0.75).Mixed(j.colour(vapour), clamped(up*1.3)), 1)
	}
}
