package kit

import "tumbler/assets/mesh"

// tenting turns a profile about Y in stripes, and is seen from both sides.
func tenting(p pen, stripes int, colour mesh.Colour, profile ...vec2) {
	for i := range stripes {
		cloth := p.With(felt([...]mesh.Colour{colour, ivory}[i%2]))
		at := func(on vec2, seam int) vec3 {
			out := mesh.Round(360 * float32(seam) / float32(stripes)).Mul(on[0])
			return vec3{out[0], on[1], out[1]}
		}
		for k, high := range profile[1:] {
			low := profile[k]
			facet(cloth, at(low, i), at(high, i), at(high, i+1), at(low, i+1))
			facet(cloth.Shaded(0.8), at(low, i+1), at(high, i+1), at(high, i), at(low, i))
		}
	}
}

// valance is a scalloped hem, which hangs from a line along X.
func valance(edge pen, width, drop float32, count int, colours ...mesh.Colour) {
	each := width / float32(count)
	for i := range 2 * count {
		scallop := edge.At(middleOf(i/2, count, each), 0, 0).Yaw(180 * float32(i%2)).With(felt(colours[i/2%len(colours)]))
		scallop.Decal(append(mesh.Arc(vec2{0, -drop / 2}, vec2{each / 2, drop / 2}, 180, 360, 3), vec2{each / 2, 0}, vec2{-each / 2, 0})...)
	}
}

// bigTop is a striped roof that stands on the pen, with snow on its crown and a flag.
func bigTop(p pen, r, height float32, colour mesh.Colour) {
	const stripes = 16
	tenting(p, stripes, colour, vec2{r, 0}, vec2{r * 0.5, height * 0.26}, vec2{r * 0.2, height * 0.52})
	p.With(powder).Lathe(stripes/2, vec2{r * 0.36, height * 0.4}, vec2{r * 0.2, height * 0.56}, vec2{0, height * 0.76})
	half := mesh.Round(180.0 / stripes).Mul(r)
	for i := range stripes {
		valance(p.Yaw(360*(float32(i)+0.5)/stripes).At(0, 0, half[0]), 2*half[1], r*0.16, 1, [...]mesh.Colour{ivory, colour}[i%2])
	}
	wirework(p.With(brass), r*0.02, vec3{0, height * 0.7, 0}, vec3{0, height, 0})
	p.At(0, height, 0).With(felt(colour)).Coarsely().Prism(0.02, vec2{0, -height * 0.14}, vec2{height * 0.3, -height * 0.07}, vec2{})
}

// pavilion is a round bandstand.
func (j job) pavilion(p pen) {
	const posts = 8
	r, foot, eaves := j.x/2, p.At(0, -j.y/2, 0), j.y*0.5
	sketched(p, 0.06)
	foot.With(glaze(ivory)).Lathe(2*posts, vec2{r * 0.95, 0}, vec2{r * 0.95, j.y * 0.04}, vec2{r * 0.88, j.y * 0.04})
	foot.With(glaze(cobalt)).Lathe(2*posts, vec2{r * 0.88, j.y * 0.04}, vec2{0, j.y * 0.04})
	for i := range posts {
		post := foot.Yaw(360*(float32(i)+0.5)/posts).At(0, eaves/2, r*0.82)
		if p.Coarse() {
			post.With(enamel(ivory.Mixed(spruce, 0.5))).Lathe(4, vec2{r * 0.04, -eaves / 2}, vec2{r * 0.04, eaves * 0.55})
		} else {
			barleySugar(post.Coarsely(), r*0.04, eaves*1.1, spruce)
		}
	}
	foot.At(0, eaves*0.9, 0).With(light(flame, 150)).Lathe(6, mesh.Arc(vec2{}, vec2{r, r}.Mul(0.09), -90, 90, 4)...)
	bigTop(foot.At(0, eaves, 0), r, j.y-eaves, j.colour(rose))
}

