package kit

import "tumbler/assets/mesh"

// stamp writes a number, as large as fits, just proud of a face that looks along Z.
func stamp(p pen, text string, width, height float32) {
	const advance, weight, longest = 1.6, 0.19, 12
	steps := 14
	if p.Coarse() {
		steps = 7
	}
	text = text[:min(len(text), longest)]
	scale := min(height/(2+2*weight), width/(advance*float32(len(text))))
	for i, character := range text {
		cell := p.At(middleOf(i, len(text), advance*scale), 0, 0.002)
		for _, line := range mesh.Strokes(character, steps) {
			stroke(cell, enlarged(line, scale, scale), weight*scale)
		}
	}
}

// stroke draws a line out to a distance on each side, and rounds it where a gap would show.
func stroke(p pen, line []vec2, reach float32) {
	for k, at := range line {
		if k == 0 || k == len(line)-1 || line[k+1].Sub(at).Normalize().Dot(at.Sub(line[k-1]).Normalize()) < 0.5 {
			p.Decal(mesh.Arc(at, vec2{reach, reach}, 0, 315, 7)...)
		}
		if k > 0 && at != line[k-1] {
			// Each length runs on a little, over the wedge between it and the next.
			along := at.Sub(line[k-1]).Normalize().Mul(reach)
			from, to, aside := line[k-1].Sub(along.Mul(0.3)), at.Add(along.Mul(0.3)), vec2{-along[1], along[0]}
			p.Decal(from.Sub(aside), to.Sub(aside), to.Add(aside), from.Add(aside))
		}
	}
}

// glyph gives the outline of a signal's sign, within a radius.
func glyph(name string, radius float32) []vec2 {
	star := func(points int, first float32, radii ...float32) (outline []vec2) {
		for i := range points {
			outline = append(outline, mesh.Round(first+360*float32(i)/float32(points)).Mul(radius*radii[i%len(radii)]))
		}
		return outline
	}
	switch name {
	case "triangle":
		return star(3, 90, 1.1)
	case "square":
		return star(4, 45, 1)
	case "diamond":
		return star(4, 0, 0.7, 1.1)
	case "cross":
		return star(12, -15, 1, 1, 0.37)
	case "star":
		return star(10, 90, 1.1, 0.5)
	default:
		return star(24, 0, 0.85)
	}
}
