package kit

import "tumbler/assets/mesh"

// helterSkelter is a striped tower, with a slide that winds down it.
func (j job) helterSkelter(p pen) {
	const turns, steps = 4, 12
	r, foot, deck, colour := j.x/2, p.At(0, -j.y/2, 0), j.y*0.68, j.colour(rose)
	tenting(foot, 12, colour, vec2{r * 0.7, 0}, vec2{r * 0.38, deck})
	foot.With(enamel(spruce)).Lathe(12, vec2{r * 0.38, deck * 0.96}, vec2{r * 0.62, deck}, vec2{r * 0.62, deck + j.y*0.035}, vec2{0, deck + j.y*0.035})
	foot.With(light(flame, 70)).Lathe(8, vec2{r * 0.36, deck}, vec2{r * 0.36, j.y * 0.81})
	bigTop(foot.At(0, j.y*0.8, 0), r*0.68, j.y*0.2, colour)
	at := func(step int, out, up float32) vec3 {
		share := float32(step) / (turns * steps)
		on := mesh.Round(360 * float32(step) / steps).Mul(r * (0.66 - 0.32*share + out))
		return vec3{on[0], deck*(0.02+0.94*share) + up*r, on[1]}
	}
	section := [...]vec2{{0, -0.16}, {0.3, -0.02}, {0.34, 0.2}, {0.27, 0.05}, {0, 0.05}}
	for step := range turns * steps {
		for k, finish := range [...]mesh.Finish{paint(ginger), enamel(cobalt), enamel(ivory), powder} {
			a, b := section[k], section[k+1]
			facet(foot.With(finish), at(step, a[0], a[1]), at(step, b[0], b[1]), at(step+1, b[0], b[1]), at(step+1, a[0], a[1]))
		}
	}
}

// bigWheel turns about Z. Its cars are round, so they have no way up.
func (j job) bigWheel(p pen) {
	const cars = 16
	r, ironwork := j.x*0.45, p.With(enamel(j.colour(ivory)))
	p.Pitch(90).With(brass).Lathe(8, vec2{0, -j.z * 0.6}, vec2{r * 0.1, -j.z / 2}, vec2{r * 0.1, j.z / 2}, vec2{0, j.z * 0.6})
	for i := range cars {
		on, next := mesh.Round(360*float32(i)/cars).Mul(r), mesh.Round(360*float32(i+1)/cars).Mul(r)
		for _, side := range bothWays() {
			z := side * j.z / 2
			wirework(ironwork, r*0.012, vec3{0, 0, z}, on.Vec3(z), next.Vec3(z))
			wirework(ironwork.With(enamel(rose)), r*0.016, on.Mul(0.62).Vec3(z), next.Mul(0.62).Vec3(z))
			wirework(ironwork.With(light(flame, 110)), r*0.009, on.Mul(0.62).Vec3(z), on.Add(next).Mul(0.5).Vec3(z), next.Mul(0.62).Vec3(z))
		}
		car, size := p.At(on[0], on[1], 0).Pitch(90), r*0.1
		car.With(enamel([...]mesh.Colour{rose, cobalt, ginger, spruce}[i%4])).Lathe(8, vec2{size * 0.6, -j.z * 0.55}, vec2{size, -j.z * 0.3}, vec2{size, j.z * 0.3}, vec2{size * 0.6, j.z * 0.55})
		for _, side := range bothWays() {
			car.Pitch(90-90*side).With(light(flame, 80)).Lathe(8, vec2{size * 0.6, j.z * 0.55}, vec2{0, j.z * 0.56})
		}
	}
}

// wheelStand holds an axle along Z at its centre.
func (j job) wheelStand(p pen) {
	ironwork := p.With(enamel(j.colour(spruce)))
	spar(ironwork, vec3{0, 0, -j.z / 2}, vec3{0, 0, j.z / 2}, j.x*0.03)
	for _, side := range bothWays() {
		hub := vec3{0, 0, side * j.z * 0.45}
		left, right := hub.Add(vec3{-j.x * 0.26, -j.y / 2, 0}), hub.Add(vec3{j.x * 0.26, -j.y / 2, 0})
		spar(ironwork, hub, left, j.x*0.022)
		spar(ironwork, hub, right, j.x*0.022)
		spar(ironwork, hub.Add(left).Mul(0.5), hub.Add(right).Mul(0.5), j.x*0.014)
	}
}
