package kit

import "tumbler/assets/mesh"

// This file is a harbour's landmarks and dressing. Each stands on the bottom of its size.

// cupola is a blue dome on a white drum, which stands on the pen and is 1.7 radii high.
func cupola(p pen, r float32, colour mesh.Colour) {
	p.With(matt(limewash)).Lathe(14, vec2{r, 0}, vec2{r, r * 0.4}, vec2{r * 1.06, r * 0.42}, vec2{r * 0.95, r * 0.5})
	p.With(enamel(colour)).Lathe(14, mesh.Arc(vec2{0, r * 0.48}, vec2{r * 0.97, r * 0.95}, 0, 90, 5)...)
	p.With(brass).Lathe(5, vec2{r * 0.03, r * 1.4}, vec2{r * 0.09, r * 1.5}, vec2{0, r * 1.7})
	for i := range 7 {
		p.Yaw((float32(i)*2+1)*360/14).At(0, r*0.06, r*1.005).With(matt(azure.Mixed(ink, 0.6))).Decal(roundHeaded(r*0.14, r*0.28)...)
	}
}

// whiteCube is a storey that stands on the pen, with a door in front.
func (j job) whiteCube(p pen, x, y, z float32) {
	p.At(0, y/2, 0).With(matt(j.colour(limewash))).Box(x, y, z)
	p.At(0, y, 0).With(matt(limestone.Mixed(limewash, 0.4))).Box(x*1.03, min(0.16, y/8), z*1.03)
	eachSide(p, x, z, func(face pen, width float32) {
		bays, each := fit(width, 2.4, 4)
		for i := 0; i < bays*int(min(y/2.8, 4)); i++ {
			if across, sill := middleOf(i%bays, bays, each), y-1.6-2.8*float32(i/bays); sill > 2.1 || across*across > 1.2 { // clear of a door
				shuttered(face.At(across, sill, 0))
			}
		}
	})
	p.At(0, 0, z/2+0.07).With(matt(azure)).Decal(roundHeaded(min(1.1, x/3), min(2, y/2))...)
	p.Mesh().Material.Flat = true
}

// villa is one cube set back on another. Its size picks a dome, a barrel roof or a tiled one.
func (j job) villa(p pen) {
	foot, x, z := p.At(0, -j.y/2, 0), j.x*0.62, j.z*0.66
	upper := foot.At(j.stray(1)*(j.x-x)/2, j.y*0.46, (z-j.z)*0.45)
	roof, style := upper.At(0, j.y*0.34, 0), j.dice.IntN(3)
	j.whiteCube(foot, j.x, j.y*0.46, j.z)
	j.whiteCube(upper, x, j.y*0.34, z)
	switch style {
	case 0:
		cupola(roof, min(x*0.42, z*0.42, j.y*0.16), azure)
	case 1:
		roof.With(matt(limewash)).Coarsely().Prism(z, mesh.Arc(vec2{}, vec2{x / 2, j.y * 0.18}, 0, 180, 8)...)
	default:
		roof.With(matt(terracotta)).Coarsely().Prism(z*1.1, vec2{x * 0.56, 0}, vec2{0, j.y * 0.16}, vec2{-x * 0.56, 0})
	}
}

// chapel has a great dome, and a gable with a bell over its door.
func (j job) chapel(p pen) {
	foot, r := p.At(0, -j.y/2, 0), min(j.x*0.42, j.z*0.42, j.y*0.3)
	walls := j.y - 1.7*r
	j.sized(j.x, walls, j.z).whiteCube(foot, j.x, walls, j.z)
	cupola(foot.At(0, walls, -j.z*0.05), r, j.colour(azure))
	gable := foot.At(0, walls+r*0.4, j.z*0.46)
	j.sized(r*0.6, r*0.8, j.z*0.07).bay(gable, limewash, limewash)
	gable.With(brass).Lathe(8, vec2{r * 0.15, -r * 0.1}, vec2{r * 0.09, 0}, vec2{r * 0.07, r * 0.16}, vec2{0, r * 0.26})
}

