package kit

import "tumbler/assets/mesh"

// This file is what floats and sinks.

// raft is planks within a painted frame, which shows how level it floats.
func (j job) raft(p pen) {
	j, p = j.lengthwise(p)
	frame := min(0.14, j.z/6)
	count, each := fit(j.x-2*frame, 0.32, 32)
	for i := range count {
		p.At(middleOf(i, count, each), 0, 0).With(wood(pine)).Shaded(j.vary(0.09)).Box(each*0.97, j.y, j.z-2*frame)
	}
	eachSide(p, j.x, j.z, func(face pen, width float32) {
		face.At(frame/2, 0, -frame/2).With(paint(j.colour(red))).Box(width-frame, j.y, frame)
		face.At((width-frame)/2, 0, -frame/2).With(brass).Box(frame*1.3, j.y+0.012, frame*1.3)
	})
	j.label(p.At(0, j.y/2, 0).Pitch(-90), min(j.z/8, 0.25))
}

// barge is a decked box, in strakes whose colours tell its draught, with an eye on each bow.
func (j job) barge(p pen) {
	j, p = j.lengthwise(p)
	for i, colour := range [...]mesh.Colour{terracotta, limewash, j.colour(azure), j.colour(azure)} {
		tuck := min(j.z/8, 0.07) * float32(3-i)
		p.At(0, middleOf(i, 4, j.y*0.225)-j.y*0.05, 0).With(paint(colour)).Box(j.x-2*tuck, j.y*0.225, j.z-tuck)
	}
	deck := j.sized(j.x, j.y*0.1, j.z)
	deck.Tint, deck.Tinted = limewash, true
	deck.raft(p.At(0, j.y*0.45, 0))
	for _, side := range bothWays() {
		face, r := p.Yaw(90-90*side).At(0, j.y*0.18, j.z/2), min(j.y*0.19, j.x/12)
		j.label(face, r)
		eye := face.At(side*j.x*0.38, 0, 0.004)
		eye.With(enamel(limewash)).Decal(vec2{-2 * r, 0}, vec2{-r * 0.6, -r * 0.8}, vec2{r * 0.6, -r * 0.8}, vec2{2 * r, 0}, vec2{r * 0.6, r * 0.8}, vec2{-r * 0.6, r * 0.8})
		eye.At(0, 0, 0.004).With(enamel(ink)).Decal(glyph("", r*0.7)...)
	}
}

// cask is a barrel that fills a cylinder, with its mass on its ends and sides.
func (j job) cask(p pen) {
	const staves = 16
	r, h, hoop := j.x/2, j.y/2, func(int) mesh.Finish { return brass }
	gores(p, staves, func(int) mesh.Finish { return paint(j.colour(red).Scaled(j.vary(0.1))) },
		vec2{r * 0.92, -h}, vec2{r, -h * 0.4}, vec2{r, h * 0.4}, vec2{r * 0.92, h})
	for _, end := range bothWays() {
		half := p.Pitch(90 - 90*end)
		gores(half, staves, func(int) mesh.Finish { return wood(pine) }, vec2{r * 0.92, h}, vec2{0, h})
		gores(half, staves, hoop, vec2{r * 1.01, h * 0.45}, vec2{r * 0.995, h * 0.58})
		gores(half, staves, hoop, vec2{r * 0.955, h * 0.86}, vec2{r * 0.94, h * 1.005}, vec2{r * 0.85, h * 1.005})
		j.label(half.At(0, h, 0).Pitch(-90), r*0.55)
		j.label(half.At(0, 0, r).Roll(90-90*end), min(r, h)*0.38)
	}
}

// greatBell fills a cylinder from its lip to its crown, and has its mass on its waist.
func (j job) greatBell(p pen) {
	r, h, foot := j.x/2, j.y*0.86, p.At(0, -j.y/2, 0)
	bronze := brass
	bronze.Colour, bronze.Surface.Metal = j.colour(brass.Colour), 120
	foot.With(bronze).Lathe(24, vec2{0, h * 0.5}, vec2{r * 0.88, 0}, vec2{r, 0}, vec2{r, h * 0.07}, vec2{r * 0.86, h * 0.2},
		vec2{r * 0.76, h * 0.42}, vec2{r * 0.72, h * 0.8}, vec2{r * 0.6, h * 0.94}, vec2{r * 0.3, h}, vec2{0, h})
	foot.With(enamel(sage)).Lathe(24, vec2{r * 0.93, h * 0.145}, vec2{r * 0.865, h * 0.21})
	foot.With(enamel(sage)).Lathe(24, vec2{r * 0.735, h * 0.75}, vec2{r * 0.73, h * 0.8})
	foot.At(0, h, 0).With(iron).Ring(j.y*0.07, j.y*0.14, j.y*0.07)
	eachSide(foot.At(0, h*0.58, 0), r*1.53, r*1.53, func(face pen, _ float32) { j.label(face, min(r*0.36, h*0.16)) })
}

// sloop is a boat to be seen from afar, which heads along X. Its waterline is the bottom of its size.
func (j job) sloop(p pen) {
	deck := p.At(0, -j.y*0.42, 0)
	deck.With(paint(azure)).Coarsely().Prism(j.z, vec2{-j.x * 0.4, -j.y * 0.1}, vec2{j.x * 0.3, -j.y * 0.1}, vec2{j.x / 2, j.y * 0.03}, vec2{-j.x * 0.46, 0})
	top := vec3{j.x * 0.05, j.y * 0.92, 0}
	spar(deck.With(wood(oak)), vec3{top[0], 0, 0}, top, j.x*0.015)
	sheet(deck.With(sailcloth(limewash)), top, vec3{-j.x * 0.45, j.y * 0.1, j.z / 2}, vec3{j.x * 0.03, j.y * 0.08, 0})
	sheet(deck.With(sailcloth(j.colour(terracotta))), top.Mul(0.9), vec3{j.x * 0.1, j.y * 0.08, j.z / 2}, vec3{j.x / 2, j.y * 0.05, 0})
	p.Mesh().Loosen(func(at vec3) float32 { return 0.04 * (at[1] + j.y/2) })
}
