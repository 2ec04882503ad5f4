package kit

import "tumbler/assets/mesh"

// This file is the stairs, rails, beams and lamps of the great clock's rooms.

// treads are as stairs are, with a gold nose on each.
func (j job) treads(p pen) {
	j.flight(func(_ int, z, height, rise, tread float32) {
		step, board := p.At(0, -j.y/2, z).Coarsely(), rise/4
		step.At(0, (height-board)/2, 0).With(matt(j.colour(malachite))).Box(j.x, height-board, tread)
		step.At(0, height-board/2, -tread*0.1).With(matt(maple)).Shaded(0.9*j.vary(0.05)).Box(j.x, board, tread*0.8)
		step.At(0, height-board/2, tread*0.4).With(goldLeaf).Box(j.x, board, tread*0.2)
	})
	p.Mesh().Material.Flat = true
}

// fretwork is a rail along its longer side, on posts, with a rising sun in each bay.
func (j job) fretwork(p pen) {
	j, p = j.lengthwise(p)
	rail, steps := min(0.1, j.y/6), 8
	if p.Coarse() {
		steps = 5
	}
	p.At(0, (j.y-rail)/2, 0).With(matt(j.colour(mahogany))).Box(j.x, rail, j.z)
	p.At(0, (rail-j.y)/2, 0).With(matt(malachite)).Coarsely().Box(j.x, rail, j.z)
	post := min(j.z*0.8, j.x/4)
	bays, each := fit(j.x-post, 2*j.y, 24)
	for i := range bays + 1 {
		p.At(middleOf(i, bays+1, each), 0, 0).With(matt(malachite)).Coarsely().Box(post, j.y-2*rail, j.z*0.8)
	}
	r := min(j.y-2*rail, each/2)
	for i := range 2 * bays {
		sun := p.At(middleOf(i/2, bays, each), rail-j.y/2, 0).Yaw(180 * float32(i%2)).With(goldLeaf)
		ripple(sun, r*0.94, r, 180, steps)
		ripple(sun, r*0.6, r*0.66, 180, steps)
		sun.Decal(mesh.Arc(vec2{}, vec2{r * 0.3, r * 0.3}, 0, 180, steps)...)
		for ray := range 3 {
			sun.Roll(45*float32(ray-1)).At(0, r*0.62, 0).Grid(1, 1, r*0.04, r*0.68)
		}
	}
	p.Mesh().Material.Flat = true
}

// brasswork is a plate or a beam of the clock's frame, with a row of blued screws along each face.
func (j job) brasswork(p pen) {
	p.With(mesh.Finish{Colour: j.colour(ormolu.Scaled(0.85)), Surface: mesh.Surface{Gloss: 110, Emission: 8}}).Box(j.x, j.y, j.z)
	screwed := func(face pen, x, y float32) {
		if y > x {
			face, x, y = face.Roll(90), y, x
		}
		count, each := fit(x, max(2.5*y, 1), 16)
		for i := 0; i < count && y > 0.15; i++ {
			screw, r := face.At(middleOf(i, count, each), 0, veneerGap).Roll(j.stray(90)), min(y*0.22, 0.16)
			disc(screw.With(matt(malachite)), r, 8)
			screw.At(0, 0, veneerGap/2).With(goldLeaf).Grid(1, 1, r*1.8, r*0.3)
		}
	}
	eachSide(p, j.x, j.z, func(face pen, width float32) { screwed(face, width, j.y) })
	p.Mesh().Material.Flat = true
}

// arbor is a fluted pillar with turned gold ends.
func (j job) arbor(p pen) {
	r, h := min(j.x, j.z)/2, j.y/2
	u := min(r, h/3)
	gores(p, 12, func(flute int) mesh.Finish { return matt(j.colour(malachite).Mixed(verdigris, 0.35*float32(flute%2))) },
		vec2{r * 0.72, 1.5*u - h}, vec2{r * 0.62, h - 1.5*u})
	for _, end := range bothWays() {
		p.Roll(90-90*end).At(0, h, 0).With(gilt).Lathe(10,
			vec2{r * 0.6, -1.6 * u}, vec2{r * 0.88, -1.35 * u}, vec2{r * 0.66, -1.05 * u}, vec2{r, -0.35 * u}, vec2{r, 0}, vec2{0, 0})
	}
	p.Mesh().Material.Flat = true
}

// archway is three arches, each within the last. It springs from its lower corners, and its opening is 0.76 of its width.
func (j job) archway(p pen) {
	const steps = 12
	p = p.Coarsely()
	r, rise := j.x/2, min(j.x/2, j.y)
	spring := j.y/2 - rise
	for i, finish := range [...]mesh.Finish{matt(j.colour(malachite)), goldLeaf, matt(verdigris)} {
		shares := [...]float32{1, 0.88, 0.84, 0.76}
		outer, inner, depth := shares[i], shares[i+1], j.z*(1-0.15*float32(i))
		curve := func(share float32) []vec2 {
			return mesh.Arc(vec2{0, spring}, vec2{r * share, rise * share}, 0, 180, steps)
		}
		far, near := curve(outer), curve(inner)
		for k := range steps {
			p.With(finish).Prism(depth, near[k], far[k], far[k+1], near[k+1])
		}
		for _, side := range bothWays() {
			if legs := j.y - rise; legs > 0 {
				p.At(side*r*(outer+inner)/2, -rise/2, 0).With(finish).Box(r*(outer-inner), legs, depth)
			}
		}
	}
	p.Mesh().Material.Flat = true
}

// moonlamp is an opal globe on a post.
func (j job) moonlamp(p pen) {
	r, foot := min(j.x/2, j.y/3), p.At(0, -j.y/2, 0)
	neck := j.y - 2*r
	foot.With(matt(malachite)).Lathe(6, vec2{r * 0.8, 0}, vec2{r * 0.55, neck * 0.08}, vec2{r * 0.22, neck * 0.14}, vec2{r * 0.14, neck * 0.92})
	foot.With(goldLeaf).Lathe(6, vec2{r * 0.14, neck * 0.92}, vec2{r * 0.66, neck + r*0.2})
	lit(foot, light(j.colour(opal), 150), 4*r, func(p pen) { p.Lathe(10, mesh.Arc(vec2{0, j.y - r}, vec2{r, r}, -60, 90, 5)...) })
	backdrop(p)
}

// sunburst is an inlay that lies on a floor.
func (j job) sunburst(p pen) {
	const rays = 24
	r, face := j.x/2, p.Pitch(-90)
	ripple(face.With(goldLeaf), r*0.96, r, 360, rays)
	ripple(face.With(matt(j.colour(malachite))), r*0.8, r*0.96, 360, rays)
	for i := range rays {
		ray := face.Roll(360.0 / rays * float32(i))
		ray.With(matt([...]mesh.Colour{maple.Mixed(mahogany, 0.35), maple.Mixed(opal, 0.15)}[i%2])).Decal(vec2{}, vec2{r * 0.8, 0}, mesh.Round(360.0/rays).Mul(r*0.8))
		if i%2 == 0 {
			ray.At(0, r*0.88, veneerGap/2).With(goldLeaf).Decal(glyph("diamond", r*0.05)...)
		}
	}
	backdrop(p)
}
