package kit

import "tumbler/assets/mesh"

// checkpoint is a ring that lies on its origin, and lights up.
func (j job) checkpoint(p pen) {
	flat, r := p.At(0, 0.012, 0).Pitch(-90), j.x/2
	ring := p.Mesh().Pen().At(0, 0.02, 0)
	ring.With(brass).Lathe(20, vec2{r, 0}, vec2{r * 0.9, 0})
	lamp := signal(mesh.Colour{0x6c, 0xc8, 0x30}) // which no footing has
	lamp.Surface.Glow = 90
	ring.With(lamp).Lathe(20, vec2{r * 0.86, 0}, vec2{r * 0.76, 0})
	flat.At(0, 0, 0.008).With(lamp).Decal(vec2{0, r * 0.55}, vec2{-r * 0.4, -r * 0.35}, vec2{0, -r * 0.12}, vec2{r * 0.4, -r * 0.35})
}

// plinth holds up an info point's globe, and has a shining "i" on each side.
func (j job) plinth(p pen) {
	p.With(glaze(indigo)).Box(j.x*0.78, j.y, j.z*0.78)
	for _, end := range bothWays() {
		p.At(0, end*j.y*0.44, 0).With(stone(ivory)).Box(j.x, j.y*0.12, j.z)
	}
	p.At(0, j.y/2, 0).With(brass).Lathe(16, vec2{j.x * 0.3, 0}, vec2{j.x * 0.46, j.y * 0.15}, vec2{j.x * 0.4, j.y * 0.15})
	eachSide(p, j.x*0.79, j.z*0.79, func(face pen, width float32) {
		letter := face.With(light(j.colour(flame), 110)).Coarsely()
		letter.At(0, -j.y*0.09, 0).Tile(width*0.16, j.y*0.34)
		letter.At(0, j.y*0.21, 0).Roll(45).Tile(width*0.18, width*0.18)
	})
}

// blot and halo lie on their origin, and show where a hero will land.
func (j job) blot(p pen) {
	p.With(mesh.Finish{}).Pitch(-90).Decal(mesh.Arc(vec2{}, vec2{j.x / 2, j.x / 2}, 0, 342, 19)...)
	backdrop(p)
}

func (j job) halo(p pen) {
	p.Mesh().Pen().With(light(ivory, 90)).Lathe(20, vec2{j.x / 2, 0}, vec2{j.x * 0.43, 0})
	backdrop(p)
}
