package mesh

import "slices"

// Strokes gives the lines of a character, in a cell 1 wide and 2 tall about the origin.
// An arc has a number of steps.
func Strokes(character rune, steps int) [][]Vec2 {
	arc := func(x, y, rx, ry, from, to float32) []Vec2 {
		return Arc(Vec2{x, y}, Vec2{rx, ry}, from, to, steps)
	}
	switch character {
	case '0':
		return [][]Vec2{slices.Concat(arc(0, 0.4, 0.5, 0.6, 0, 180), arc(0, -0.4, 0.5, 0.6, 180, 360), []Vec2{{0.5, 0.4}})}
	case '1':
		return [][]Vec2{{{-0.35, 0.65}, {0.1, 1}, {0.1, -1}}}
	case '2':
		return [][]Vec2{append(arc(0, 0.5, 0.5, 0.5, 170, -35), Vec2{-0.5, -1}, Vec2{0.5, -1})}
	case '3':
		return [][]Vec2{arc(0, 0.53, 0.45, 0.47, 155, -90), arc(0, -0.47, 0.5, 0.53, 90, -160)}
	case '4':
		return [][]Vec2{{{0.25, -1}, {0.25, 1}, {-0.55, -0.45}, {0.55, -0.45}}}
	case '5':
		return [][]Vec2{append([]Vec2{{0.42, 1}, {-0.35, 1}}, arc(-0.04, -0.38, 0.54, 0.62, 130, -150)...)}
	case '6':
		return [][]Vec2{arc(0, -0.45, 0.5, 0.55, 0, 360), arc(0.35, -0.4, 0.85, 1.4, 90, 180)}
	case '7':
		return [][]Vec2{{{-0.5, 1}, {0.5, 1}, {-0.15, -1}}}
	case '8':
		return [][]Vec2{arc(0, 0.54, 0.42, 0.46, 0, 360), arc(0, -0.46, 0.5, 0.54, 0, 360)}
	case '9':
		return [][]Vec2{arc(0, 0.45, 0.5, 0.55, 0, 360), arc(-0.35, 0.4, 0.85, 1.4, 0, -90)}
	case '/':
		return [][]Vec2{{{-0.3, -1}, {0.3, 1}}}
	case '.':
		return [][]Vec2{{{0, -1}}}
	case '+':
		return [][]Vec2{{{-0.5, 0}, {0.5, 0}}, {{0, -0.5}, {0, 0.5}}}
	case '=':
		return [][]Vec2{{{-0.45, 0.28}, {0.45, 0.28}}, {{-0.45, -0.28}, {0.45, -0.28}}}
	case '½': // which stands out of its cell, since smaller figures would be blots
		return slices.Concat(shrunk(Strokes('1', steps), 0.9), [][]Vec2{{{-0.5, 0}, {0.5, 0}}}, shrunk(Strokes('2', steps), -0.9))
	case '□':
		return [][]Vec2{{{-0.55, -0.55}, {0.55, -0.55}, {0.55, 0.55}, {-0.55, 0.55}, {-0.55, -0.55}}}
	case '◇':
		return [][]Vec2{{{0, -0.85}, {0.6, 0}, {0, 0.85}, {-0.6, 0}, {0, -0.85}}}
	case '◖':
		return [][]Vec2{arc(0, 0, 0.8, 0.8, 100, 260)}
	case '◗':
		return [][]Vec2{arc(0, 0, 0.8, 0.8, -80, 80)}
	default:
		return nil
	}
}

// shrunk is a figure of a fraction, with its middle at a height.
func shrunk(lines [][]Vec2, height float32) [][]Vec2 {
	for _, line := range lines {
		for i := range line {
			line[i] = Vec2{line[i][0] * 0.7, line[i][1]*0.48 + height}
		}
	}
	return lines
}
