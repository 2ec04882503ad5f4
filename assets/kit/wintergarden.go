package kit

import "tumbler/assets/mesh"

// ironArch is two ribs with a zigzag between, which spring from its lower corners.
func (j job) ironArch(p pen) {
	const steps = 16
	deep, ironwork := min(j.x, j.y)*0.08, p.With(enamel(j.colour(spruce)))
	thick := min(j.z, deep) / 2
	outer := mesh.Arc(vec2{0, -j.y / 2}, vec2{j.x / 2, j.y}, 0, 180, steps)
	inner := mesh.Arc(vec2{0, -j.y / 2}, vec2{j.x/2 - deep, j.y - deep}, 0, 180, steps)
	for i := range steps {
		a, b := outer[i].Vec3(0), outer[i+1].Vec3(0)
		spar(ironwork, a, b, thick)
		spar(ironwork, inner[i].Vec3(0), inner[i+1].Vec3(0), thick*0.7)
		wirework(p.With(brass), thick*0.2, inner[i].Vec3(0), a.Add(b).Mul(0.5), inner[i+1].Vec3(0))
		if i >= steps/4 && i < steps*3/4 {
			spar(p.At(0, thick*0.5, 0).With(powder), a, b, thick*1.1)
		}
	}
}

// glasshouse is a vault of frosted panes along Z, lit low down, with snow on its crown.
func (j job) glasshouse(p pen) {
	const staves = 10
	foot, ironwork, plinth := p.At(0, -j.y/2, 0), enamel(j.colour(ivory)), j.y*0.1
	foot.At(0, plinth/2, 0).With(glaze(cobalt)).Box(j.x*1.02, plinth, j.z*1.02)
	curve := append([]vec2{{j.x / 2, plinth}}, mesh.Arc(vec2{0, j.y * 0.42}, vec2{j.x / 2, j.y * 0.55}, 0, 180, staves-2)...)
	curve = append(curve, vec2{-j.x / 2, plinth})
	bays, each := fit(j.z, j.x/5, 16)
	thick := j.x * 0.012
	for i, to := range curve[1:] {
		from, pane := curve[i], frozen(frost.Mixed(spruce, 0.25))
		switch min(i, staves-1-i) {
		case 0:
			pane = light(flame, 45)
		case staves/2 - 1:
			pane = powder
		}
		wirework(foot.With(ironwork), thick, to.Vec3(-j.z/2), to.Vec3(j.z/2))
		for bay := range bays + 1 {
			z := middleOf(bay, bays+1, each)
			wirework(foot.With(ironwork), thick*1.3, from.Vec3(z), to.Vec3(z))
			if bay < bays {
				facet(foot.With(pane).Shaded(j.vary(0.08)), from.Vec3(z), to.Vec3(z), to.Vec3(z+each), from.Vec3(z+each))
			}
		}
		for _, side := range bothFaces(foot) {
			end, hub := side.At(0, 0, j.z/2), vec2{0, plinth}
			end.With(frozen(frost.Mixed([...]mesh.Colour{cobalt, spruce}[i%2], 0.45))).Shaded(j.vary(0.1)).Decal(hub, from, to)
			wirework(end.With(ironwork), thick, hub.Vec3(0), to.Vec3(0), to.Add(hub).Mul(0.5).Vec3(0), from.Add(hub).Mul(0.5).Vec3(0))
		}
	}
}

func (j job) gasLamp(p pen) {
	foot, ironwork, r := p.At(0, -j.y/2, 0), enamel(j.colour(spruce)), j.z*0.42
	foot.With(ironwork).Lathe(8, vec2{r, 0}, vec2{r * 0.55, j.y * 0.05}, vec2{r * 0.5, j.y * 0.22}, vec2{r * 0.25, j.y * 0.26}, vec2{r * 0.18, j.y * 0.92}, vec2{0, j.y})
	for _, side := range bothWays() {
		out := side * (j.x/2 - r)
		wirework(foot.With(ironwork), r*0.14, vec3{0, j.y * 0.68, 0}, vec3{out * 0.7, j.y * 0.7, 0}, vec3{out, j.y * 0.78, 0})
		globe := foot.At(out, j.y*0.78+r, 0)
		globe.With(light(flame, 130)).Lathe(8, mesh.Arc(vec2{}, vec2{r, r}, -90, 30, 3)...)
		globe.With(powder).Lathe(8, vec2{0, r * 0.4}, vec2{r * 1.05, r * 0.45}, vec2{r * 0.6, r * 1.1}, vec2{0, r * 1.3})
	}
}

