package kit

import "tumbler/assets/mesh"

// panes are round-headed, in a frame along the longer side. Only glints show the glass, so that it veils nothing.
func (j job) panes(p pen) {
	const steps = 10
	j, p = j.lengthwise(p)
	p = p.Coarsely().With(lime(j.colour(cream)))
	post, sill := min(0.1, j.x/8, j.y/8), j.y*0.08
	bays, each := fit(j.x-post, 2.2, 16)
	radii := vec2{each / 2, min(each/2, j.y/4)}
	spring := j.y/2 - post - radii[1]
	outer, inner := mesh.Arc(vec2{0, spring}, radii, 0, 180, steps), mesh.Arc(vec2{0, spring}, radii.Sub(vec2{post, post}.Mul(0.6)), 0, 180, steps)

	p.At(0, (sill-j.y)/2, 0).Box(j.x, sill, j.z)
	p.At(0, -j.y*0.2, 0).Box(j.x, post*0.6, j.z*0.7)
	p.At(0, (j.y-post)/2, 0).Box(j.x, post, j.z)
	for i := range bays + 1 {
		upright := p.At(middleOf(i, bays+1, each), 0, 0)
		upright.Box(post, j.y-post, j.z*0.9)
		upright.At(0, spring, 0).With(goldLeaf).Box(post*1.6, post, j.z*1.3)
	}
	for i := range 2 * bays {
		face := p.At(middleOf(i/2, bays, each), 0, 0).Yaw(180*float32(i%2)).At(0, 0, j.z/4)
		for k, to := range outer[1:] {
			from := outer[k]
			face.Decal(to, from, vec2{from[0], j.y / 2}, vec2{to[0], j.y / 2})
			face.With(goldLeaf).Decal(inner[k], from, to, inner[k+1])
		}
		glints(face.At(-each*0.28, spring, 0).Roll(-35), min(each, j.y)*0.3)
	}
	p.Mesh().Material.Flat = true
}

// glints are a long streak and a short one, about the pen.
func glints(face pen, length float32) {
	for i, share := range [...]float32{1, 0.55} {
		h := length * share / 2
		face.At(length*0.14*float32(i), 0, 0).With(light(snow, 50)).Decal(vec2{0, -h}, vec2{h * 0.09, 0}, vec2{0, h}, vec2{-h * 0.09, 0})
	}
}

// marquee is a wall of pleated canvas along its longer side, under a scalloped hem with a bulb in each scallop.
// Its stripes are of one hue, so that a machine shows against it.
func (j job) marquee(p pen) {
	j, p = j.lengthwise(p)
	colour, hem := j.colour(cobalt), min(j.y/5, 1.1)
	pleats, each := fit(j.x, 0.9, 48)
	for _, side := range bothWays() {
		face := p.Yaw(90 - 90*side)
		for i := range pleats {
			left, out := each*float32(i)-j.x/2, j.z*0.3*bothWays()[i%2]
			facet(face.With(lime(colour)).Shaded(1-0.2*float32(i%2)),
				vec3{left, -j.y / 2, out}, vec3{left + each, -j.y / 2, -out}, vec3{left + each, j.y / 2, 0}, vec3{left, j.y / 2, 0})
			disc(face.At(left+each/2, j.y/2-hem*0.55, j.z/2+veneerGap).With(light(flame, 200)), min(each, hem)*0.13, 6)
		}
		valance(face.At(0, j.y/2, j.z/2), j.x, hem, pleats, candy, ivory)
	}
	p.At(0, j.y/2, 0).With(powder).Coarsely().Box(j.x, hem/4, j.z*1.2)
	j.darkenFoot(p)
	p.Mesh().Material.Flat = true
}
