package kit

import "tumbler/assets/mesh"

// boarded is a top of boards that run along X, with its upper face at the pen.
func (j job) boarded(p pen, x, thickness, z float32) {
	count, each := fit(z, 0.24, 16)
	for i := range count {
		p.At(j.stray(0.008), -thickness/2, middleOf(i, count, each)).With(timber(j.colour(umber))).Shaded(j.vary(0.1)).Box(x, thickness, each)
	}
}

// bed is a bedstead with its head at -Z. Its size reaches its slats, and its posts rise beyond.
func (j job) bed(p pen) {
	post, frame := min(0.11, j.x/4), p.With(timber(j.colour(umber)))
	rail := min(0.12, j.y/2)
	corners(func(x, z float32) {
		height := j.y + 0.42 - 0.2*z
		foot := frame.At(x*(j.x-post)/2, -j.y/2, z*(j.z-post)/2).Shaded(0.85)
		foot.At(0, height/2, 0).Box(post, height, post)
		foot.At(0, height+post*0.4, 0).Capsule(post*0.55, 0)
	})
	for _, side := range bothWays() {
		frame.At(side*(j.x-post)/2, (j.y-rail)/2, 0).Box(post*0.7, rail, j.z-post)
		frame.At(0, j.y/2+0.03, side*(j.z-post)/2).Box(j.x-post, 2*rail, post/2)
	}
	frame.At(0, j.y/2+0.42, (post-j.z)/2).Roll(2).Box(j.x-post, 0.2, post/2)
	frame.At(0, j.y/2-rail/4, 0).Shaded(0.6).Box(j.x-post, rail/2, j.z-post)
}

// mattress is quilted in rolls, with a pillow at -Z.
func (j job) mattress(p pen) {
	cloth := p.With(mesh.Finish{Colour: j.colour(chalk)})
	cushion := func(p pen, x, y, z float32) {
		r := min(y/2, x/3)
		p.Prism(z, append(mesh.Arc(vec2{x/2 - r, 0}, vec2{r, y / 2}, -90, 90, 4), mesh.Arc(vec2{r - x/2, 0}, vec2{r, y / 2}, 90, 270, 4)...)...)
	}
	count, each := fit(j.z, 0.5, 12)
	for i := range count {
		cushion(cloth.At(0, 0, middleOf(i, count, each)).Shaded(j.vary(0.03)), j.x, j.y, each)
	}
	cushion(cloth.At(0, j.y*0.85, j.z*0.11-j.z/2).Yaw(96).Roll(-10), j.z*0.19, j.y*0.9, j.x*0.66)
	p.Mesh().Project(vec3{0.6, 0.6, 0.6})
}

// table stands on splayed legs, with a stretcher between them.
func (j job) table(p pen) {
	j, p = j.lengthwise(p)
	thick, legs := min(0.08, j.y/4), p.With(timber(j.colour(umber).Scaled(0.8)))
	j.boarded(p.At(0, j.y/2, 0), j.x, thick, j.z)
	corners(func(x, z float32) {
		leg, length := spanning(legs, vec3{x * j.x * 0.42, -j.y / 2, z * j.z * 0.42}, vec3{x * j.x * 0.36, j.y/2 - thick/2, z * j.z * 0.28})
		leg.Box(thick*1.2, length, thick*1.2)
	})
	for _, end := range bothWays() {
		legs.At(end*j.x*0.4, -j.y/5, 0).Box(thick*0.7, thick, j.z*0.76)
	}
	legs.At(0, -j.y/5, 0).Box(j.x*0.86, thick*0.7, thick)
}

// stool has a round seat on three legs.
func (j job) stool(p pen) {
	r, thick, wood := j.x/2, j.y*0.16, p.With(timber(j.colour(umber)))
	wood.At(0, (j.y-thick)/2, 0).Shaded(1.1).Cylinder(r, thick)
	for i := range 3 {
		side := wood.Yaw(120 * float32(i)).Shaded(0.85)
		leg, length := spanning(side, vec3{r * 0.85, -j.y / 2, 0}, vec3{r * 0.45, (j.y - thick) / 2, 0})
		leg.Cylinder(r*0.15, length)
		side.At(-r*0.34, -j.y*0.12, 0).Pitch(90).Rod(r*0.08, r*1.2)
	}
}

// shelf is a board on brackets, with its back to a wall.
func (j job) shelf(p pen) {
	thick := min(0.06, j.y/2)
	j.boarded(p.At(0, j.y/2, 0), j.x, thick, j.z)
	for _, side := range bothWays() {
		p.At(side*j.x*0.34, 0, 0).Yaw(90).With(timber(j.colour(umber).Scaled(0.75))).Prism(thick,
			vec2{j.z / 2, -j.y / 2}, vec2{j.z / 2, j.y/2 - thick}, vec2{-j.z * 0.4, j.y/2 - thick}, vec2{j.z * 0.3, -j.y / 2})
	}
}

// bucket is staves in two hoops, with its handle let down.
func (j job) bucket(p pen) {
	const staves = 12
	r, h := j.x/2, j.y/2
	gores(p, staves, func(int) mesh.Finish { return timber(j.colour(umber).Scaled(j.vary(0.14))) },
		vec2{0, -h}, vec2{r * 0.76, -h}, vec2{r * 0.96, h}, vec2{r * 0.84, h}, vec2{r * 0.68, -h * 0.7}, vec2{0, -h * 0.7})
	for _, y := range [...]float32{-0.65, 0.45} {
		out := r * (0.89 + 0.1*y)
		p.With(iron).Lathe(staves, vec2{out * 0.9, h * y}, vec2{out, h * y}, vec2{out + r*0.02, h * (y + 0.2)}, vec2{out * 0.95, h * (y + 0.2)})
	}
	bent(p.At(0, h*0.8, 0).Pitch(112).With(iron), r*0.05, mesh.Arc(vec2{}, vec2{r, r * 1.1}, 0, 180, 8))
}

// mug is a tankard.
func (j job) mug(p pen) {
	r, h, tin := j.x/2, j.y/2, p.With(mesh.Finish{Colour: j.colour(chalk), Surface: mesh.Surface{Gloss: 150, Metal: 60}, Grain: vec2{3, 3}})
	tin.Lathe(12, vec2{0, -h}, vec2{r, -h}, vec2{r, -h * 0.8}, vec2{r * 0.9, -h * 0.7}, vec2{r * 0.8, h * 0.8}, vec2{r * 0.88, h}, vec2{r * 0.7, h})
	tin.Shaded(0.45).Lathe(12, vec2{r * 0.7, h}, vec2{r * 0.7, -h / 2}, vec2{0, -h / 2})
	bent(tin, r*0.14, mesh.Arc(vec2{r * 0.8, 0}, vec2{r * 0.75, h * 0.6}, -90, 90, 5))
}

// bottle is stoneware, with a cork.
func (j job) bottle(p pen) {
	r, h := j.x/2, j.y/2
	p.With(glaze(j.colour(hay))).Lathe(12, vec2{0, -h}, vec2{r * 0.85, -h}, vec2{r, -h * 0.7}, vec2{r, h * 0.05})
	p.With(glaze(walnut)).Lathe(12, vec2{r, h * 0.05}, vec2{r * 0.8, h * 0.32}, vec2{r * 0.34, h * 0.5}, vec2{r * 0.32, h * 0.74}, vec2{r * 0.44, h * 0.82}, vec2{0, h * 0.82})
	p.At(0, h*0.88, 0).With(wood(pine)).Cylinder(r*0.26, h*0.24)
}
