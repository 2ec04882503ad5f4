package kit

import "tumbler/assets/mesh"

// This file is the rails, stairs and posts of the winter fair.

func (j job) balustrade(p pen) {
	j, p = j.lengthwise(p)
	rail, foot, trim := j.y*0.1, p.At(0, -j.y/2, 0), glaze(ivory)
	sketched(p, 0.05)
	foot.At(0, rail/2, 0).With(trim).Box(j.x, rail, j.z)
	foot.At(0, j.y-rail*1.4, 0).With(trim).Box(j.x, rail, j.z)
	j.snowCap(p.At(0, j.y/2, 0), j.x, rail, j.z)
	bays, bay := fit(j.x-j.z, 3, 16)
	for i := range bays + 1 {
		foot.At(middleOf(i, bays+1, bay), j.y*0.42, 0).With(trim).Box(j.z*1.1, j.y*0.84, j.z*1.1)
	}
	count, each := fit(bay, 0.42, 12)
	r := min(j.z*0.32, each*0.3)
	profile := []vec2{{r * 0.5, rail}, {r, j.y * 0.3}, {r * 0.4, j.y * 0.6}, {r * 0.65, j.y * 0.82}}
	if p.Coarse() {
		profile = []vec2{{r * 0.9, rail}, {r * 0.5, j.y * 0.82}}
	}
	for i := range bays * count {
		if i%count > 0 {
			foot.At(each*float32(i)-bay*float32(bays)/2, 0, 0).With(glaze(j.colour(cobalt))).Lathe(5, profile...)
		}
	}
}

// steps are stairs with tiled risers, and snow at their ends.
func (j job) steps(p pen) {
	j.flight(func(_ int, z, height, rise, tread float32) {
		nose := p.At(0, height-j.y/2, tread/2+z)
		nose.At(0, -height/2, -tread/2).With(glaze(ivory.Scaled(0.92*j.vary(0.03)))).Box(j.x, height, tread)
		nose.At(0, -rise*0.58, 0.003).With(glaze(j.colour(cobalt))).Coarsely().Tile(j.x*0.97, rise*0.75)
		for _, side := range bothWays() {
			reach := min(j.x/6, 0.5) * j.vary(0.5)
			nose.At(side*(j.x/2-0.02), 0.004, -tread).Pitch(-90).With(powder).Decal(vec2{}, vec2{0, -tread * 0.9}, vec2{-side * reach * 0.5, -tread * 0.7}, vec2{-side * reach, 0})
		}
	})
}

func (j job) column(p pen) {
	r := min(j.x, j.z) / 2
	end := min(r*1.2, j.y/6)
	barleySugar(p, r*0.72, j.y-end, j.colour(rose))
	for _, way := range bothWays() {
		p.Pitch(90-90*way).At(0, j.y/2, 0).With(enamel(spruce)).Lathe(8, vec2{r * 0.72, -end}, vec2{r * 0.8, -end * 0.6}, vec2{r * 1.08, -end * 0.3}, vec2{r * 1.08, 0}, vec2{0, 0})
	}
}

// barleySugar is a pole about the pen, with a stripe that winds round it.
func barleySugar(p pen, r, height float32, stripe mesh.Colour) {
	const sides = 8
	lengths, each := fit(height, 2*r, 24)
	if p.Coarse() {
		lengths, each = fit(height, 4*r, 12)
	}
	at := func(side, up int) vec3 {
		on := mesh.Round(360 * float32(side+up) / sides).Mul(r)
		return vec3{on[0], each*float32(up) - height/2, on[1]}
	}
	for i := range sides * lengths {
		side, up := i%sides, i/sides
		painted := p.With(enamel([...]mesh.Colour{stripe, ivory}[side/2%2]))
		painted.Triangle(at(side, up), at(side, up+1), at(side+1, up))
		painted.Triangle(at(side+1, up), at(side, up+1), at(side+1, up+1))
	}
}
