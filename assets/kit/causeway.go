package kit

import "tumbler/assets/mesh"

// sink dulls a model, and darkens it from some metres below its top, until its foot is lost in the abyss. So tall a
// thing would fill the shadow map, and so casts none.
func (j job) sink(p pen, from float32) {
	p.Mesh().Material.Flat, p.Mesh().Material.Shadowless = true, true
	for v := range vertices(p) {
		deep := clamped((j.y/2 - from - v.Position[1]) / min(max(j.y*0.6, 12), 30))
		v.Colour = v.Colour.Mixed(soot, deep*(2-deep))
		v.Surface.Gloss, v.Surface.Metal = 0, 0
	}
}

// shaft goes down from the pen, with a band at each stage.
func (j job) shaft(p pen, x, y, z float32) {
	const detailed = 32 // metres; the rest is lost in the dark
	stages, each := fit(min(y, detailed), 8, 4)
	if y > detailed {
		tapering(p.With(stone(j.colour(blush))), vec3{x, -detailed, z}, vec3{x, -y, z})
	}
	for i := range stages {
		top := p.At(0, -each*float32(i), 0)
		tapering(top.With(stone(j.colour(blush))), vec3{x, 0, z}, vec3{x, -each, z})
		if i < 3 && !j.sketch {
			top.With(stone(ivory.Mixed(blush, 0.4))).Coarsely().Box(x+0.24, 0.3, z+0.24)
		}
		if each > 4 && (i == 0 || i == 1 && !j.sketch) && min(x, z) > 1 {
			eachSide(top.At(0, -each*0.72, 0), x, z, func(face pen, width float32) {
				count, apart := fit(width, 2.6, 12)
				for k := range count {
					face.At(middleOf(k, count, apart), 0, 0.02).With(stone(soot.Mixed(blush, 0.25))).Decal(lancet(min(apart*0.4, 1), each*0.5)...)
				}
			})
		}
	}
}

// pier is paving on a corbelled shaft or, if it is long, on the arches between several.
func (j job) pier(p pen) {
	j, p = j.lengthwise(p)
	j.sketch = sketched(p, 0.12)
	lip, frieze := min(0.28, j.y/4), min(0.9, j.y/4)
	top, kerb := p.At(0, j.y/2, 0), min(0.22, j.z/6)
	j.tiles(top.At(0, 0.008, 0).Pitch(-90), j.x-2*kerb, j.z-2*kerb, j.colour(blush).Mixed(ivory, 0.45)) // first, so that what it hides is not shaded
	top.At(0, -lip/2-0.004, 0).With(stone(ivory)).Box(j.x, lip, j.z)
	// The paving gives a little light of its own, so that the way stands out under a low sun.
	for v := range vertices(p) {
		v.Surface.Emission = 12
	}
	x, z := j.x-kerb, j.z-kerb
	band := top.At(0, -lip, 0).With(stone(j.colour(blush)))
	if !j.sketch {
		eachSide(band.At(0, -frieze/2, 0).Coarsely(), x, z, func(face pen, width float32) {
			j.courses(face, width, frieze, max(stoneLength, width/12), 0.45, stone(j.colour(blush)))
		})
		band = band.Shaded(0.55)
	}
	tapering(band, vec3{x - 0.03, 0, z - 0.03}, vec3{x - 0.03, -frieze, z - 0.03})
	under, left := top.At(0, -lip-frieze, 0).With(stone(j.colour(blush).Scaled(0.85))), j.y-lip-frieze
	drop := min(z*0.5, left/2, 2.4)
	if j.x < 2.2*j.z {
		tapering(under, vec3{x, 0, z}, vec3{x - drop*0.7, -drop, z - drop*0.7})
		j.shaft(under.At(0, -drop, 0), x-drop*0.7, left-drop, z-drop*0.7)
		j.sink(p, 2)
		return
	}
	leg := min(z*0.8, 1.4)
	spans, each := fit(x-leg, 5.5, 12)
	rise := min(each*0.6, left/2)
	for i := range spans + 1 {
		at := under.At(middleOf(i, spans+1, each), 0, 0)
		tapering(at, vec3{leg, 0, z * 0.9}, vec3{leg, -rise, z * 0.9})
		j.shaft(at.At(0, -rise, 0), leg, left-rise, z*0.9)
		curve := mesh.Arc(vec2{each / 2, -rise}, vec2{(each - leg) / 2, rise * 0.95}, 180, 0, 6)
		for k := 0; k < 6 && i < spans; k++ {
			for _, side := range bothWays() {
				from, to := curve[k].Vec3(side*z*0.4), curve[k+1].Vec3(side*z*0.4)
				at.At(each*(0.5-side/2), 0, 0).Yaw(90-90*side).At(0, 0, z*0.4).Decal(curve[k], curve[k+1], vec2{curve[k+1][0], 0}, vec2{curve[k][0], 0})
				if side < 0 {
					from, to = to, from
				}
				at.Triangle(from, vec3{from[0], from[1], -from[2]}, to)
			}
		}
	}
	j.sink(p, 2)
}

