package kit

import (
	qrcode "github.com/skip2/go-qrcode"

	"tumbler/assets/mesh"
)

// tumbler is a lock's dial, with a window that lights up for a digit.
func (j job) tumbler(p pen) {
	p.With(iron).Box(j.x, j.y, j.z)
	window := p.At(0, j.y*0.1, j.z/2)
	window.Pitch(90).With(luminous(cream)).Cylinder(j.x*0.34, 0.02)
	stamp(window.At(0, 0, 0.011).With(enamel(ink)), j.Text, j.x*0.5, j.x*0.48)
	p.At(0, j.y*0.5+0.02, j.z*0.3).With(signal(flame.Scaled(0.7))).Prism(0.04, vec2{-0.05, 0.07}, vec2{0, 0}, vec2{0.05, 0.07})
}

// bezel is the left half of the rim of a dial of its size, and its glyph.
func (j job) bezel(p pen) {
	if j.halfRim(p, 90); j.Text != "" && j.Text != "circle" {
		p.At(0, -j.y*0.36, j.z/2).With(luminous(j.Tint)).Prism(0.02, glyph(j.Text, j.x*0.13)...)
	}
}

func (j job) bezelRight(p pen) { j.halfRim(p, -90) }

// halfRim comes with its half of a circle glyph, which is the rim in small.
func (j job) halfRim(p pen, from float32) {
	const steps = 8
	p = p.With(luminous(j.Tint)).Coarsely()
	for i := range steps {
		a, b := mesh.Round(from+180*float32(i)/steps).Mul(j.x), mesh.Round(from+180*float32(i+1)/steps).Mul(j.x)
		p.At(0, j.y*0.1, j.z/2).Prism(0.05, a.Mul(0.33), a.Mul(0.47), b.Mul(0.47), b.Mul(0.33))
		if j.Text == "circle" {
			p.At(0, -j.y*0.36, j.z/2).Prism(0.02, a.Mul(0.08), a.Mul(0.14), b.Mul(0.14), b.Mul(0.08))
		}
	}
}

func (j job) handle(p pen) {
	p.With(iron).Box(j.x, j.y, j.z)
	p = p.At(0, 0, j.z/2+0.04).With(brass)
	p.Pitch(90).Cylinder(j.x*0.16, 0.1)
	p.At(0, 0, 0.04).Roll(30).Capsule(j.x*0.09, j.y*0.8)
}

// slip and spill are the square and the round bars of an anamorph, and knop is a ball among them.
func (j job) slip(p pen) { p.Coarsely().With(luminous(j.Tint)).Box(j.x, j.y, j.z) }

func (j job) spill(p pen) {
	p.With(luminous(j.Tint)).Lathe(20, vec2{0, -j.y / 2}, vec2{j.x / 2, -j.y / 2}, vec2{j.x / 2, j.y / 2}, vec2{0, j.y / 2})
}
func (j job) knop(p pen) { p.With(luminous(j.Tint)).Capsule(j.x/2, 0) }

func (j job) thread(p pen) { p.Coarsely().With(felt(ink)).Rod(j.x/2, j.y) }

// qr is a card with a code on its front, and the margin that scanners need.
func (j job) qr(p pen) {
	p.With(luminous(mesh.Colour{0xf4, 0xf0, 0xe6})).Box(j.x, j.y, j.z)
	corners(func(x, y float32) {
		p.At(x*j.x*0.47, y*j.y*0.47, j.z/2).Pitch(90).With(iron).Lathe(6, vec2{j.x * 0.016, 0}, vec2{0, j.x * 0.01})
	})
	code, err := qrcode.New(j.Text, qrcode.Highest)
	if err != nil { // there is no text, or far too much
		return
	}
	rows := code.Bitmap()
	side, face := j.x/float32(len(rows)), p.At(-j.x/2, j.y/2, j.z/2+0.002).With(luminous(j.Tint))
	for y, row := range rows {
		top, bottom, from := -side*float32(y), -side*float32(y+1), 0
		for x, dark := range row { // a run is one strip, and the margin ends the last
			if left, right := side*float32(from), side*float32(x); !dark && x > from {
				face.Decal(vec2{left, bottom}, vec2{right, bottom}, vec2{right, top}, vec2{left, top})
			}
			if !dark {
				from = x + 1
			}
		}
	}
}