// lighthouse is banded, under a gallery and a lit lantern.
func (j job) lighthouse(p pen) {
	const bands, sides = 5, 14
	foot, r, shaft := p.At(0, -j.y/2, 0), j.x/2, j.y*0.74
	girth := func(band int) vec2 { return vec2{r * (1 - 0.4*float32(band)/bands), shaft * float32(band) / bands} }
	for i := range bands {
		foot.With(matt([...]mesh.Colour{limewash, j.colour(terracotta)}[i%2])).Lathe(sides, girth(i), girth(i+1))
		foot.Yaw(70*float32(i)).At(0, girth(i)[1]+shaft*0.05, girth(i)[0]*0.985).With(matt(azure)).Coarsely().Prism(r*0.06, roundHeaded(r*0.2, shaft*0.08)...)
	}
	gallery := foot.At(0, shaft, 0)
	gallery.With(matt(limewash)).Lathe(sides, vec2{r * 0.6, -j.y * 0.03}, vec2{r * 0.9, 0}, vec2{r * 0.9, j.y * 0.035}, vec2{0, j.y * 0.035})
	gallery.With(light(flame, 150)).Lathe(8, vec2{r * 0.42, 0}, vec2{r * 0.42, j.y * 0.14})
	for i := range 8 {
		gallery.Yaw(45*float32(i)).At(r*0.44, j.y*0.07, 0).With(matt(azure)).Coarsely().Box(r*0.06, j.y*0.14, r*0.06)
	}
	gallery.With(enamel(azure)).Lathe(sides, vec2{0, j.y * 0.14}, vec2{r * 0.62, j.y * 0.14}, vec2{r * 0.4, j.y * 0.19}, vec2{r * 0.06, j.y * 0.22}, vec2{0, j.y * 0.26})
	p.Mesh().Material.Flat = true
}

// windtower catches the breeze in tall slots, with poles through them and a pennant above.
func (j job) windtower(p pen) {
	foot, shaft, head := p.At(0, -j.y/2, 0), j.y*0.56, j.y*0.26
	j.whiteCube(foot, j.x*0.88, shaft, j.z*0.88)
	vents := foot.At(0, shaft+head/2, 0)
	vents.With(matt(j.colour(limewash))).Box(j.x, head, j.z)
	vents.At(0, head/2, 0).With(matt(terracotta)).Box(j.x*1.1, head*0.08, j.z*1.1)
	eachSide(vents, j.x, j.z, func(face pen, width float32) {
		for i := range 3 {
			slot := face.At(middleOf(i, 3, width*0.28), -head*0.36, 0.02)
			slot.With(matt(azure.Mixed(ink, 0.6))).Decal(roundHeaded(width*0.17, head*0.74)...)
			slot.At(0, -head*0.06, 0).With(matt(oak)).Coarsely().Box(width*0.035, width*0.035, width*0.3)
		}
	})
	pennant(vents.At(0, head/2, 0), j.y*0.18, azure)
}

// aqueduct is small arches on great ones, along its longer side, with water on top.
func (j job) aqueduct(p pen) {
	j, p = j.lengthwise(p)
	bays, each := fit(j.x, j.y*0.5, 10)
	colour, upper := j.colour(limestone), j.sized(each/2, j.y*0.27, j.z*0.8)
	upper.sketch = sketched(p, each*0.03)
	for i := range bays {
		j.sized(each, j.y*0.68, j.z).bay(p.At(middleOf(i, bays, each), -j.y*0.16, 0), colour, terracotta)
	}
	for i := range 2 * bays {
		upper.bay(p.At(middleOf(i, 2*bays, each/2), j.y*0.315, 0).Coarsely(), colour, colour)
	}
	p.At(0, j.y*0.47, 0).With(matt(limewash)).Box(j.x, j.y*0.05, j.z)
	p.At(0, j.y*0.49, 0).With(enamel(lagoon)).Coarsely().Box(j.x*0.999, j.y*0.02, j.z*0.6)
}

