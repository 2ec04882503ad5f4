package kit

import (
	"math"

	"tumbler/assets/mesh"
)

// bloom is one flower of a drift.
type bloom struct {
	foot, head  vec3
	radius      float32
	colour      mesh.Colour
	tilt, round float32 // degrees
}

// wildflowers are a round drift. Red ones are poppies, blue ones lupins and the rest daisies.
func (j job) wildflowers() *mesh.Mesh {
	type detail struct {
		draw       func(bloom, pen)
		oneIn      int
		coarseness float32 // of the next, as a share of the height
	}
	count, _ := fit(j.x*j.z, 0.11, 160)
	blooms := make([]bloom, count)
	for i := range blooms {
		on := mesh.Round(137.5*float32(i) + j.stray(25)).Mul(float32(math.Sqrt((float64(i)+0.5)/float64(count))) / 2)
		foot, own := vec3{on[0] * j.x, -j.y / 2, on[1] * j.z}, [...]mesh.Colour{{0xf0, 0x48, 0x30}, chalk, {0x88, 0x78, 0xe0}, chalk, {0xff, 0xd0, 0x40}}[i%5]
		blooms[i] = bloom{
			foot, foot.Add(vec3{j.stray(0.15), 0.9 * j.vary(0.17), j.stray(0.15)}.Mul(j.y)),
			j.y * 0.115 * j.vary(0.2), j.colour(own).Scaled(j.vary(0.07)), 38 * j.vary(0.6), j.stray(180),
		}
	}
	drift := graded("", []detail{{bloom.petalled, 1, 0.055}, {bloom.plain, 1, 0.18}, {bloom.fleck, 2, 0}}, func(m *mesh.Mesh, d detail) float32 {
		for i := 0; i < count; i += d.oneIn {
			d.draw(blooms[i], m.Pen())
		}
		for i := range m.Vertices { // petals are so thin that both sides are lit alike
			m.Vertices[i].Normal = unit(m.Vertices[i].Normal.Add(vec3{0, 3, 0}))
		}
		m.Loosen(func(at vec3) float32 { return 0.3 * (at[1] + j.y/2) * (at[1] + j.y/2) / j.y })
		return d.coarseness * j.y
	})
	drift.Material.Shadowless = true
	return drift
}

func (b bloom) poppy() bool { return b.colour[0]/2 > max(b.colour[1], b.colour[2]) }

func (b bloom) lupin() bool {
	return int(b.colour[2]) > int(b.colour[1])+24 && b.colour[2] > b.colour[0]
}

func (b bloom) face(p pen) pen {
	if p = p.At(b.head.Elem()).Yaw(b.round).With(mesh.Finish{Colour: b.colour}); b.lupin() {
		return p.Pitch(b.tilt / 5)
	}
	return p.Pitch(b.tilt)
}

// stalk is a thin spike that stands on its point, so that it shows from every side. It goes on below, for slopes.
func (b bloom) stalk(p pen) {
	middle, length := spanning(p.With(mesh.Finish{Colour: leaf.Scaled(0.8)}), b.foot, b.head)
	middle.Lathe(3, vec2{0, -length}, vec2{b.radius * 0.11, length / 2})
}

func (b bloom) petalled(p pen) {
	b.stalk(p)
	r, face := b.radius, b.face(p)
	for i := range 2 {
		at := p.At(between(b.foot, b.head, 0.3+0.2*float32(i)).Elem()).Yaw(b.round + 160*float32(i)).With(mesh.Finish{Colour: leaf})
		sheet(at, vec3{}, vec3{r * 0.5, r * 0.8, r}, vec3{0, r * 1.7, r * 1.9})
	}
	switch {
	case b.lupin():
		for whorl := range 6 {
			up := float32(whorl) / 6
			face.At(0, r*(4*up-2.2), 0).Yaw(36*float32(whorl)).With(mesh.Finish{Colour: b.colour.Mixed(chalk, 0.6*up*up)}).
				Lathe(5, vec2{0, -r * 0.25}, vec2{r * 0.66 * (1 - 0.75*up), 0}, vec2{0, r * 0.9})
		}
	case b.poppy():
		for i := range 5 {
			petal, left, right := face.Yaw(72*float32(i)).Shaded(1-0.1*float32(i%2)), vec3{-r * 0.72, r * 0.42, r * 0.66}, vec3{r * 0.72, r * 0.5, r * 0.66}
			sheet(petal, vec3{}, left, vec3{0, r * 0.62, r * 1.1})
			sheet(petal, vec3{}, right, vec3{0, r * 0.62, r * 1.1})
		}
		face.With(mesh.Finish{Colour: ink}).Lathe(5, vec2{r * 0.3, r * 0.2}, vec2{0, r * 0.4})
	default:
		for i := range 9 {
			sheet(face.Yaw(40*float32(i)), vec3{}, vec3{-r * 0.25, r * 0.15, r}, vec3{r * 0.25, r * 0.15, r})
		}
		face.With(mesh.Finish{Colour: mesh.Colour{0xf8, 0xb8, 0x28}}).Lathe(6, vec2{r * 0.36, r * 0.06}, vec2{0, r * 0.3})
	}
}

func (b bloom) plain(p pen) {
	b.stalk(p)
	if r := b.radius; b.lupin() {
		b.face(p).Lathe(3, vec2{0, -r * 2.6}, vec2{r * 0.75, -r * 2}, vec2{0, r * 2})
	} else {
		b.face(p).Lathe(5, vec2{0, -r * 0.2}, vec2{r, r * 0.35}, vec2{0, r * 0.5})
	}
}

// fleck is a spot of colour, large enough to stand for two.
func (b bloom) fleck(p pen) {
	spike := vec2{b.radius * 1.5, b.radius * 0.9}
	if b.lupin() {
		spike = vec2{b.radius * 1.1, b.radius * 2.2}
	}
	b.face(p).Lathe(3, vec2{spike[0], -spike[1]}, vec2{0, spike[1]})
}
