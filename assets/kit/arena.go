package kit

import (
	"math"

	"tumbler/assets/mesh"
	"tumbler/assets/swatch"
)

// springTile is an engine-turned plate, whose inlay and sides light up as it glows.
func (j job) springTile(p pen) {
	m, deep := &p.Mesh().Material, float32(0.45)
	if sketched(p, 0.08) {
		deep = 0.2
	}
	m.Flat, m.Shadowless, m.EmissionMap = true, true, swatch.Named("tracery")
	finish := mesh.Finish{Colour: j.colour(delft), Surface: mesh.Surface{Gloss: 130, Glow: 255}}
	rework(p, func() { p.At(0, j.y/2, 0).Pitch(-90).With(finish).Grid(1, 1, j.x, j.z) },
		func(v *mesh.Vertex) { v.UV = vec2{0.5 + v.Position[0]/j.x, 0.5 + v.Position[2]/j.z} })
	const corner = math.Sqrt2 / 2 // of a square, in sides
	// Only so much of a side is ever seen, and all of it would be drawn behind the next tile.
	finish.Colour, deep = ice, min(deep, j.y)
	rework(p, func() { p.Yaw(45).With(finish).Lathe(4, vec2{corner * j.x, j.y/2 - deep}, vec2{corner * j.x, j.y / 2}) },
		func(v *mesh.Vertex) { v.Position[2] *= j.z / j.x })
}

// graduated draws one face of a hoop about Y, from one radius and height to another, with a texture along it.
func graduated(p pen, finish mesh.Finish, sides int, from, to vec2) {
	m, across := p.Mesh(), to.Sub(from)
	repeats := float32(max(int(3*(from[0]+to[0])/max(across.Len(), 1e-6)/1.5), 1))
	for side := range sides {
		first := len(m.Vertices)
		at := func(profile vec2, step int) vec3 {
			on := mesh.Round(-360 * float32(side+step) / float32(sides))
			return vec3{on[0] * profile[0], profile[1], on[1] * profile[0]}
		}
		p.With(finish).Triangle(at(from, 0), at(from, 1), at(to, 1))
		p.With(finish).Triangle(at(from, 0), at(to, 1), at(to, 0))
		places := [...]vec2{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}
		for i := range m.Vertices[first:] {
			m.Vertices[first+i].UV = vec2{(float32(side) + places[i][0]) * repeats / float32(sides), places[i][1]}
		}
	}
}

// hoop is one of an orrery's rings, about Z: graduated within and without, toothed, and set with lamps.
func (j job) hoop(p pen) {
	const lamps, teeth = 12, 48
	r, half, sides := j.x/2, j.z/2, 72
	if sketched(p, r*0.004) {
		sides = 48
	}
	inner, metal := max(r-j.z*0.45, r/2), mesh.Finish{Colour: j.colour(brass.Colour), Surface: mesh.Surface{Gloss: 150, Metal: 60, Emission: 12}}
	p = p.Coarsely()
	p.Mesh().Material.Flat = true
	graduated(p.Pitch(90), metal, sides, vec2{r, -half}, vec2{r, half})
	graduated(p.Pitch(90), metal, sides, vec2{inner, half}, vec2{inner, -half})
	p.Pitch(90).With(metal).Lathe(sides, vec2{inner, -half}, vec2{r, -half})
	p.Pitch(90).With(metal).Lathe(sides, vec2{r, half}, vec2{inner, half})
	for i := range teeth {
		w := min(r*2/teeth, half)
		p.Roll(360*float32(i)/teeth).At(0, r*0.997, 0).With(metal).Lathe(4, vec2{w, 0}, vec2{0, w * 1.7})
	}
	for i := range lamps {
		lamp := p.Roll(360.0/lamps*float32(i)).At(0, -inner, 0)
		lamp.With(metal).Lathe(8, vec2{half * 0.9, 0}, vec2{half * 0.6, half * 0.3})
		lamp.With(light(ice, 130)).Lathe(8, vec2{half * 0.6, half * 0.3}, vec2{0, half * 0.75})
	}
}

// dialRim is a round parapet that is marked off like a clock's face, with a lamp at each hour. Its size is that of its inside.
func (j job) dialRim(p pen) {
	const sides, hours = 60, 12
	r, h := j.x/2, j.y/2
	p = p.Coarsely()
	p.Mesh().Material.Flat = true
	metal := mesh.Finish{Colour: brass.Colour, Surface: mesh.Surface{Gloss: 150, Metal: 60, Emission: 10}}
	graduated(p, metal, sides, vec2{r, h}, vec2{r, -h})
	p.With(light(ice, 90)).Lathe(sides, vec2{r, h + j.y*0.05}, vec2{r, h})
	p.With(enamel(j.colour(blued))).Lathe(sides, vec2{r * 0.5, -h - r*0.3}, vec2{r + j.y, -h - j.y}, vec2{r + j.y, h})
	// The low sun only grazes the coping, so that shines a little.
	graduated(p, light(mesh.Colour{0x78, 0x98, 0xc0}, 26), sides, vec2{r + j.y*0.85, h}, vec2{r, h + j.y*0.05})
	p.With(gilt).Lathe(sides, vec2{r + j.y, h}, vec2{r + j.y*0.93, h + j.y*0.08}, vec2{r + j.y*0.85, h})
	for hour := range hours {
		w, tall := j.y*0.42, j.y*(1.5+float32(min(hour%3, 1))*-0.7)
		post := p.Yaw(360.0/hours*float32(hour)).At(0, h, -r-j.y*0.55)
		post.With(light(j.colour(blued).Scaled(1.8), 22)).Lathe(6, vec2{w * 1.2, 0}, vec2{w * 0.7, tall * 0.25}, vec2{w * 0.45, tall})
		post.With(metal).Lathe(6, vec2{w * 0.45, tall}, vec2{w * 0.95, tall + w*0.4}, vec2{0, tall + w*0.4})
		post.With(light(ice, 130)).Lathe(6, vec2{w * 0.35, tall + w*0.4}, vec2{w * 0.6, tall + w*1.1}, vec2{0, tall + w*2.6})
	}
}

