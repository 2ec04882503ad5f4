package kit

import "tumbler/assets/mesh"

// lock is the great lock, whose face looks along Z. Its pins run in the well between its boss and its rim.
func (j job) lock(p pen) {
	r, front := j.x/2, p.At(0, 0, j.z/2)
	p.With(wood(walnut.Scaled(0.62))).Ring(r*0.86, r, j.z)
	p.At(0, 0, -j.z*0.2).Pitch(90).With(enamel(midnight)).Cylinder(r*0.9, j.z*0.5)
	for _, groove := range [...]float32{0.5, 0.62, 0.74} {
		if line := p.At(0, 0, j.z*0.05).With(brass); p.Coarse() {
			ripple(line.At(0, 0, j.z*0.02), r*groove, r*(groove+0.006), 360, 30)
		} else {
			line.Ring(r*groove, r*(groove+0.006), j.z*0.04)
		}
	}
	front.With(brass).Ring(r*0.975, r*1.02, j.z*0.16)
	front.With(brass).Ring(r*0.835, r*0.875, j.z*0.16)
	for i := range 60 {
		switch mark := front.Roll(6*float32(i)).At(0, r*0.925, 0); {
		case i%5 == 0:
			mark.With(brass).Capsule(r*0.024, 0)
		case p.Coarse():
			mark.At(0, 0, j.z*0.015).With(enamel(cream)).Grid(1, 1, r*0.007, r*0.045)
		default:
			mark.With(enamel(cream)).Box(r*0.007, r*0.045, j.z*0.03)
		}
	}

	boss := front.At(0, 0, -j.z*0.1)
	boss.With(brass).Ring(r*0.33, r*0.39, j.z*0.7)
	boss.Pitch(90).With(enamel(plum.Scaled(0.7))).Cylinder(r*0.34, j.z*0.5)
	for i := range 8 {
		boss.Roll(45*float32(i)+22.5).At(0, r*0.36, j.z*0.35).With(iron).Capsule(r*0.016, 0)
	}
	for i, finish := range [...]mesh.Finish{brass, light(flame, 200)} {
		size, depth := r*(0.135-0.025*float32(i)), j.z*(0.58+0.04*float32(i))
		lit(boss, finish, r*float32(3-2*i), func(layer pen) {
			foot := -r * (0.24 - 0.025*float32(i))
			layer.At(0, r*0.1, 0).Pitch(90).Cylinder(size, depth)
			layer.Prism(depth*0.99, vec2{-size * 0.95, foot}, vec2{size * 0.95, foot}, vec2{size * 0.3, r * 0.08}, vec2{-size * 0.3, r * 0.08})
		})
	}
}

// gem is cut about Z, with its table at the front.
func (j job) gem(p pen) {
	const facets = 7
	points := []vec3{{0, 0, -j.z / 2}}
	for i := range facets {
		girdle, table := mesh.Round(360*float32(i)/facets).Mul(j.x/2), mesh.Round(360*(float32(i)+0.5)/facets).Mul(j.x*0.3)
		points = append(points, girdle.Vec3(j.z*0.15), table.Vec3(j.z*0.38))
	}
	p.With(mesh.Finish{Colour: j.colour(flame), Surface: mesh.Surface{Gloss: 220, Metal: 60, Emission: 50}}).Hull(points)
}

// key stands along Z, about which it turns. It shines a little, so that it is seen in a dark corner.
func (j job) key(p pen) {
	p = p.Pitch(90).With(shining(brass, 24))
	l := j.z
	p.At(0, -l*0.16, 0).Cylinder(l*0.04, l*0.68)
	p.At(0, -l*0.5, 0).Capsule(l*0.05, 0)
	for _, collar := range [...]vec2{{0.13, 0.06}, {0.08, 0.08}, {0.03, 0.06}, {-0.2, 0.055}} { // its height and radius
		p.At(0, collar[0]*l, 0).Cylinder(collar[1]*l, l*0.035)
	}
	jewel := mesh.Finish{Colour: mesh.Colour{0x14, 0xc8, 0xc0}, Surface: mesh.Surface{Gloss: 220, Emission: 90}}
	p.At(0, l*0.3, 0).With(jewel).Capsule(l*0.068, 0)
	for _, lobe := range [...]vec2{{-0.125, 0.24}, {0.125, 0.24}, {0, 0.43}} {
		p.At(lobe[0]*l, lobe[1]*l, 0).Ring(l*0.062, l*0.11, l*0.07)
	}
	for i, bit := range [...]float32{0.2, 0.12, 0.17} {
		p.At(bit*l/2, l*(0.075*float32(i)-0.44), 0).Box(bit*l, l*0.075, l*0.045)
	}
}

// keysign is a board with a key painted on each face, which marks what serves only to reach the key.
func (j job) keysign(p pen) {
	p.With(brass).Box(j.x, j.y, j.z*0.7)
	p.With(paint(midnight)).Box(j.x-j.y*0.12, j.y*0.88, j.z)
	l := min(j.x*0.8, j.y*1.5)
	for _, side := range bothFaces(p) {
		face := side.At(0, 0, j.z/2+0.003).With(light(brass.Colour, 30))
		stroke(face, mesh.Arc(vec2{-l * 0.3, 0}, vec2{l * 0.16, l * 0.16}, 0, 360, 12), l*0.04)
		stroke(face, []vec2{{-l * 0.14, 0}, {l * 0.46, 0}}, l*0.04)
		for _, x := range [...]float32{l * 0.26, l * 0.41} {
			stroke(face, []vec2{{x, 0}, {x, -l * 0.16}}, l*0.04)
		}
	}
}
