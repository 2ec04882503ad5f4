package kit

import (
	"math"
	"strings"

	"tumbler/assets/mesh"
)

// This file is the great clock's works, which are its rooms' landmarks.

// greatDial is a face of opal glass with the light behind it. Each side reads the right way round.
func (j job) greatDial(p pen) {
	const sides = 36
	r := j.x / 2
	p = p.Coarsely()
	p.Pitch(90).With(lime(j.colour(malachite))).Lathe(sides, vec2{r, -j.z / 2}, vec2{r, j.z / 2})
	for _, side := range bothWays() {
		face := p.Yaw(90-90*side).At(0, 0, j.z/2)
		dialFace(face, r, sides, j.colour(malachite))
		for hour, numeral := range strings.Fields("XII I II III IIII V VI VII VIII IX X XI") {
			roman(face.Roll(-30*float32(hour)).At(0, r*0.7, r*0.008).With(lime(malachite.Scaled(0.5))), numeral, r*0.19)
		}
	}
	backdrop(p)
}

// dialFace is rings of glass in an iron web, which warm towards the middle.
func dialFace(face pen, r float32, sides int, rim mesh.Colour) {
	web, inner := lime(rim.Scaled(0.6)), float32(0)
	for _, ring := range [...]struct {
		outer  float32
		finish mesh.Finish
	}{
		{0.16, goldLeaf},
		{0.34, light(opal.Mixed(ember, 0.5), 60)},
		{0.355, web},
		{0.55, light(opal.Mixed(ember, 0.25), 62)},
		{0.575, web},
		{0.83, light(opal, 66)},
		{0.85, web},
		{0.89, light(opal.Mixed(ember, 0.25), 62)},
		{0.93, goldLeaf},
		{1, lime(rim)},
	} {
		ripple(face.With(ring.finish), r*inner, r*ring.outer, 360, sides)
		inner = ring.outer
	}
	for i := range sides {
		spoke := face.Roll(360*float32(i)/float32(sides)).At(0, 0, r*0.008).With(web)
		spoke.At(0, r*0.87, 0).Grid(1, 1, r*0.014, r*0.05)
		if i%3 == 0 {
			spoke.At(0, r*0.36, 0).Grid(1, 1, r*0.012, r*0.4)
		}
	}
}

// roman writes a numeral of I, V and X, of a height, about the pen.
func roman(face pen, numeral string, height float32) {
	widthOf := func(letter rune) float32 {
		if letter == 'I' {
			return height * 0.26
		}
		return height * 0.56
	}
	var whole float32
	for _, letter := range numeral {
		whole += widthOf(letter)
	}
	left, h := -whole/2, height/2
	for _, letter := range numeral {
		cell, reach := face.At(left+widthOf(letter)/2, 0, 0), widthOf(letter)*0.32
		stem := func(foot, head, weight float32) {
			cell.Decal(vec2{foot - h*weight, -h}, vec2{foot + h*weight, -h}, vec2{head + h*weight, h}, vec2{head - h*weight, h})
		}
		switch letter {
		case 'I':
			stem(0, 0, 0.15)
		case 'V':
			stem(0, -reach, 0.15)
			stem(0, reach, 0.07)
		default:
			stem(reach, -reach, 0.15)
			stem(-reach, reach, 0.07)
		}
		left += widthOf(letter)
	}
}

// hand turns about its centre, and points to the top of its size.
func (j job) hand(p pen) {
	w, h := j.x/2, j.y/2
	p = p.Coarsely().With(lime(j.colour(malachite.Scaled(0.45))))
	p.Prism(j.z, vec2{0, -h * 0.3}, vec2{w * 0.45, -h * 0.2}, vec2{w * 0.2, h*0.66 - w*0.8}, vec2{-w * 0.2, h*0.66 - w*0.8}, vec2{-w * 0.45, -h * 0.2})
	p.At(0, h*0.66, 0).Pitch(90).Lathe(12, vec2{w * 0.6, j.z / 2}, vec2{w * 0.6, -j.z / 2}, vec2{w, -j.z / 2}, vec2{w, j.z / 2}, vec2{w * 0.6, j.z / 2})
	p.Prism(j.z, vec2{-w * 0.3, h*0.66 + w*0.8}, vec2{w * 0.3, h*0.66 + w*0.8}, vec2{0, max(h, h*0.66+w)})
	p.Pitch(90).With(goldLeaf).Lathe(10, vec2{0, -j.z}, vec2{w * 0.7, -j.z / 2}, vec2{w * 0.7, j.z / 2}, vec2{0, j.z})
	backdrop(p)
}

