package kit

import (
	"strings"

	"tumbler/assets/mesh"
)

// This file is the great clock's face and hands.

// greatDial is a face of opal glass with the light behind it. Each side reads the right way round.
func (j job) greatDial(p pen) {
	const sides = 36
	r := j.x / 2
	p = p.Coarsely()
	p.Pitch(90).With(matt(j.colour(malachite))).Lathe(sides, vec2{r, -j.z / 2}, vec2{r, j.z / 2})
	for _, side := range bothFaces(p) {
		face := side.At(0, 0, j.z/2)
		dialFace(face, r, sides, j.colour(malachite))
		for hour, numeral := range strings.Fields("XII I II III IIII V VI VII VIII IX X XI") {
			roman(face.Roll(-30*float32(hour)).At(0, r*0.7, r*0.008).With(matt(malachite.Scaled(0.5))), numeral, r*0.19)
		}
	}
	backdrop(p)
}

// dialFace is rings of glass in an iron web, which warm towards the middle.
func dialFace(face pen, r float32, sides int, rim mesh.Colour) {
	web, inner := matt(rim.Scaled(0.6)), float32(0)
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
		{1, matt(rim)},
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
	p = p.Coarsely().With(matt(j.colour(malachite.Scaled(0.45))))
	p.Prism(j.z, vec2{0, -h * 0.3}, vec2{w * 0.45, -h * 0.2}, vec2{w * 0.2, h*0.66 - w*0.8}, vec2{-w * 0.2, h*0.66 - w*0.8}, vec2{-w * 0.45, -h * 0.2})
	p.At(0, h*0.66, 0).Pitch(90).Lathe(12, vec2{w * 0.6, j.z / 2}, vec2{w * 0.6, -j.z / 2}, vec2{w, -j.z / 2}, vec2{w, j.z / 2}, vec2{w * 0.6, j.z / 2})
	p.Prism(j.z, vec2{-w * 0.3, h*0.66 + w*0.8}, vec2{w * 0.3, h*0.66 + w*0.8}, vec2{0, max(h, h*0.66+w)})
	p.Pitch(90).With(goldLeaf).Lathe(10, vec2{0, -j.z}, vec2{w * 0.7, -j.z / 2}, vec2{w * 0.7, j.z / 2}, vec2{0, j.z})
	backdrop(p)
}