// rotunda is a round court, paved as a compass rose, on a drum of its own.
func (j job) rotunda(p pen) {
	const sides, rings = 36, 7
	r, top := j.x/2, p.At(0, j.y/2, 0)
	for i := range sides * rings {
		ring, a, b := i/sides, mesh.Round(360*float32(i%sides)/sides+0.15), mesh.Round(360*float32(i%sides+1)/sides-0.15)
		in, out, colour := r*(0.3+0.1*float32(ring)), r*(0.397+0.1*float32(ring)), j.colour(blush)
		switch {
		case ring == 0 || ring == rings-2:
			colour = indigo.Mixed(ivory, 0.12)
		case ring == rings-1 || (i+ring)%2 == 0:
			colour = colour.Mixed(ivory, 0.75)
		}
		top.At(0, 0.008, 0).Pitch(-90).With(glaze(colour.Scaled(j.vary(0.05)))).Decal(a.Mul(in), a.Mul(out), b.Mul(out), b.Mul(in))
	}
	for i := range 12 {
		ray := top.At(0, 0.008, 0).Yaw(30 * float32(i)).Pitch(-90)
		ray.With(glaze(pine)).Decal(vec2{}, vec2{r * 0.035, r * 0.13}, vec2{0, r * (0.29 - 0.08*float32(i%2))}, vec2{-r * 0.035, r * 0.13})
		side := top.Yaw(30*float32(i) + 15)
		buttress := func(down float32) vec3 { return vec3{r * 0.1, -down, r * 0.2} }
		tapering(side.At(0, 0, r*0.84).With(stone(j.colour(blush).Mixed(ivory, 0.3))), buttress(0.3), buttress(min(26, j.y/2)), buttress(j.y))
		side.Yaw(15).At(0, -min(9, j.y*0.9), r*0.83).With(light(ember.Mixed(flame, 0.4), 70)).Decal(lancet(r*0.14, min(4.5, j.y/2))...)
	}
	top.With(stone(j.colour(blush).Scaled(0.7))).Lathe(sides, vec2{r * 0.82, -j.y}, vec2{r * 0.82, -min(26, j.y/2)}, vec2{r * 0.82, -min(3.4, j.y/3)},
		vec2{r * 0.98, -min(1.2, j.y/8)}, vec2{r * 0.98, 0}, vec2{r * 0.3, 0}, vec2{0, 0})
	top.With(stone(ivory)).Lathe(sides, vec2{r * 0.98, -0.3}, vec2{r, -0.3}, vec2{r, 0.004}, vec2{r * 0.99, 0.004})
	j.sink(p, 2)
}

// ruin is an arch of banded stone, of which one half has fallen.
func (j job) ruin(p pen) {
	const wedges = 21
	banded := func(i int) mesh.Finish {
		return stone(j.colour(blush).Mixed([...]mesh.Colour{ember, ivory}[i%2], 0.2+0.3*float32(i%2)).Scaled(j.vary(0.12)))
	}
	leg := j.x * 0.16
	radius := j.x/2 - leg
	spring := max(j.y/2-j.x/2, -j.y*0.4)
	for i, side := range bothWays() {
		height := (spring + j.y/2) * (1 - 0.16*float32(i))
		top, laid := p.At(side*(j.x-leg)/2, height-j.y/2, 0), min(height, leg*6)
		tapering(top.With(stone(j.colour(blush).Scaled(0.85))), vec3{leg, -laid, j.z}, vec3{leg, -(laid + height) / 2, j.z}, vec3{leg, -height, j.z})
		courses, each := fit(laid, leg/2, 12)
		for k := range courses {
			top.At(0, -each*(float32(k)+0.5), 0).Yaw(j.stray(4)).With(banded(k)).Coarsely().Box(leg*j.vary(0.07), each*0.94, j.z*j.vary(0.07))
		}
	}
	p.At(-(j.x-leg)/2, spring, 0).With(stone(ivory)).Box(leg*1.3, leg*0.25, j.z+leg*0.3)
	for i := range wedges*2/3 + 1 {
		from, to := mesh.Round(180-180*float32(i+1)/wedges), mesh.Round(179.2-180*float32(i)/wedges)
		out := (radius + leg) * j.vary(0.04)
		p.At(0, spring, 0).With(banded(i)).Coarsely().Prism(j.z*j.vary(0.12), from.Mul(radius), from.Mul(out), to.Mul(out), to.Mul(radius))
	}
	j.sink(p, j.x*1.5)
	backdrop(p)
}

// gantry is two masts under a trussed beam along X, from which swings hang.
func (j job) gantry(p pen) {
	timber, deep := p.With(wood(tar.Mixed(soot, 0.3))), min(1.1, j.y/8)
	bays, each := fit(j.x, 1.5, 24)
	for i := range bays {
		lean := float32(i%2*2-1) * each / 2
		spar(timber.At(middleOf(i, bays, each), j.y/2-deep/2, 0), vec3{lean, -deep / 2, 0}, vec3{-lean, deep / 2, 0}, j.z*0.35)
	}
	for i, side := range bothWays() {
		timber.At(0, j.y/2-deep*float32(i), 0).Coarsely().Box(j.x+1, j.z*0.6, j.z*0.7)
		mast := timber.At(side*j.x/2, 0, 0)
		tapering(mast, vec3{j.z, j.y/2 + 0.6, j.z}, vec3{j.z * 1.2, j.y / 6, j.z * 1.2}, vec3{j.z * 1.6, -j.y / 2, j.z * 1.6})
		spar(mast, vec3{0, j.y/2 - 3*deep, 0}, vec3{-side * 2 * deep, j.y/2 - deep, 0}, j.z*0.45)
		mast.At(0, j.y/2+0.6, 0).With(brass).Lathe(6, vec2{0, 0}, vec2{j.z * 0.8, 0}, vec2{j.z * 0.3, j.z}, vec2{0, j.z * 3})
	}
	j.sink(p, 14)
}