// greatWheel is a cog about Z with curved crossings, cheap enough to fill the sky with.
func (j job) greatWheel(p pen) {
	const teeth, crossings = 30, 5
	r, d, metal := j.x/2, j.z/2, light(j.colour(ormolu), 12)
	p = p.Coarsely().With(metal)
	p.Pitch(90).Lathe(teeth, vec2{r * 0.76, d}, vec2{r * 0.76, -d}, vec2{r * 0.9, -d}, vec2{r * 0.9, d}, vec2{r * 0.76, d})
	for i := range teeth {
		tooth := p.Roll(360.0 / teeth * float32(i))
		tapering(tooth, vec3{r * 0.04, r, j.z * 0.8}, vec3{r * 0.12, r * 0.88, j.z * 0.96})
		if i%(teeth/crossings) == 0 {
			sweep := [...]vec2{{0, 0.1}, {0.07, 0.36}, {0.04, 0.6}, {-0.07, 0.79}}
			for k, to := range sweep[1:] {
				from, wide := sweep[k].Mul(r), vec2{r * 0.045, 0}
				tooth.Shaded(0.85).Prism(d, from.Sub(wide), from.Add(wide), to.Mul(r).Add(wide), to.Mul(r).Sub(wide))
			}
		}
	}
	p.Pitch(90).Lathe(12, vec2{0, -d}, vec2{r * 0.19, -d}, vec2{r * 0.19, d}, vec2{0, d})
	p.Pitch(90).With(light(ruby, 30)).Lathe(8, vec2{0, -2.2 * d}, vec2{r * 0.09, -d}, vec2{r * 0.09, d}, vec2{0, 2.2 * d})
	backdrop(p)
}

// pendulum hangs from the top of its size. Its bob is as wide as that, on a gridiron of rods.
func (j job) pendulum(p pen) {
	r := min(j.x/2, j.y/4)
	p = p.Coarsely()
	bob, rods := p.At(0, r-j.y/2, 0), j.y-r
	for i := range 3 {
		p.At(r*0.2*float32(i-1), r/2, 0).With([...]mesh.Finish{goldLeaf, lime(verdigris)}[i%2]).Box(r*0.07, rods, j.z*0.2)
		p.At(0, j.y/2-r*0.1-(rods-r*1.6)*float32(i)/2, 0).With(goldLeaf).Box(r*0.66, r*0.16, j.z*0.35)
	}
	for _, side := range bothWays() {
		lens, profile := bob.Pitch(90*side), mesh.Arc(vec2{}, vec2{r, j.z / 2}, 0, 90, 6)
		for i, finish := range [...]mesh.Finish{gilt, gilt, lime(j.colour(malachite)), gilt, light(opal, 60), light(opal, 90)} {
			lens.With(finish).Lathe(24, profile[i], profile[i+1])
		}
	}
	backdrop(p)
}

// hourglass is half run, and its sand shines.
func (j job) hourglass(p pen) {
	r, h := min(j.x, j.z)/2, j.y/2
	turn := func(p pen, finish mesh.Finish, profile ...vec2) {
		for i, at := range profile {
			profile[i] = vec2{at[0] * r, at[1] * h}
		}
		p.With(finish).Lathe(12, profile...)
	}
	glass, grains := mesh.Finish{Colour: verdigris.Mixed(snow, 0.45), Surface: mesh.Surface{Gloss: 220, Emission: 22}}, light(j.colour(opal.Mixed(ember, 0.45)), 70)
	turn(p, grains, vec2{0.55, -0.86}, vec2{0.7, -0.68}, vec2{0.68, -0.52})
	turn(p, glass, vec2{0.68, -0.52}, vec2{0.48, -0.26}, vec2{0.08, -0.03})
	turn(p, grains, vec2{0.08, -0.03}, vec2{0.08, 0.03}, vec2{0.48, 0.26}, vec2{0.59, 0.4})
	turn(p, glass, vec2{0.59, 0.4}, vec2{0.68, 0.52}, vec2{0.7, 0.68}, vec2{0.55, 0.86})
	for _, end := range bothWays() {
		turn(p.Roll(90-90*end), goldLeaf, vec2{0, 0.86}, vec2{0.94, 0.86}, vec2{0.94, 0.9})
		turn(p.Roll(90-90*end), lime(mahogany), vec2{0.94, 0.9}, vec2{1, 0.92}, vec2{1, 1}, vec2{0, 1})
	}
	for i := range 4 {
		p.Yaw(45+90*float32(i)).At(r*0.84, 0, 0).With(goldLeaf).Lathe(5, vec2{r * 0.04, -h * 0.86}, vec2{r * 0.08, 0}, vec2{r * 0.04, h * 0.86})
	}
	p.Mesh().Material.Flat = true
}