// core is a globe of glass, ribbed with light round a white heart, so that its far side shows through its near side.
func (j job) core(p pen) {
	const ribs = 6
	r, colour := j.x/2, j.colour(ice)
	sketched(p, r*0.01)
	p = p.Mesh().Pen()
	p.Mesh().Material = mesh.Material{EmissionMap: swatch.Named("tracery"), Clearness: 0.6, Shadowless: true}
	// It only mirrors, or its own light would whiten its inside.
	glass := mesh.Finish{Colour: colour, Surface: mesh.Surface{Gloss: 255, Metal: 255, Emission: 12, Glow: 255}}
	p.With(mesh.Finish{Colour: chalk, Surface: glass.Surface}).Lathe(12, mesh.Arc(vec2{}, vec2{r * 0.3, r * 0.3}, -90, 90, 8)...)
	const around, up = 4 * ribs, 16
	rework(p, func() { p.With(glass).Grid(around, up, 1.0/around, 1.0/up) }, func(v *mesh.Vertex) {
		u, w := v.Position[0], v.Position[1]
		round, rise := mesh.Round(360*u), mesh.Round(180*w)
		v.Normal = vec3{round[1] * rise[0], rise[1], round[0] * rise[0]}
		v.Position, v.UV = v.Normal.Mul(r), vec2{u * ribs, w*ribs/2 + 0.5}
	})
}

// satellite is a pearl in a brass cog.
func (j job) satellite(p pen) {
	r := j.x / 2
	p.With(mesh.Finish{Colour: j.colour(cream), Surface: mesh.Surface{Gloss: 200, Emission: 70, Glow: 100}}).Capsule(r*0.62, 0)
	j.z = r * 0.16
	j.toothed(p.Pitch(65).Coarsely().With(gilt), r*1.25, 12, r*0.5)
}

// skittle is turned wood, for knocking over.
func (j job) skittle(p pen) {
	r, foot := j.x/2, p.At(0, -j.y/2, 0)
	turn := func(finish mesh.Finish, profile ...vec2) {
		foot.With(finish).Lathe(12, enlarged(profile, r, j.y)...)
	}
	turn(brass, vec2{0, 0}, vec2{1, 0}, vec2{1, 0.06}, vec2{0.8, 0.08})
	turn(enamel(cream), vec2{0.8, 0.08}, vec2{1, 0.24}, vec2{0.94, 0.4}, vec2{0.6, 0.58})
	turn(lacquer(j.colour(teal)), vec2{0.6, 0.58}, vec2{0.46, 0.66}, vec2{0.46, 0.72})
	turn(enamel(cream), vec2{0.46, 0.72}, vec2{0.72, 0.83}, vec2{0.68, 0.93}, vec2{0.36, 1}, vec2{0, 1})
}

// wheelwork is a great cog as it is seen from afar: flat, and without a shadow.
func (j job) wheelwork(p pen) {
	const teeth, spokes = 24, 6
	r, face := j.x/2, p.With(mesh.Finish{Colour: j.colour(blued)})
	for _, side := range [...]pen{face, face.Yaw(180)} {
		for i := range teeth {
			tooth, next := side.Roll(360.0/teeth*float32(i)), mesh.Round(90+360.0/teeth)
			tooth.Decal(vec2{0, r * 0.72}, vec2{0, r * 0.89}, next.Mul(r*0.89), next.Mul(r*0.72))
			tooth.Decal(vec2{r * 0.07, r * 0.87}, vec2{r * 0.035, r}, vec2{-r * 0.035, r}, vec2{-r * 0.07, r * 0.87})
			if i%(teeth/spokes) == 0 {
				tooth.Decal(vec2{r * 0.08, 0}, vec2{r * 0.035, r * 0.74}, vec2{-r * 0.035, r * 0.74}, vec2{-r * 0.08, 0})
			}
		}
		side.Decal(mesh.Arc(vec2{}, vec2{r * 0.2, r * 0.2}, 0, 330, 11)...)
	}
	backdrop(p)
}

// belfry is a clock tower as it is seen from afar, with its faces lit.
func (j job) belfry(p pen) {
	w, top := j.x/2, p.At(0, j.y/2, 0).Coarsely().With(mesh.Finish{Colour: j.colour(blued)})
	const corner = 1.41 // of a square, in half widths
	profile := []vec2{{1.05, -max(j.y/w, 9)}, {0.72, -7}, {1, -6.6}, {1, -4.6}, {1.15, -4.5}, {0.5, -3.3}, {0.45, -2.5}, {0.6, -2.4}, {0.12, -1.4}, {0, 0}}
	for i := range profile {
		profile[i] = vec2{profile[i][0] * corner * w, profile[i][1] * w}
	}
	top.Yaw(45).Lathe(4, profile...)
	eachSide(top.At(0, -5.6*w, 0), j.x*1.02, j.x*1.02, func(face pen, _ float32) {
		face.With(light(flame, 70)).Decal(mesh.Arc(vec2{}, vec2{w * 0.72, w * 0.72}, 0, 337.5, 15)...)
		for _, length := range [...]float32{0.42, 0.62} {
			face.At(0, 0, w*0.03).Roll(j.stray(180)).Decal(vec2{w * 0.08, -w * 0.1}, vec2{0, w * length}, vec2{-w * 0.08, -w * 0.1})
		}
	})
	backdrop(p)
}
