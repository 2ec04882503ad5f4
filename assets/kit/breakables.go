package kit

import "tumbler/assets/mesh"

// cracked is a slab that has split into two rings of shards, round a hole to peep through.
func (j job) cracked(p pen) {
	const spokes, rings = 16, 5
	j, p = j.lengthwise(p)
	var web [rings][spokes]vec2
	for i := range spokes {
		way := mesh.Round(360 * float32(i) / spokes)
		square := way.Mul(0.5 / max(way[0], -way[0], way[1], -way[1]))
		hole, rim := way.Mul(min(0.5, j.x/5.5, j.y/5.5)*j.vary(0.25)), vec2{square[0] * j.x, square[1] * j.y}
		web[0][i], web[rings-1][i] = hole, rim
		for ring := 1; ring < rings-1; ring++ {
			on := hole.Add(rim.Sub(hole).Mul((float32(ring) + j.stray(0.35)) / (rings - 1)))
			web[ring][i] = on.Add(vec2{-on[1], on[0]}.Mul(j.stray(0.1)))
		}
	}
	for ring := 0; ring < rings-1; ring += 2 {
		for i := ring / 2; i < spokes; i += 2 {
			in, on, out, next, last := web[ring], web[ring+1], web[ring+2], (i+1)%spokes, (i+2)%spokes
			j.shard(p, on[next], in[i], on[i], out[i], out[next], out[last], on[last], in[last], in[next])
		}
	}
}

// shard is a piece of a cracked slab, shrunk about its middle so that the dark core shows in the cracks.
func (j job) shard(p pen, middle vec2, outline ...vec2) {
	crack, core := min(0.045, j.x/40, j.y/40), make([]vec2, len(outline))
	for i, corner := range outline {
		out := corner.Sub(middle)
		core[i], outline[i] = corner.Mul(0.985), corner.Sub(out.Mul(min(crack*j.vary(0.6)/out.Len(), 0.2)))
		for axis, half := range [...]float32{j.x / 2, j.y / 2} {
			if max(corner[axis], -corner[axis]) > half*0.999 { // the slab's own edge is no crack
				outline[i][axis] = corner[axis]
			}
		}
	}
	p.Coarsely().With(stone(ink)).Prism(j.z*0.75, core...)
	p.With(stone(j.colour(marigold))).Shaded(j.vary(0.1)).Prism(j.z*(0.92+j.stray(0.08)), outline...)
}

// rubble is a lump with every corner knocked off, and broken stone under its paint.
func (j job) rubble(p pen) {
	var points []vec3
	for i := range 7 {
		on := mesh.Round(360 * (float32(i) + j.stray(0.3)) / 7)
		for _, end := range bothWays() {
			reach := 0.46 + j.stray(0.14)
			points = append(points, vec3{on[0] * j.x * reach, end * j.y * (0.36 + j.stray(0.14)), on[1] * j.z * reach})
		}
	}
	p.With(stone(j.colour(marigold))).Hull(points)
	for v := range vertices(p) {
		if v.Normal[1]*v.Normal[1] < 0.5 {
			v.Colour = v.Colour.Mixed(granite.Scaled(0.7), 0.7)
		}
	}
}
