package kit

import (
	"cmp"

	"tumbler/assets/mesh"
)

// What attacks is hot, against an arena that is cold.
var (
	vermilion  = mesh.Colour{0xe8, 0x3c, 0x1c}
	hot        = mesh.Colour{0xff, 0x7a, 0x24}
	foil       = mesh.Finish{Colour: mesh.Colour{0xff, 0xd0, 0x80}, Surface: mesh.Surface{Gloss: 150, Metal: 50, Emission: 18}}
	pitchBlack = mesh.Finish{Colour: mesh.Colour{0x34, 0x1c, 0x22}, Surface: mesh.Surface{Gloss: 160}}
)

// livery is the paint of the breed that the text names, and of its spawners.
func (j job) livery() mesh.Colour {
	return j.colour(cmp.Or(map[string]mesh.Colour{"wasp": {0xff, 0xd2, 0x1e}, "beetle": {0xd0, 0x2c, 0xb4}}[j.Text], vermilion))
}

// tin is painted plate, which smoulders so that it keeps its colour in any light.
func tin(c mesh.Colour, platesAMetre float32) mesh.Finish {
	return mesh.Finish{Colour: c, Surface: mesh.Surface{Gloss: 160, Emission: 26}, Grain: vec2{platesAMetre, platesAMetre}}
}

// swarmer is a wind-up insect with one great eye, for a flock. Its size is its wingspan, girth and length.
func (j job) swarmer() *mesh.Mesh {
	type detail struct {
		draw       func(pen)
		coarseness float32 // as a share of the girth
	}
	return graded("plating", []detail{{j.insect, 0.18}, {j.gnat, 0.45}, {j.dart, 0}}, func(m *mesh.Mesh, d detail) float32 {
		d.draw(m.Pen())
		return d.coarseness * j.y
	})
}

// trunk turns a profile of shares of the girth and the length about Z.
func (j job) trunk(p pen, finish mesh.Finish, sides int, profile ...vec2) {
	for i := range profile {
		profile[i] = vec2{profile[i][0] * j.y, profile[i][1] * j.z}
	}
	p.Pitch(90).With(finish).Lathe(sides, profile...)
}

func (j job) insect(p pen) {
	const sides = 7
	shell := tin(j.livery(), 1.6/j.z)
	j.trunk(p, light(hot, 150), sides, vec2{0, -0.62}, vec2{0.28, -0.4})
	j.trunk(p, shell, sides, vec2{0.28, -0.4}, vec2{0.52, -0.26}, vec2{0.52, -0.08}, vec2{0.24, 0.06})
	j.trunk(p, pitchBlack, sides, vec2{0.24, 0.06}, vec2{0.44, 0.14})
	j.trunk(p, shell, sides, vec2{0.44, 0.14}, vec2{0.5, 0.28}, vec2{0.38, 0.4})
	j.trunk(p, pitchBlack, sides, vec2{0.38, 0.4}, vec2{0.27, 0.44})
	j.trunk(p, light(hot, 190), sides, vec2{0.27, 0.44}, vec2{0.1, 0.49})
	j.trunk(p, pitchBlack, sides, vec2{0.1, 0.49}, vec2{0, 0.5})
	j.wings(p, 0.2, vec2{0.08, 0.22}, vec2{0.38, 0.27}, vec2{0.5, 0.12}, vec2{0.36, -0.02})
	j.wings(p, 0.05, vec2{0.08, 0.12}, vec2{0.32, -0.06}, vec2{0.35, -0.3}, vec2{0.2, -0.26})
	for _, side := range bothWays() {
		at := func(x, y, z float32) vec3 { return vec3{side * x * j.y, y * j.y, z * j.z} }
		sheet(p.With(foil), at(0.44, -0.1, 0.34), at(0.18, -0.36, 0.34), at(0.22, -0.66, 0.62)) // a jaw
		sheet(p.With(foil), at(0, 0.45, -0.14), at(0.42, 0.72, -0.18), at(0.26, 1.05, -0.18))   // half of the key
	}
}

// gnat is a swarmer from some way off.
func (j job) gnat(p pen) {
	j.trunk(p, tin(j.livery(), 1.6/j.z), 5, vec2{0, -0.6}, vec2{0.56, 0}, vec2{0.28, 0.42})
	j.trunk(p, light(hot, 160), 5, vec2{0.3, 0.42}, vec2{0, 0.5})
	j.wings(p, 0.15, vec2{0.06, 0.25}, vec2{0.5, 0.15}, vec2{0.28, -0.28})
}

