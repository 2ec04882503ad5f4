package kit

import "tumbler/assets/mesh"

// lantern is a lamp on a post.
func (j job) lantern(p pen) {
	r, foot := j.x/2, p.At(0, -j.y/2, 0).With(iron)
	neck := max(j.y-r*3.4, 0)
	foot.Lathe(10, vec2{r * 0.8, 0}, vec2{r * 0.6, neck * 0.08}, vec2{r * 0.22, neck * 0.18}, vec2{r * 0.16, neck * 0.94}, vec2{r * 0.65, neck})
	foot.With(light(j.colour(flame), 200)).Lathe(6, vec2{r * 0.55, neck}, vec2{r * 0.85, neck + r*2})
	foot.With(brass).Lathe(6, vec2{0, neck + r*2}, vec2{r * 1.15, neck + r*2}, vec2{r * 0.3, neck + r*2.8}, vec2{0, neck + r*3.4})
	for i := range 6 {
		foot.Yaw(60*float32(i)).At(r*0.72, neck+r, 0).Roll(-8.5).Rod(r*0.06, r*2.05)
	}
}

func (j job) clock(p pen) {
	r := j.x / 2
	p.With(brass).Ring(r*0.88, r, j.z)
	p.Pitch(90).With(mesh.Finish{Colour: j.colour(cream), Surface: mesh.Surface{Gloss: 60, Emission: 32}}).Cylinder(r*0.9, j.z/2)
	face := p.At(0, 0, j.z/4).With(iron)
	face.Ring(r*0.56, r*0.58, j.z/8)
	for hour := range 12 {
		width := r * 0.035
		if hour%3 == 0 {
			width *= 2.2
		}
		face.Roll(30*float32(hour)).At(0, r*0.72, 0).Box(width, r*0.19, j.z/6)
	}
	for i, hand := range [...]vec2{{55, 0.48}, {-60, 0.76}} {
		face.At(0, 0, j.z*0.1*float32(i+1)).Roll(hand[0]).Prism(j.z/8, vec2{0, -r * 0.16}, vec2{r * 0.06, 0}, vec2{0, r * hand[1]}, vec2{-r * 0.06, 0})
	}
	face.Pitch(90).With(brass).Cylinder(r*0.06, j.z*0.7)
}

// tower tapers to a gallery under a pointed roof.
func (j job) tower(p pen) {
	r, foot := j.x/2, p.At(0, -j.y/2, 0)
	eaves := j.y - min(r*2.6, j.y*0.45)
	gallery := eaves - min(r*1.1, eaves/3)
	foot.With(stone(sand)).Lathe(14, vec2{r * 0.9, 0}, vec2{r * 0.68, gallery - r*0.3}, vec2{r * 0.85, gallery}, vec2{r * 0.85, eaves})
	foot.At(0, gallery, 0).With(stone(cream)).Cylinder(r*0.92, r*0.12)
	roof := j.y - eaves
	foot.With(glaze(j.colour(sage))).Lathe(14, vec2{r * 0.8, eaves}, vec2{r * 1.08, eaves}, vec2{r * 0.55, eaves + roof*0.3}, vec2{r * 0.05, eaves + roof*0.88})
	foot.At(0, eaves+roof*0.9, 0).With(brass).Capsule(r*0.1, 0)
	pennant(foot.At(0, eaves+roof*0.9, 0), r*0.6, plum)
	for i := range 7 {
		slit := append(mesh.Arc(vec2{0, r * 0.15}, vec2{r * 0.12, r * 0.12}, 0, 180, 4), vec2{-r * 0.12, -r * 0.22}, vec2{r * 0.12, -r * 0.22})
		foot.Yaw(360.0/7*float32(i)).At(0, (gallery+eaves)/2, r*0.86).With(light(flame, 90)).Decal(slit...)
	}
}

// island floats, with its lawn at the top of its size.
func (j job) island(p pen) {
	const sides = 11
	var turf, rock []vec3
	for i := range sides {
		on := mesh.Round(360 * float32(i) / sides).Mul(j.vary(0.08) / 2)
		x, z := on[0]*j.x, on[1]*j.z
		turf = append(turf, vec3{x * 0.96, j.y / 2, z * 0.96}, vec3{x, j.y * 0.47, z}, vec3{x * 0.97, j.y * 0.42, z * 0.97})
		rock = append(rock, vec3{x * 0.95, j.y * 0.44, z * 0.95}, vec3{x * 0.75, j.y * 0.1 * j.vary(0.9), z * 0.75})
	}
	p.With(stone(j.colour(leaf))).Hull(turf)
	p.With(stone(clay.Mixed(sand, 0.3))).Bowl(append(rock, vec3{j.x * 0.04, -j.y / 2, 0}))
	for i := range 4 {
		j.lump(p.Yaw(97*float32(i)).At(min(j.x, j.z)*0.25, j.y*0.05, 0).With(stone(clay)).Shaded(j.vary(0.1)), vec3{j.x * 0.14, j.y * 0.35, j.z * 0.14}, 12)
	}
}
