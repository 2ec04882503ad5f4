package kit

import "tumbler/assets/mesh"

// dome is ribbed copper on a drum of lit windows, under a small lantern.
func (j job) dome(p pen) {
	const ribs = 12
	r, foot := j.x/2, p.At(0, -j.y/2, 0)
	drum, crown := j.y*0.28, j.y*0.78
	foot.With(stone(sand)).Lathe(2*ribs, vec2{0, 0}, vec2{r * 0.9, 0}, vec2{r * 0.9, drum})
	foot.At(0, drum, 0).With(stone(cream)).Cylinder(r, j.y*0.035)
	shell := mesh.Arc(vec2{0, drum}, vec2{r * 0.92, crown - drum}, 0, 84, 6)
	foot.With(glaze(j.colour(sage))).Lathe(2*ribs, shell...)
	for i := range ribs {
		side := foot.Yaw(360.0 / ribs * float32(i))
		for k, to := range shell[1:] {
			spar(side.With(brass), shell[k].Vec3(0), to.Vec3(0), r*0.035)
		}
		side.At(r*0.9, drum/2, 0).With(stone(cream)).Coarsely().Box(r*0.1, drum, r*0.1)
		pane := append(mesh.Arc(vec2{0, drum * 0.6}, vec2{r * 0.09, drum * 0.18}, 0, 180, 4), vec2{-r * 0.09, drum * 0.2}, vec2{r * 0.09, drum * 0.2})
		side.Yaw(180.0/ribs).At(0, 0, r*0.905).With(light(flame, 80)).Decal(pane...)
	}
	foot.With(stone(cream)).Lathe(8, vec2{r * 0.2, crown * 0.97}, vec2{r * 0.15, crown}, vec2{r * 0.15, j.y * 0.88})
	foot.With(brass).Lathe(8, vec2{0, j.y * 0.88}, vec2{r * 0.22, j.y * 0.88}, vec2{r * 0.05, j.y * 0.94}, vec2{0, j.y})
}

// statue is a robed figure on a plinth, who holds up a pair of scales.
func (j job) statue(p pen) {
	r, h, foot := j.x/2, j.y, p.At(0, -j.y/2, 0)
	foot.At(0, h*0.13, 0).With(stone(sand)).Box(j.x*0.8, h*0.26, j.z*0.8)
	for _, y := range [...]float32{0.025, 0.26} {
		foot.At(0, h*y, 0).With(stone(cream)).Box(j.x*(1-y/3), h*0.05, j.z*(1-y/3))
	}
	marble := foot.With(glaze(j.colour(cream)))
	marble.Lathe(12, vec2{r * 0.66, h * 0.28}, vec2{r * 0.52, h * 0.42}, vec2{r * 0.3, h * 0.6}, vec2{r * 0.4, h * 0.72}, vec2{r * 0.32, h * 0.77}, vec2{r * 0.1, h * 0.8})
	marble.At(0, h*0.85, 0).Capsule(h*0.062, 0)
	marble.At(0, h*0.885, -h*0.06).Capsule(h*0.032, 0)
	foot.At(0, h*0.86, 0).With(brass).Cylinder(h*0.065, h*0.02)
	foot.At(0, h*0.6, 0).With(brass).Cylinder(r*0.33, h*0.02)
	hand := vec3{r * 0.75, h * 0.97, r * 0.6}
	for _, limb := range [...][2]vec3{
		{{r * 0.32, h * 0.74, 0}, {r * 0.66, h * 0.82, r * 0.2}},
		{{r * 0.66, h * 0.82, r * 0.2}, hand},
		{{-r * 0.32, h * 0.74, 0}, {-r * 0.7, h * 0.65, 0}},
		{{-r * 0.7, h * 0.65, 0}, {-r * 0.3, h * 0.59, r * 0.1}},
	} {
		middle, length := spanning(marble, limb[0], limb[1])
		middle.Capsule(h*0.026, length+h*0.05)
	}
	scales := foot.At(hand.Elem()).At(0, -h*0.02, h*0.03).With(brass)
	scales.Box(h*0.22, h*0.012, h*0.012)
	for _, side := range bothWays() {
		pan := scales.At(side*h*0.1, -h*0.15, 0)
		pan.Lathe(10, vec2{0, -h * 0.02}, vec2{h * 0.05, 0}, vec2{0, 0})
		cordage(pan, h*0.003, vec3{-h * 0.045, 0, 0}, vec3{0, h * 0.15, 0}, vec3{h * 0.045, 0, 0})
	}
}

// vault is a ribbed ceiling that runs along Z. It springs from the lower edges of its size.
func (j job) vault(p pen) {
	const staves = 12
	thick, colour := min(0.2, j.x/8, j.y/4), j.colour(sand)
	curve := mesh.Arc(vec2{0, -j.y / 2}, vec2{j.x/2 - thick/2, j.y - thick}, 0, 180, staves)
	bays, each := fit(j.z-2*thick, 3, 16)
	for i, to := range curve[1:] {
		from := curve[i]
		p.With(stone(colour.Scaled(0.8))).Coarsely().Prism(j.z, from, vec2{from[0], j.y / 2}, vec2{to[0], j.y / 2}, to)
		stave, width := spanning(p, from.Vec3(0), to.Vec3(0))
		j.courses(stave.Yaw(-90).At(0, 0, 0.03), j.z, width, stoneLength, max(stoneCourse, width/4), stone(colour))
		for rib := range bays + 1 {
			stave.At(-thick/3, 0, middleOf(rib, bays+1, each)).With(stone(cream)).Shaded(j.vary(0.05)).Box(thick*1.3, width, 2*thick+0.02)
		}
	}
}