// wings are a pair at a height, in shares of the size.
func (j job) wings(p pen, height float32, outline ...vec2) {
	const raised, beat = 0.25, 0.55 // shares of how far out a point is
	const pitched = 0.6             // and of how far forward, so that a wing is seen from ahead
	leaf := foil
	leaf.Grain = vec2{1 / j.z, 1 / j.z}
	for _, side := range bothWays() {
		at := func(i int) vec3 {
			return vec3{side * outline[i][0] * j.x, height*j.y + raised*outline[i][0]*j.x + pitched*(outline[i][1]-0.1)*j.z, outline[i][1] * j.z}
		}
		rework(p, func() {
			for i := 2; i < len(outline); i++ {
				sheet(p.With(leaf), at(0), at(i-1), at(i))
			}
		}, func(v *mesh.Vertex) {
			out := side * v.Position[0]
			v.Sway, v.Colour = beat*max(out-0.08*j.x, 0), j.livery().Mixed(v.Colour, min(1.7*out/j.x, 1))
		})
	}
}

// dart is a swarmer from afar, in four triangles between its eye, its sting and the tips of its wings.
func (j job) dart(p pen) {
	m, shell := p.Mesh(), j.livery()
	corner := func(x, y, z float32, c mesh.Colour, emission uint8) {
		at := vec3{x * j.x, y * j.y, z * j.z}
		m.Vertices = append(m.Vertices, mesh.Vertex{
			Position: at, Normal: vec3{x, y + 0.5, z}.Normalize(), UV: vec2{0.1, 0.2}, Colour: c, Openness: 255,
			Surface: mesh.Surface{Gloss: 100, Emission: emission}, Sway: 0.35 * max(at[0], -at[0]),
		})
	}
	corner(0, 0, 0.55, shell.Mixed(hot, 0.8), 150)
	corner(0, -0.75, -0.45, shell.Scaled(0.45), 20)
	corner(0.4, 0.5, -0.15, shell.Scaled(0.85), 20)
	corner(-0.4, 0.5, -0.15, shell.Scaled(0.85), 20)
	m.Indices = []uint32{0, 2, 3, 0, 1, 2, 0, 3, 1, 1, 3, 2}
}

// spawner is a hive of tin hoops round a furnace, which shows between them and whitens as it glows.
func (j job) spawner(p pen) {
	const hoops, ports = 5, 6
	r := j.x / 2
	sides := 18
	if sketched(p, r*0.05) {
		sides = 10
	}
	girth := func(share float32) vec2 { // from its foot to its top
		on := mesh.Round(-62 + 142*share)
		return vec2{on[0] * r * (1.04 - 0.2*share), on[1] * j.y / 2}
	}
	furnace := mesh.Finish{Colour: hot, Surface: mesh.Surface{Emission: 70, Glow: 255}}
	for hoop := range hoops {
		i := float32(hoop)
		low, middle, high := girth((i+0.09)/hoops), girth((i+0.5)/hoops), girth((i+0.91)/hoops)
		plate := tin(j.livery(), 0.8/r)
		if hoop%2 == 1 {
			plate.Colour, plate.Surface.Emission = pitchBlack.Colour.Scaled(1.6), 0
		}
		p.With(plate).Lathe(sides, low.Mul(0.9), low, middle.Mul(1.05), high, high.Mul(0.9))
		p.With(furnace).Lathe(sides, girth((i-0.12)/hoops).Mul(0.94), girth((i+0.12)/hoops).Mul(0.94))
	}
	foot, top := girth(0), girth(1)
	p.With(furnace).Lathe(sides, vec2{0, foot[1] - r*0.22}, foot.Mul(0.94))
	p.With(gilt).Lathe(sides, top.Mul(0.9), vec2{top[0] * 1.9, top[1] * 0.97}, vec2{r * 0.07, top[1] + r*0.14}, vec2{r * 0.06, top[1] + r*0.5}, vec2{0, top[1] + r*0.55})
	for _, side := range bothWays() {
		p.At(side*r*0.24, top[1]+r*0.46, 0).Coarsely().With(gilt).Ring(r*0.1, r*0.21, r*0.07)
	}
	for i := range ports {
		round := p.Yaw(360.0 / ports * float32(i))
		port := round.At(0, girth(0.5)[1], girth(0.5)[0]).Pitch(82)
		port.With(gilt).Lathe(sides/2+1, vec2{r * 0.25, -r * 0.05}, vec2{r * 0.24, r * 0.12}, vec2{r * 0.17, r * 0.1})
		port.With(mesh.Finish{Colour: hot, Surface: mesh.Surface{Emission: 170, Glow: 255}}).Lathe(sides/2+1, vec2{r * 0.17, r * 0.1}, vec2{0, r * 0.14})
		round.At(0, foot[1], 0).Yaw(30).Coarsely().With(gilt).Prism(r*0.07, vec2{r * 0.4, r * 0.1}, vec2{r * 0.5, -r * 0.25}, vec2{r * 0.42, -r * 0.62}, vec2{r * 0.74, -r * 0.15}, vec2{r * 0.7, r * 0.3})
	}
}
