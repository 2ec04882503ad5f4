package kit

import (
	"strings"

	"tumbler/assets/mesh"
)

// domino is ivory if its Text is pips, as "3|5". Else it is one to take, and its Text is its mass.
func (j job) domino(p pen) {
	upper, lower, fixed := strings.Cut(j.Text, "|")
	body, pip := j.colour(ivory), ink
	if !fixed {
		body, pip, upper, lower = j.colour(red), ivory, "5", ""
	}
	p.With(enamel(body)).Box(j.x, j.y, j.z)
	half := min(j.x, j.y/2)
	for _, side := range bothFaces(p) {
		face := side.At(0, 0, j.z/2+0.002)
		face.With(brass).Coarsely().Tile(j.x*0.8, half*0.08)
		pips(face.At(0, j.y/4, 0).With(enamel(pip)), upper, half)
		pips(face.At(0, -j.y/4, 0).With(enamel(pip)), lower, half)
		if !fixed {
			j.label(face.At(0, -j.y/4, 0), half*0.36)
		}
	}
	p.With(enamel(body.Mixed(cobalt, 0.8))).Coarsely().Box(j.x+0.004, j.y+0.004, j.z*0.3) // a line is mostly seen edge on
}

// pips lays out a digit's worth on a square.
func pips(face pen, digit string, width float32) {
	layouts := map[string]string{"1": "4", "2": "08", "3": "048", "4": "0268", "5": "02468", "6": "023568"} // cells of three by three
	for _, cell := range layouts[digit] {
		at := vec2{float32((cell-'0')%3 - 1), float32((cell-'0')/3 - 1)}.Mul(width * 0.26)
		face.Decal(mesh.Arc(at, vec2{width, width}.Mul(0.09), 0, 324, 9)...)
	}
}

// ram is the head of a piston of its size, about its origin, with the rod behind.
func (j job) ram(p pen) {
	const plate = 0.2
	p.At(0, 0, -plate/4).With(brass).Box(j.x*0.96, j.y*0.96, plate/2)
	p.At(0, 0, plate/4-0.01).With(paint(j.Tint)).Box(j.x, j.y, plate/2)
	j.emblem(p.At(0, 0, plate/2-0.012), j.x*0.3)
	p.At(0, 0, -j.z/2-plate/2+0.01).Pitch(90).With(mesh.Finish{Colour: snow, Surface: mesh.Surface{Gloss: 220, Metal: 200}}).Cylinder(j.x*0.16, j.z)
}

// piston is a cylinder along Z, between two plates that rods tie together.
func (j job) piston(p pen) {
	plate := min(0.1, j.z/5)
	p.Pitch(90).With(enamel(spruce)).Cylinder(j.x*0.44, j.z-plate)
	for _, end := range bothWays() {
		p.At(0, 0, end*(j.z-plate)/2).With(iron).Box(j.x, j.y, plate)
		p.At(0, 0, end*(j.z/2-plate*1.4)).With(signal(j.Tint)).Ring(j.x*0.4, j.x*0.47, plate*0.7)
	}
	for i := range 4 {
		side := p.Roll(90 * float32(i))
		side.At(j.x*0.41, j.y*0.41, 0).Pitch(90).With(brass).Rod(j.x*0.04, j.z)
	}
	for _, face := range [...]pen{p.Yaw(90), p.Yaw(-90), p.Pitch(-90)} {
		j.emblem(face.At(0, 0, j.x*0.45), min(j.x, j.z)*0.22)
	}
}

// springs are the tray of a spring pad, and its coils.
func (j job) springs(p pen) {
	const turns, steps = 3, 6
	p.At(0, -j.y*0.4, 0).With(enamel(spruce)).Box(j.x, j.y*0.2, j.z)
	r := min(j.x/8, j.z/8, 0.2)
	var coil []vec3
	for i := range turns*steps + 1 {
		on := mesh.Round(360 * float32(i) / steps).Mul(r)
		coil = append(coil, vec3{on[0], j.y * (0.55*float32(i)/(turns*steps) - 0.3), on[1]})
	}
	eachSide(p, j.x, j.z, func(face pen, width float32) {
		wirework(face.At(width/2-r*1.2, 0, -r*1.2).With(brass), j.y*0.07, coil...)
	})
}

// springPad is the face over springs of its size: a target, with a skirt of bellows that shows as it throws.
func (j job) springPad(p pen) {
	p.At(0, j.y*0.2, 0).With(paint(cobalt.Mixed(ink, 0.5))).Box(j.x, j.y*0.6, j.z) // deep and dark, to be one shape edge on
	r, top, colour := min(j.x, j.z)/2, p.At(0, j.y/2+0.003, 0), enamel(rose.Mixed(red, 0.3))
	if j.Text != "" {
		colour = signal(j.Tint)
		j.emblem(top.At(0, -0.008, 0).Pitch(-90), r*0.3)
	} else {
		top.With(colour).Lathe(24, vec2{r * 0.2, 0}, vec2{0, 0})
	}
	for _, ring := range [...]float32{0.55, 0.88} {
		top.With(colour).Lathe(24, vec2{r * ring, 0}, vec2{r * (ring - 0.17), 0})
	}
	var folds []vec2
	for i := range 7 {
		folds = append(folds, vec2{r * (0.5 + 0.1*float32(i%2)), j.y * (0.7*float32(i)/6 - 0.48)})
	}
	p.With(felt(rose)).Lathe(12, folds...)
}

// belt runs along Z, round a roller at each end.
func (j job) belt(p pen) {
	r := min(j.y, j.z) / 2
	band := p.With(felt(ink.Mixed(cobalt, 0.35)))
	band.Coarsely().Box(j.x*0.98, j.y, j.z-2*r)
	for _, end := range bothWays() {
		roller := band.At(0, 0, end*(j.z/2-r)).Roll(90)
		roller.Cylinder(r, j.x*0.98)
		roller.With(brass).Cylinder(r*0.6, j.x+0.08)
		cheek := p.Yaw(90*end).At(0, 0, j.x/2)
		cheek.With(enamel(spruce)).Box(j.z-2*r, j.y*0.8, 0.04)
		cheek.At(0, 0, 0.022).With(signal(j.Tint)).Coarsely().Tile(max(j.z-4*r, r), j.y*0.25)
		count, each := fit(j.z, 3, 16)
		for i := range count {
			j.emblem(cheek.At(middleOf(i, count, each), 0, 0.025), r*0.9)
		}
	}
}

func (j job) cleat(p pen) { p.Coarsely().With(paint(ginger.Mixed(ivory, 0.4))).Box(j.x*0.94, j.y, j.z) }
