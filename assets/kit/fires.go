package kit

import "tumbler/assets/mesh"

// gutted is what a fire has left of a roof, along its longer side.
func (j job) gutted(p pen) {
	j, p = j.lengthwise(p)
	pairs, each := fit(j.x, 1.3, 24)
	thick := min(0.3, j.y/8)
	rework(p, func() {
		char := p.With(wood(soot))
		for i := range 2 * pairs {
			foot, reach := vec3{middleOf(i/2, pairs, each), -j.y / 2, float32(i%2*2-1) * j.z / 2}, min(j.vary(0.7)+0.1, 1)
			spar(char, foot, vec3{foot[0] + j.stray(0.2), foot[1] + j.y*reach, foot[2] * (1 - reach)}, thick)
		}
		spar(char, vec3{-j.x / 2, j.y / 2, 0}, vec3{j.x * 0.2, j.y / 2, 0}, thick)
		spar(char, vec3{j.x * 0.2, j.y / 2, 0}, vec3{j.x * 0.45, -j.y / 2, j.z * 0.1}, thick)
	}, func(v *mesh.Vertex) {
		if v.Position[1] < -j.y*0.3 {
			v.Colour, v.Surface.Emission = ember.Mixed(soot, 0.3), 70
		}
	})
	p.At(0, 0.05-j.y/2, 0).Pitch(-90).With(light(ember, 80)).Coarsely().Tile(j.x*0.96, j.z*0.9)
}

// flames is one tongue of a fire, white hot at its root. A scene draws many, each rising in its turn.
func (j job) flames(p pen) {
	sides, profile := 5, []vec2{{0.12, 0}, {0.5, 0.2}, {0.4, 0.44}, {0.15, 0.72}, {0, 1}}
	if sketched(p, 0.03) {
		sides, profile = 3, []vec2{{0.2, 0}, {0.62, 0.24}, {0.3, 0.6}, {0, 1}}
	}
	p = p.Mesh().Pen() // it is drawn small and then stretched, which would magnify what a coarse pen drops
	heat := [...]mesh.Colour{{0xff, 0xe0, 0x78}, {0xff, 0xb0, 0x30}, j.colour(ember), {0xe8, 0x34, 0x10}, {0xb0, 0x1c, 0x10}}
	p.Lathe(sides, profile...)
	for v := range vertices(p) {
		up := v.Position[1]
		v.Colour, v.Surface = heat[min(int(up*4+0.5), len(heat)-1)], mesh.Surface{Emission: uint8(140 - 45*up)}
		v.Position = vec3{(v.Position[0] + 0.3*up*mesh.Round(330 * up)[1]) * j.x, (up - 0.5) * j.y, v.Position[2] * j.z}
	}
	backdrop(p)
}

// brazier is a bowl of coals on a stem. It has no flames of its own.
func (j job) brazier(p pen) {
	r, h, foot := j.x/2, j.y, p.At(0, -j.y/2, 0)
	foot.With(stone(ivory)).Lathe(8, vec2{r * 0.8, 0}, vec2{r * 0.8, h * 0.1}, vec2{r * 0.4, h * 0.2}, vec2{r * 0.3, h * 0.62}, vec2{r * 0.45, h * 0.68})
	foot.With(brass).Lathe(10, vec2{r * 0.3, h * 0.66}, vec2{r * 0.85, h * 0.82}, vec2{r, h}, vec2{r * 0.86, h})
	foot.With(light(ember, 110)).Lathe(10, vec2{r * 0.88, h * 0.97}, vec2{0, h})
}