// carillon is a scale of bells, which hang from a beam along the top of its size.
func (j job) carillon(p pen) {
	j, p = j.lengthwise(p)
	beam := j.y * 0.12
	p.At(0, (j.y-beam)/2, 0).With(lime(mahogany)).Coarsely().Box(j.x, beam, j.z*0.4)
	count, each := fit(j.x, j.y*0.8, 12)
	for i := range count {
		scale := 1 - 0.5*float32(i)/float32(count)
		r, h, crown := min(each*0.48, j.z/2)*scale, (j.y-beam)*scale, p.At(middleOf(i, count, each), j.y/2-beam, 0)
		finish := gilt
		finish.Colour = j.colour(gilt.Colour)
		crown.With(finish).Lathe(10, vec2{0, -h * 0.5}, vec2{r, -h * 0.9}, vec2{r * 0.72, -h * 0.72}, vec2{r * 0.56, -h * 0.32}, vec2{r * 0.4, -h * 0.18}, vec2{r * 0.1, -h * 0.14}, vec2{r * 0.1, 0})
		crown.With(lime(malachite)).Lathe(5, vec2{0, -h}, vec2{r * 0.16, -h * 0.92}, vec2{0, -h * 0.7})
	}
	p.Mesh().Material.Flat = true
}

// longcase is a tower in the shape of a grandfather clock, with a dial on each side of its hood.
func (j job) longcase(p pen) {
	w := min(j.x, j.z, j.y/3)
	p = p.Coarsely()
	hood, waist, body := p.At(0, j.y/2-w*1.2, 0), j.y-w*1.7, lime(j.colour(mahogany))
	p.At(0, (waist-j.y)/2, 0).With(body).Box(w*0.76, waist, w*0.76)
	hood.With(body).Box(w*0.94, w, w*0.94)
	for _, end := range bothWays() {
		hood.At(0, end*w*0.5, 0).With(goldLeaf).Box(w, w*0.06, w)
	}
	tapering(hood.With(lime(verdigris)), vec3{0, w * 1.2, 0}, vec3{w * 0.2, w * 0.9, w * 0.2}, vec3{w * 0.55, w * 0.66, w * 0.55}, vec3{w * 0.96, w * 0.53, w * 0.96})
	hour := j.stray(180)
	eachSide(hood, w*0.96, w*0.96, func(face pen, _ float32) {
		ripple(face.With(goldLeaf), w*0.36, w*0.41, 360, 16)
		disc(face.With(light(opal, 66)), w*0.36, 16)
		for i, length := range [...]float32{0.22, 0.32} {
			face.At(0, 0, w*0.01).Roll(hour*float32(1+11*i)).With(lime(ink)).Decal(vec2{w * 0.035, -w * 0.05}, vec2{0, w * length}, vec2{-w * 0.035, -w * 0.05})
		}
		door := min(waist*0.7, w*2.4)
		lit(face.At(0, -w*0.75-door, -w*0.085), light(opal, 50), door, func(p pen) { p.Decal(roundHeaded(w*0.3, door)...) })
	})
	p.Mesh().Material.Flat = true
}