func (j job) snowman(p pen) {
	r, foot := j.x/2, p.At(0, -j.y/2, 0)
	for _, ball := range [...]vec2{{1, 0.19}, {0.72, 0.5}, {0.5, 0.74}} {
		foot.With(powder).Lathe(12, mesh.Arc(vec2{0, ball[1] * j.y}, vec2{r, j.y * 0.25}.Mul(ball[0]), -90, 90, 6)...)
	}
	head := foot.At(0, j.y*0.74, 0)
	head.Roll(8).At(0, j.y*0.09, 0).With(felt(ink)).Lathe(10, vec2{0, 0}, vec2{r * 0.56, 0}, vec2{r * 0.32, j.y * 0.02}, vec2{r * 0.36, j.y * 0.16}, vec2{0, j.y * 0.16})
	head.At(0, 0, r*0.45).Pitch(90).With(enamel(ginger.Mixed(red, 0.4))).Lathe(5, vec2{r * 0.08, 0}, vec2{0, r * 0.45})
	scarf := foot.At(0, j.y*0.645, 0).With(felt(j.colour(rose)))
	scarf.Cylinder(r*0.5, j.y*0.05)
	scarf.At(r*0.3, -j.y*0.08, r*0.6).Pitch(-22).Box(r*0.22, j.y*0.18, r*0.06)
	for _, side := range bothWays() {
		head.At(side*r*0.18, j.y*0.04, r*0.43).With(enamel(ink)).Coarsely().Box(r*0.08, r*0.08, r*0.08)
		foot.At(0, j.y*(0.5+0.04*side), r*0.69).With(enamel(ink)).Coarsely().Box(r*0.09, r*0.09, r*0.09)
		wirework(foot.With(wood(walnut)), r*0.04, vec3{side * r * 0.6, j.y * 0.54, 0}, vec3{side * r * 1.1, j.y * 0.6, 0}, vec3{side * r * 1.3, j.y * 0.72, 0})
	}
}

// drift is a few heaps of snow that run together.
func (j job) drift(p pen) {
	p = p.Mesh().Pen() // it is drawn small and then stretched, which would magnify what a coarse pen drops
	for i, size := range [...]float32{1, 0.7, 0.55} {
		on := mesh.Round(140 * float32(i)).Mul(0.5 - 0.42*size)
		p.At(on[0], 0, on[1]).With(powder).Lathe(10, vec2{0.42 * size, 0}, vec2{0.3 * size, 0.14 * size}, vec2{0.16 * size, 0.23 * size}, vec2{0, 0.25 * size})
	}
	for v := range vertices(p) {
		v.Position = vec3{v.Position[0] * j.x, (4*v.Position[1] - 0.5) * j.y, v.Position[2] * j.z}
	}
}

// bluff is a crag of cold rock, with snow on every ledge and over its brow.
func (j job) bluff(p pen) {
	j.Tint, j.Tinted = j.colour(cobalt.Mixed(frost, 0.3).Mixed(granite, 0.2)), true
	rework(p, func() { j.crag(p) }, func(v *mesh.Vertex) {
		if v.Normal[1] > 0.14 || j.y/2-v.Position[1] < min(0.9, j.y/8) {
			v.Colour, v.Surface, v.UV = powder.Colour, powder.Surface, vec2{}
		}
	})
}

// snowFir is a conifer with snow on each tier, down to the notches between its boughs.
func (j job) snowFir(p pen) {
	j.Tint, j.Tinted = j.colour(spruce), true
	j.conifer(p)
	for v := range vertices(p) {
		if v.Normal[1] > 0.2 && v.Surface.Emission > 0 {
			reach := vec2{v.Position[0], v.Position[2]}.Len() / (j.x / 2 * max(0.6-v.Position[1]/j.y, 0.1))
			v.Colour = v.Colour.Mixed(snow, clamped(2.3-2.4*reach))
		}
	}
}

// peak is a ridged mountain, bare where it is steepest, whose foot is lost in mist.
func (j job) peak(p pen) {
	const sides, rings = 18, 8
	var ridges [sides]float32
	for i := range ridges {
		ridges[i] = j.vary(0.16) * (1 - 0.26*float32(i%2))
	}
	var points [rings + 1][sides]vec3
	for ring := range points {
		down := float32(ring) / rings
		for i, ridge := range ridges {
			on := mesh.Round(360 * (float32(i) + j.stray(0.35)) / sides).Mul(ridge * down * (0.68 - 0.16*down) * j.vary(0.24))
			points[ring][i] = vec3{on[0] * j.x, j.y * (0.5 - down + j.stray(0.07)*min(float32(ring), 1)), on[1] * j.z}
		}
	}
	for ring, above := range points[:rings] {
		for i := range sides {
			next, below := (i+1)%sides, points[ring+1]
			for _, t := range [...][3]vec3{{above[i], above[next], below[i]}, {above[next], below[next], below[i]}} {
				finish := powder
				if t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Normalize()[1] < 0.4+0.012*float32(ring) {
					finish = mesh.Finish{Colour: j.colour(cobalt.Mixed(granite, 0.5)).Scaled(j.vary(0.1))}
				}
				p.With(finish).Triangle(t[0], t[1], t[2])
			}
		}
	}
	for v := range vertices(p) {
		vaporise(v, snow.Mixed(rose, 0.12), clamped(-0.2-2.6*v.Position[1]/j.y))
	}
}
