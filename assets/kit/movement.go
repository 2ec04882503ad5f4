package kit

import "tumbler/assets/mesh"

// This file is the great clock's works, which are its rooms' landmarks.

// greatWheel is a cog about Z with curved crossings, cheap enough to fill the sky with.
func (j job) greatWheel(p pen) {
	const teeth, crossings = 30, 5
	r, d, metal := j.x/2, j.z/2, light(j.colour(ormolu), 12)
	p = p.Coarsely().With(metal)
	p.Pitch(90).Lathe(teeth, vec2{r * 0.76, d}, vec2{r * 0.76, -d}, vec2{r * 0.9, -d}, vec2{r * 0.9, d}, vec2{r * 0.76, d})
	for i := range teeth {
		tooth := p.Roll(360.0 / teeth * float32(i))
		tapering(tooth, vec3{r * 0.04, r, j.z * 0.8}, vec3{r * 0.12, r * 0.88, j.z * 0.96})
		if i%(teeth/crossings) == 0 {
			sweep := [...]vec2{{0, 0.1}, {0.07, 0.36}, {0.04, 0.6}, {-0.07, 0.79}}
			for k, to := range sweep[1:] {
				from, wide := sweep[k].Mul(r), vec2{r * 0.045, 0}
				tooth.Shaded(0.85).Prism(d, from.Sub(wide), from.Add(wide), to.Mul(r).Add(wide), to.Mul(r).Sub(wide))
			}
		}
	}
	p.Pitch(90).Lathe(12, vec2{0, -d}, vec2{r * 0.19, -d}, vec2{r * 0.19, d}, vec2{0, d})
	p.Pitch(90).With(light(ruby, 30)).Lathe(8, vec2{0, -2.2 * d}, vec2{r * 0.09, -d}, vec2{r * 0.09, d}, vec2{0, 2.2 * d})
	backdrop(p)
}

// pendulum hangs from the top of its size. Its bob is as wide as that, on a gridiron of rods.
func (j job) pendulum(p pen) {
	r := min(j.x/2, j.y/4)
	p = p.Coarsely()
	bob, rods := p.At(0, r-j.y/2, 0), j.y-r
	for i := range 3 {
		p.At(r*0.2*float32(i-1), r/2, 0).With([...]mesh.Finish{goldLeaf, matt(verdigris)}[i%2]).Box(r*0.07, rods, j.z*0.2)
		p.At(0, j.y/2-r*0.1-(rods-r*1.6)*float32(i)/2, 0).With(goldLeaf).Box(r*0.66, r*0.16, j.z*0.35)
	}
	for _, side := range bothWays() {
		lens, profile := bob.Pitch(90*side), mesh.Arc(vec2{}, vec2{r, j.z / 2}, 0, 90, 6)
		for i, finish := range [...]mesh.Finish{gilt, gilt, matt(j.colour(malachite)), gilt, light(opal, 60), light(opal, 90)} {
			lens.With(finish).Lathe(24, profile[i], profile[i+1])
		}
	}
	backdrop(p)
}

// hourglass is half run, and its sand shines.
func (j job) hourglass(p pen) {
	r, h := min(j.x, j.z)/2, j.y/2
	turn := func(p pen, finish mesh.Finish, profile ...vec2) {
		p.With(finish).Lathe(12, enlarged(profile, r, h)...)
	}
	glass, grains := mesh.Finish{Colour: verdigris.Mixed(snow, 0.45), Surface: mesh.Surface{Gloss: 220, Emission: 22}}, light(j.colour(opal.Mixed(ember, 0.45)), 70)
	turn(p, grains, vec2{0.55, -0.86}, vec2{0.7, -0.68}, vec2{0.68, -0.52})
	turn(p, glass, vec2{0.68, -0.52}, vec2{0.48, -0.26}, vec2{0.08, -0.03})
	turn(p, grains, vec2{0.08, -0.03}, vec2{0.08, 0.03}, vec2{0.48, 0.26}, vec2{0.59, 0.4})
	turn(p, glass, vec2{0.59, 0.4}, vec2{0.68, 0.52}, vec2{0.7, 0.68}, vec2{0.55, 0.86})
	for _, end := range bothWays() {
		turn(p.Roll(90-90*end), goldLeaf, vec2{0, 0.86}, vec2{0.94, 0.86}, vec2{0.94, 0.9})
		turn(p.Roll(90-90*end), matt(mahogany), vec2{0.94, 0.9}, vec2{1, 0.92}, vec2{1, 1}, vec2{0, 1})
	}
	for i := range 4 {
		p.Yaw(45+90*float32(i)).At(r*0.84, 0, 0).With(goldLeaf).Lathe(5, vec2{r * 0.04, -h * 0.86}, vec2{r * 0.08, 0}, vec2{r * 0.04, h * 0.86})
	}
	p.Mesh().Material.Flat = true
}