// moonlamp is an opal globe on a post.
func (j job) moonlamp(p pen) {
	r, foot := min(j.x/2, j.y/3), p.At(0, -j.y/2, 0)
	neck := j.y - 2*r
	foot.With(lime(malachite)).Lathe(6, vec2{r * 0.8, 0}, vec2{r * 0.55, neck * 0.08}, vec2{r * 0.22, neck * 0.14}, vec2{r * 0.14, neck * 0.92})
	foot.With(goldLeaf).Lathe(6, vec2{r * 0.14, neck * 0.92}, vec2{r * 0.66, neck + r*0.2})
	lit(foot, light(j.colour(opal), 150), 4*r, func(p pen) { p.Lathe(10, mesh.Arc(vec2{0, j.y - r}, vec2{r, r}, -60, 90, 5)...) })
	backdrop(p)
}

// sunburst is an inlay that lies on a floor.
func (j job) sunburst(p pen) {
	const rays = 24
	r, face := j.x/2, p.Pitch(-90)
	ripple(face.With(goldLeaf), r*0.96, r, 360, rays)
	ripple(face.With(lime(j.colour(malachite))), r*0.8, r*0.96, 360, rays)
	for i := range rays {
		ray := face.Roll(360.0 / rays * float32(i))
		ray.With(lime([...]mesh.Colour{maple.Mixed(mahogany, 0.35), maple.Mixed(opal, 0.15)}[i%2])).Decal(vec2{}, vec2{r * 0.8, 0}, mesh.Round(360.0/rays).Mul(r*0.8))
		if i%2 == 0 {
			ray.At(0, r*0.88, veneerGap/2).With(goldLeaf).Decal(glyph("diamond", r*0.05)...)
		}
	}
	backdrop(p)
}

// clockcase is the frame of the whole clock, seen from within: a ring of arches under the ribs of a dome, and the stars beyond.
func (j job) clockcase(p pen) {
	const bays, steps, stars = 12, 14, 24
	r, half := j.x/2, mesh.Round(180.0/bays)
	wide := r * half[1] // half of a bay
	eaves, dark := j.y/2-min(r*0.75, j.y/3), light(j.colour(malachite), 10)
	spring, piers := eaves-wide*1.12, 2*j.y // which go on down until the fog has them
	for i := range bays {
		face := p.Yaw(360.0/bays*float32(i)).At(0, spring, -r*half[0])
		for _, ring := range [...]struct {
			inner, outer float32
			finish       mesh.Finish
		}{{0.93, 1, dark}, {0.9, 0.93, goldLeaf}, {0.84, 0.9, light(verdigris, 10)}, {0.78, 0.79, goldLeaf}} {
			ripple(face.With(ring.finish), wide*ring.inner, wide*ring.outer, 180, steps)
			for _, side := range bothWays() {
				face.At(side*wide*(ring.inner+ring.outer)/2, -piers/2, 0).With(ring.finish).Grid(1, 4, wide*(ring.outer-ring.inner), piers/4)
			}
		}
		curve := mesh.Arc(vec2{}, vec2{wide, wide}, 0, 180, steps)
		for k, to := range curve[1:] {
			face.With(dark).Decal(to, curve[k], vec2{curve[k][0], wide * 1.08}, vec2{to[0], wide * 1.08})
		}
		face.At(0, wide*1.1, 0).With(goldLeaf).Grid(1, 1, 2*wide, wide*0.04)
		for _, side := range bothWays() {
			face.At(side*wide*0.83, wide*0.88, r*0.004).With(light(opal, 110)).Decal(glyph("diamond", wide*0.08)...)
		}
		for range stars {
			star := p.Yaw(j.stray(180)).Pitch(90-72*float32(math.Sqrt(j.dice.Float64()))).At(0, 0, -min(r, j.y/2))
			star.With(light(snow, 200)).Decal(glyph("diamond", r*0.003*j.vary(0.55))...)
		}
		rib, dome := p.Yaw(360.0/bays*(float32(i)+0.5)).With(goldLeaf), mesh.Arc(vec2{0, eaves}, vec2{r, j.y/2 - eaves}, 0, 90, 6)
		for k, to := range dome[1:] {
			from, w := dome[k], wide*0.022
			facet(rib, vec3{-w, from[1], -from[0]}, vec3{w, from[1], -from[0]}, vec3{w, to[1], -to[0]}, vec3{-w, to[1], -to[0]})
		}
	}
	backdrop(p)
}