// skerry is an island with a white village on it, to be seen from afar.
func (j job) skerry(p pen) {
	const houses = 26
	height := func(out float32) float32 { return j.y * (0.8*(1-out*out) - 0.5) }
	rework(p, func() {
		p.With(matt(limestone)).Lathe(16, vec2{0.5, -j.y * 0.55}, vec2{0.44, height(0.88)}, vec2{0.33, height(0.66)}, vec2{0.18, height(0.36)}, vec2{0, height(0)})
	}, func(v *mesh.Vertex) {
		rough := mottle(vec3{v.Position[0] * 19, j.x, v.Position[2] * 19})
		v.Colour = terracotta.Mixed(limestone, 0.6).Mixed(olive, min(max(v.Position[1]/j.y+0.45, 0)*2.4*rough, 1))
		v.Position[0], v.Position[2] = v.Position[0]*j.x*(0.85+0.3*rough), v.Position[2]*j.z*(0.85+0.3*rough)
		v.Normal = vec3{v.Normal[0] * 0.6, 0.8, v.Normal[2] * 0.6}.Normalize()
	})
	for i := range houses {
		out, side := 0.8*float32(i)/houses, min(j.x, j.z)*0.055*j.vary(0.3)
		on := mesh.Round(137.5 * float32(i)).Mul(out / 2)
		house := p.At(on[0]*j.x, height(out), on[1]*j.z).Yaw(j.stray(20))
		house.With(matt(limewash)).Coarsely().Box(side*1.3, side*1.6, side)
		if roof := house.At(0, side*0.8, 0); i%5 == 0 {
			roof.With(matt(azure)).Lathe(6, mesh.Arc(vec2{}, vec2{side / 2, side / 2}, 0, 90, 2)...)
		} else if i%2 == 0 {
			roof.With(matt(terracotta)).Coarsely().Box(side*1.4, side*0.12, side*1.1)
		}
	}
	p.Mesh().Material.Flat = true
}

func (j job) amphora(p pen) {
	r, h, foot := j.x/2, j.y, p.At(0, -j.y/2, 0).With(matt(j.colour(terracotta)))
	foot.Lathe(10, vec2{r * 0.45, 0}, vec2{r * 0.9, h * 0.3}, vec2{r, h * 0.55}, vec2{r * 0.8, h * 0.72}, vec2{r * 0.38, h * 0.84}, vec2{r * 0.52, h}, vec2{0, h * 0.9})
	foot.With(matt(limewash)).Lathe(10, vec2{r * 0.97, h * 0.44}, vec2{r * 1.015, h * 0.55})
	for _, side := range bothWays() {
		cordage(foot, r*0.08, vec3{side * r * 0.4, h * 0.92, 0}, vec3{side * r * 0.85, h * 0.9, 0}, vec3{side * r * 0.85, h * 0.68, 0})
	}
}

func (j job) bollard(p pen) {
	r, h, foot := j.x/2, j.y, p.At(0, -j.y/2, 0)
	foot.With(enamel(j.colour(azure))).Lathe(10, vec2{r, 0}, vec2{r * 0.65, h * 0.15}, vec2{r * 0.6, h * 0.7}, vec2{r, h * 0.8}, vec2{r * 0.8, h * 0.95}, vec2{0, h})
	foot.With(matt(ochre)).Lathe(10, vec2{r * 0.6, h * 0.25}, vec2{r * 0.82, h * 0.32}, vec2{r * 0.82, h * 0.46}, vec2{r * 0.6, h * 0.53})
}

func (j job) cypress(p pen) {
	r, h, foot := j.x/2, j.y, p.At(0, -j.y/2, 0)
	foot.With(matt(oak)).Lathe(5, vec2{r * 0.22, 0}, vec2{r * 0.16, h * 0.15})
	for i, girth := range [...]float32{1, 0.92, 0.7, 0.42} {
		tuft := foot.At(j.stray(r/8), h*(0.08+0.18*float32(i)), j.stray(r/8)).Yaw(j.stray(90)).With(matt(j.colour(olive))).Shaded(0.75 + 0.08*float32(i))
		tuft.Lathe(7, vec2{0, 0}, vec2{r * girth * 0.8, h * 0.04}, vec2{r * girth, h * 0.14}, vec2{r * girth * 0.6, h * 0.28}, vec2{0, h * 0.38})
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.025 * (at[1] + h/2) })
}

// bougainvillea tumbles from the top of its size, down a wall behind it.
func (j job) bougainvillea(p pen) {
	clumps, _ := fit(j.x*j.y, 0.06, 160)
	for range clumps {
		down := j.dice.Float32() * j.dice.Float32()
		colour, r := [...]mesh.Colour{j.colour(magenta), j.colour(magenta), olive}[j.dice.IntN(3)], min(j.z*0.55, 0.24)*j.vary(0.3)*(1-down/2)
		clump := p.At(j.stray(j.x/2)*(1-0.7*down), j.y*(0.5-down), j.stray(j.z/4)).Yaw(j.stray(90)).Roll(j.stray(40))
		clump.With(matt(colour)).Shaded(j.vary(0.16)).Lathe(5, vec2{0, -r * 0.8}, vec2{r, 0}, vec2{0, r * 0.8})
	}
	p.Mesh().Loosen(func(at vec3) float32 { return 0.04 * (j.y/2 - at[1]) })
}