// carillon is a scale of bells, which hang from a beam along the top of its size.
func (j job) carillon(p pen) {
	j, p = j.lengthwise(p)
	beam := j.y * 0.12
	p.At(0, (j.y-beam)/2, 0).With(matt(mahogany)).Coarsely().Box(j.x, beam, j.z*0.4)
	count, each := fit(j.x, j.y*0.8, 12)
	for i := range count {
		scale := 1 - 0.5*float32(i)/float32(count)
		r, h, crown := min(each*0.48, j.z/2)*scale, (j.y-beam)*scale, p.At(middleOf(i, count, each), j.y/2-beam, 0)
		finish := gilt
		finish.Colour = j.colour(gilt.Colour)
		crown.With(finish).Lathe(10, vec2{0, -h * 0.5}, vec2{r, -h * 0.9}, vec2{r * 0.72, -h * 0.72}, vec2{r * 0.56, -h * 0.32}, vec2{r * 0.4, -h * 0.18}, vec2{r * 0.1, -h * 0.14}, vec2{r * 0.1, 0})
		crown.With(matt(malachite)).Lathe(5, vec2{0, -h}, vec2{r * 0.16, -h * 0.92}, vec2{0, -h * 0.7})
	}
	p.Mesh().Material.Flat = true
}

// longcase is a tower in the shape of a grandfather clock, with a dial on each side of its hood.
func (j job) longcase(p pen) {
	w := min(j.x, j.z, j.y/3)
	p = p.Coarsely()
	hood, waist, body := p.At(0, j.y/2-w*1.2, 0), j.y-w*1.7, matt(j.colour(mahogany))
	p.At(0, (waist-j.y)/2, 0).With(body).Box(w*0.76, waist, w*0.76)
	hood.With(body).Box(w*0.94, w, w*0.94)
	for _, end := range bothWays() {
		hood.At(0, end*w*0.5, 0).With(goldLeaf).Box(w, w*0.06, w)
	}
	tapering(hood.With(matt(verdigris)), vec3{0, w * 1.2, 0}, vec3{w * 0.2, w * 0.9, w * 0.2}, vec3{w * 0.55, w * 0.66, w * 0.55}, vec3{w * 0.96, w * 0.53, w * 0.96})
	hour := j.stray(180)
	eachSide(hood, w*0.96, w*0.96, func(face pen, _ float32) {
		ripple(face.With(goldLeaf), w*0.36, w*0.41, 360, 16)
		disc(face.With(light(opal, 66)), w*0.36, 16)
		for i, length := range [...]float32{0.22, 0.32} {
			face.At(0, 0, w*0.01).Roll(hour*float32(1+11*i)).With(matt(ink)).Decal(vec2{w * 0.035, -w * 0.05}, vec2{0, w * length}, vec2{-w * 0.035, -w * 0.05})
		}
		door := min(waist*0.7, w*2.4)
		lit(face.At(0, -w*0.75-door, -w*0.085), light(opal, 50), door, func(p pen) { p.Decal(roundHeaded(w*0.3, door)...) })
	})
	p.Mesh().Material.Flat = true
}