// reader has the corner marks of a QR code round each of its screens, and a lens on top.
func (j job) reader(p pen) {
	p.At(0, -j.y*0.06, 0).With(paint(red.Scaled(0.8))).Box(j.x, j.y*0.88, j.z)
	top := p.At(0, j.y*0.38, 0).With(brass)
	top.Lathe(12, vec2{j.x * 0.36, 0}, vec2{j.x * 0.3, j.y * 0.08}, vec2{0, j.y * 0.08})
	top.At(0, j.y*0.08, 0).With(signal(red)).Capsule(j.x*0.17, 0)
	bent(top, j.x*0.035, mesh.Arc(vec2{}, vec2{j.x * 0.43, j.y * 0.48}, 0, 180, 8))
	eachSide(p.At(0, -j.y*0.06, 0), j.x, j.z, func(face pen, width float32) {
		face.At(width/2-0.008, 0, -0.008).With(brass).Cylinder(width*0.06, j.y*0.89)
		face.With(luminous(cream)).Box(width*0.74, width*0.66, 0.008)
		for _, corner := range [...]vec2{{-1, 1}, {1, 1}, {-1, -1}} {
			for i, colour := range [...]mesh.Colour{red, cream, red} {
				mark := width * (0.15 - 0.048*float32(i))
				face.Coarsely().At(corner[0]*width*0.27, corner[1]*width*0.23, 0).With(luminous(colour)).Box(mark, mark, 0.01+0.002*float32(i))
			}
		}
	})
}

// screens are the digit on each side of a reader of their size.
func (j job) screens(p pen) {
	eachSide(p.At(0, -j.y*0.06, 0), j.x+0.01, j.z+0.01, func(face pen, width float32) {
		stamp(face.With(luminous(j.Tint)), j.Text, width*0.44, width*0.44)
	})
}

func (j job) glasses(p pen) {
	r := j.y / 2
	for _, side := range bothWays() {
		lens := p.At(side*(j.x/2-r), 0, j.z/2)
		lens.With(brass).Ring(r*0.8, r, 0.015)
		lens.Pitch(90).With(light(j.Tint, 90)).Cylinder(r*0.85, 0.006)
		rod(p.With(brass), 0.005, vec3{side * j.x / 2, 0, j.z / 2}, vec3{side * j.x * 0.42, -r, -j.z / 2})
	}
	p.At(0, r*0.3, j.z/2).With(brass).Box(max(j.x-3.6*r, 0.001), 0.012, 0.012)
}

// numeral is outlined, so that it stands out from whatever is behind it.
func (j job) numeral(p pen) {
	const advance, longest = 1.6, 25
	scale, text := j.y/2.5, []rune(j.Text)
	for place, character := range text[:min(len(text), longest)] {
		p := p.At(middleOf(place, len(text), advance*scale), 0, 0)
		for i, finish := range [...]mesh.Finish{luminous(ink), light(j.Tint, 70)} {
			for _, path := range mesh.Strokes(character, 14) {
				stroke(p.At(0, 0, 0.003*float32(i)).With(finish), enlarged(path, scale, scale), scale*(0.23-0.08*float32(i)))
			}
		}
	}
}

// query and alarm hang over a guard's head.
func (j job) query(p pen) {
	p = p.With(light(flame, 110))
	path := append(mesh.Arc(vec2{0, j.y * 0.25}, vec2{j.y * 0.22, j.y * 0.22}, 170, -70, 7), vec2{0, -j.y * 0.15})
	for i := range len(path) - 1 {
		rod(p, j.y*0.07, path[i].Vec3(0), path[i+1].Vec3(0))
	}
	p.At(0, -j.y*0.4, 0).Capsule(j.y*0.09, 0)
}

func (j job) alarm(p pen) {
	p = p.With(light(red, 160))
	p.Lathe(10, vec2{0, -j.y * 0.2}, vec2{j.y * 0.06, -j.y * 0.18}, vec2{j.y * 0.13, j.y * 0.45}, vec2{0, j.y * 0.52})
	p.At(0, -j.y*0.4, 0).Capsule(j.y*0.1, 0)
}
