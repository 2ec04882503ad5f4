package ui

import "image/color"

// loot draws the sign of a treasure's look. One that is still to be found is faint or hollow.
func (p *Page) loot(look string, x, y float32, found bool) {
	colour := brass
	if !found {
		colour = color.NRGBA{0x7c, 0x6c, 0x60, 0xff}
	}
	switch look {
	case "bag":
		p.fill(around(x, y+3.5, 19, 15), 7, colour)
		p.stroke(x, y-4, x-3.5, y-9, 4, colour)
		p.stroke(x, y-4, x+3.5, y-9, 4, colour)
		p.fill(around(x, y-4.5, 10, 1.5), 0, ink)
		p.rim(around(x, y+4, 8, 8), 4, 1.5, ink)
	case "chest":
		p.fill(around(x, y-2, 22, 14), 6, colour)
		p.fill(around(x, y+4, 22, 10), 1, colour)
		p.fill(around(x, y-1, 22, 1.5), 0, ink)
		p.keyhole(x, y+1, 4, ink)
	case "map":
		p.fill(around(x, y, 18, 14), 0, colour)
		p.stroke(x-10, y-8, x-10, y+8, 3.5, colour)
		p.stroke(x+10, y-8, x+10, y+8, 3.5, colour)
		p.cross(x, y, 3.2, ink)
	default:
		if p.diamond(x, y, 9, brass); !found {
			p.frame.Panels[len(p.frame.Panels)-1].Stroke = 2 * p.scale
		}
		return
	}
	if found { // so that it is told by more than colour
		p.fill(around(x+10, y+9, 12, 12), 6, cream)
		p.tick(x+10, y+9, 3.2, ink)
	}
}