// booth is a stall of toys, under a striped roof.
func (j job) booth(p pen) {
	const stripes, toys = 7, 5
	foot, colour, eaves := p.At(0, -j.y/2, 0), j.colour(rose), j.y*0.72
	foot.At(0, eaves/2, -j.z*0.4).With(wood(ginger)).Box(j.x*0.9, eaves, j.z*0.08)
	foot.At(0, j.y*0.14, 0).With(paint(spruce)).Box(j.x*0.88, j.y*0.28, j.z*0.8)
	foot.At(0, j.y*0.29, 0).With(wood(ginger)).Box(j.x*0.95, j.y*0.025, j.z*0.9)
	valance(foot.At(0, j.y*0.275, j.z*0.41), j.x*0.88, j.y*0.09, stripes, ivory, colour)
	for i := range toys {
		toy, h := foot.At(middleOf(i, toys, j.x*0.16), j.y*0.3, j.z*0.25), j.y*0.15*j.vary(0.3)
		toy.With(enamel([...]mesh.Colour{cobalt, rose, frost}[i%3])).Lathe(7, vec2{h * 0.2, 0}, vec2{h * 0.32, h * 0.25}, vec2{h * 0.12, h * 0.62})
		toy.With(enamel(ivory)).Lathe(7, mesh.Arc(vec2{0, h * 0.78}, vec2{h, h}.Mul(0.2), -90, 90, 3)...)
	}
	for _, side := range bothWays() {
		barleySugar(foot.At(side*j.x*0.42, eaves/2+j.y*0.15, j.z*0.38).Coarsely(), j.x*0.022, eaves-j.y*0.25, colour)
		valance(foot.At(0, eaves, side*j.z/2), j.x, j.y*0.09, stripes, colour, ivory)
	}
	gable := foot.At(0, eaves, 0).Yaw(90).Coarsely()
	for i := range stripes {
		gable.At(0, 0, middleOf(i, stripes, j.x/stripes)).With(felt([...]mesh.Colour{colour, ivory}[i%2])).Prism(j.x/stripes, vec2{-j.z / 2, 0}, vec2{j.z / 2, 0}, vec2{0, j.y * 0.25})
	}
	gable.With(powder).Prism(j.x*1.02, vec2{-j.z * 0.26, j.y * 0.135}, vec2{j.z * 0.26, j.y * 0.135}, vec2{j.z * 0.08, j.y * 0.26}, vec2{-j.z * 0.08, j.y * 0.26})
}

// festoon is a string of bulbs, hung from the top corners of its size.
func (j job) festoon(p pen) {
	count, each := fit(j.x, 0.6, 48)
	at := func(i int) vec3 {
		x := each*float32(i) - j.x/2
		return vec3{x, j.y * (4*x*x/(j.x*j.x) - 0.5), 0}
	}
	for i := range count {
		wirework(p.With(enamel(spruce)), 0.012, at(i), at(i+1))
		if i > 0 {
			p.At(at(i).Elem()).With(light([...]mesh.Colour{flame, rose, frost}[i%3], 150)).Lathe(5, vec2{0, -0.17}, vec2{0.06, -0.11}, vec2{0, 0})
		}
	}
}

// marquee is a wall of pleated canvas along its longer side, under a scalloped hem with a bulb in each scallop.
// Its stripes are of one hue, so that a machine shows against it.
func (j job) marquee(p pen) {
	j, p = j.lengthwise(p)
	colour, hem := j.colour(cobalt), min(j.y/5, 1.1)
	pleats, each := fit(j.x, 0.9, 48)
	for _, face := range bothFaces(p) {
		for i := range pleats {
			left, out := each*float32(i)-j.x/2, j.z*0.3*bothWays()[i%2]
			facet(face.With(matt(colour)).Shaded(1-0.2*float32(i%2)),
				vec3{left, -j.y / 2, out}, vec3{left + each, -j.y / 2, -out}, vec3{left + each, j.y / 2, 0}, vec3{left, j.y / 2, 0})
			disc(face.At(left+each/2, j.y/2-hem*0.55, j.z/2+veneerGap).With(light(flame, 200)), min(each, hem)*0.13, 6)
		}
		valance(face.At(0, j.y/2, j.z/2), j.x, hem, pleats, rose, ivory)
	}
	p.At(0, j.y/2, 0).With(powder).Coarsely().Box(j.x, hem/4, j.z*1.2)
	j.darkenFoot(p)
	p.Mesh().Material.Flat = true
}
