package kit

import "tumbler/assets/mesh"

var (
	carrotOrange = mesh.Colour{0xff, 0x74, 0x14}
	deadwood     = mesh.Colour{0xb4, 0x8c, 0x68}
	heartwood    = mesh.Colour{0xff, 0xdc, 0xa0}
)

// carrot stands on its tip. It shines a little, so that it is seen in the shade. One whose text is
// "eaten" is only a token, and is pale all over so that it is never taken for food.
func (j job) carrot(p pen) {
	if j.Text != "eaten" {
		j.rooted(p, j.colour(carrotOrange), 44)
		return
	}
	rework(p, func() { j.rooted(p, chalk, 0) }, func(v *mesh.Vertex) { v.Colour, v.Surface.Emission = mesh.Colour{0xff, 0xe4, 0xd0}, 70 })
}

func (j job) goldenCarrot(p pen) { j.rooted(p, mesh.Colour{0xff, 0xbc, 0x20}, 80) }

func (j job) rooted(p pen, colour mesh.Colour, shine uint8) {
	const fronds, shoulder = 5, 0.1
	s, far := j.y, sketched(p, j.y*0.03)
	skin := mesh.Finish{Colour: colour, Surface: mesh.Surface{Gloss: 90, Emission: shine}, Grain: vec2{1.6 / s, 2.4 / s}}
	profile := []vec2{{0, -0.5}, {0.05, -0.42}, {0.105, -0.22}, {0.14, -0.02}, {0.13, 0.06}, {0.08, shoulder}, {0, shoulder}}
	for i := range profile {
		profile[i] = profile[i].Mul(s)
	}
	p.With(skin).Lathe(9, profile...)
	for i := range fronds {
		green := mesh.Finish{Colour: mesh.Colour{0x40, 0xc0, 0x40}.Scaled(j.vary(0.15)), Surface: mesh.Surface{Emission: 26}}
		frond := p.Yaw(90*float32(i)+j.stray(15)).At(0, s*(shoulder-0.02), 0).Pitch(30 * float32(min(i, 1))).With(green)
		if far {
			frond.Lathe(3, vec2{0, 0}, vec2{s * 0.075, s * 0.28}, vec2{0, s * 0.43})
			continue
		}
		frond.Lathe(4, vec2{s * 0.016, 0}, vec2{s * 0.01, s * 0.26})
		for _, lean := range [...]float32{-48, 0, 48} {
			long := s * (0.22 - 0.0012*max(lean, -lean))
			frond.At(0, s*0.42-long-s*0.0022*max(lean, -lean), 0).Roll(lean).Shaded(j.vary(0.1)).Lathe(4, vec2{0, 0}, vec2{long * 0.22, long * 0.55}, vec2{0, long})
		}
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.16 * (at[1] - s*shoulder) })
}

// bole is a length of trunk along Y, whose bark runs along it, in facets.
func (j job) bole(p pen, sides int, profile ...vec2) {
	const repeats = 2 // of the bark, round it
	m := p.Mesh()
	for side := range sides {
		for i := 1; i < len(profile); i++ {
			var corners [4]vec3
			var uvs [4]vec2
			for k, step := range [...][2]int{{0, -1}, {0, 0}, {1, 0}, {1, -1}} {
				share, on := float32(side+step[0])/float32(sides), profile[i+step[1]]
				way := mesh.Round(360 * share).Mul(on[0])
				corners[k], uvs[k] = vec3{way[0], on[1], way[1]}, vec2{repeats * share, on[1]}
			}
			for _, three := range [...][3]int{{0, 1, 2}, {0, 2, 3}} {
				first := len(m.Vertices)
				p.Triangle(corners[three[0]], corners[three[1]], corners[three[2]])
				for k := range m.Vertices[first:] {
					m.Vertices[first+k].UV = uvs[three[k]]
				}
			}
		}
	}
}

// log lies along Y. Its sawn ends show their rings, and moss and bracket fungus show that it rolls.
func (j job) log(p pen) {
	const sides, rings = 11, 5
	r, h := j.x/2, j.y/2
	weather(p, mesh.Colour{0x78, 0xa8, 0x40}, 1.6, func() {
		j.bole(p.With(mesh.Finish{Colour: j.colour(deadwood)}), sides, vec2{r * 0.9, -h}, vec2{r * 1.04, -h * 0.95}, vec2{r, -h * 0.4}, vec2{r * 1.03, 0}, vec2{r, h * 0.5}, vec2{r * 1.04, h * 0.95}, vec2{r * 0.9, h})
	})
	for _, end := range bothWays() {
		face := p.Roll(90-90*end).At(0, h, 0)
		for i := range rings {
			face.With(light(heartwood.Scaled(1-0.2*float32(i%2)), 16)).Lathe(sides, vec2{r * 0.93 * float32(i+1) / rings, 0}, vec2{r * 0.93 * float32(i) / rings, 0})
		}
	}
	for i := range 6 {
		knot := p.Yaw(50*float32(i/3)+j.stray(14)-25).At(r*0.95, h*(float32(i/3)*1.1-0.7+0.13*float32(i%3)), 0).Roll(-90)
		knot.With(light(mesh.Colour{0xff, 0xc0, 0x70}, 22)).Lathe(7, vec2{r * 0.08, 0}, vec2{r * 0.24 * j.vary(0.25), r * 0.1}, vec2{0, r * 0.2})
	}
}

// nest is a bowl of twigs, in the fork at the top of a dead branch.
func (j job) nest(p pen) {
	r, h, bare := j.x/2, j.y/2, p.With(mesh.Finish{Colour: j.colour(deadwood.Mixed(chalk, 0.35))})
	j.bole(bare, 7, vec2{0, -h}, vec2{r * 0.46, -h}, vec2{r * 0.4, -h * 0.8}, vec2{r * 0.34, 0}, vec2{r * 0.3, h * 0.6}, vec2{r * 0.4, h * 0.85})
	for i := range 5 {
		stub := bare.Yaw(137*float32(i)).At(0, h*min(0.3*float32(i)-0.15, 0.6), 0).Roll(-38)
		j.bole(stub, 5, vec2{r * 0.19, 0}, vec2{r * 0.11, r * 1.2}, vec2{0, r * 1.5})
	}
	bowl := p.At(0, h-r*0.5, 0).With(timber(hay))
	bowl.Lathe(10, vec2{r * 0.3, 0}, vec2{r * 0.8, r * 0.14}, vec2{r * 0.95, r * 0.45}, vec2{r * 0.75, r * 0.5}, vec2{0, r * 0.3})
	for i := 0; i < 26 && !p.Coarse(); i++ {
		twig := bowl.Yaw(137.5*float32(i)).At(r*(0.74+0.008*float32(i)), r*(0.12+0.016*float32(i)), 0).Pitch(90 + j.stray(16))
		twig.Shaded(j.vary(0.25)).Lathe(3, vec2{r * 0.05, -r * 0.55}, vec2{r * 0.03, r * 0.55})
	}
}
