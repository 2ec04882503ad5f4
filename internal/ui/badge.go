package ui

import (
	"fmt"
	"image/color"
)

// Badge is something that there is to earn in a level. Its sign is hollow until then. One with no
// text is not drawn.
type Badge struct {
	Sign   Sign
	Text   string
	Earned bool
}

// Badges are those of one level, or of all.
type Badges [2]Badge

// Sign is a badge's.
type Sign uint8

// The signs.
const (
	Star Sign = iota // for beating par
	Key
)

const badgeHeight, badgeSign, badgeGap = 30, 30, 16

const beatenPar = " beaten"

// Par has its seconds rounded down, so that to beat what is shown is always enough.
func Par(seconds float32, beaten bool) Badge {
	badge := Badge{Star, fmt.Sprintf("Par %d:%02d", int(seconds)/60, int(seconds)%60), beaten}
	if beaten {
		badge.Text += beatenPar
	}
	return badge
}

func (p *Page) badgesWidth(badges ...Badge) (width float32) {
	for _, badge := range badges {
		if badge.Text != "" {
			width += badgeSign + p.measure(smallBold, badge.Text) + badgeGap
		}
	}
	return max(width-badgeGap, 0)
}

func (b *Badges) height() float32 {
	if *b == (Badges{}) {
		return 0
	}
	return badgeHeight
}

// badges go in a row from the left.
func (p *Page) badges(b box, badges ...Badge) {
	for _, badge := range badges {
		if badge.Text == "" {
			continue
		}
		place, colour := b.cutLeft(p.badgesWidth(badge)+badgeGap), muted
		if badge.Earned {
			colour = brass
		}
		if x, y := place.x+12, place.middleY(); badge.Sign == Star {
			p.star(x, y, 10, colour, badge.Earned)
		} else {
			p.key(x, y, 11, colour, badge.Earned)
		}
		p.write(smallBold, place.x+badgeSign, place.middleY(), colour, badge.Text)
	}
}

// star has five points, each of which is two strokes, and filled if it is solid.
func (p *Page) star(x, y, size float32, colour color.NRGBA, solid bool) {
	const width = 1.6
	for point := range 5 {
		tipX, tipY := pointing(72*float32(point), size)
		for _, side := range [...]float32{-36, 36} {
			dx, dy := pointing(72*float32(point)+side, size*0.48)
			p.stroke(x+tipX, y+tipY, x+dx, y+dy, width, colour)
		}
		if solid {
			p.stroke(x, y, x+tipX*0.58, y+tipY*0.58, size*0.42, colour)
		}
	}
}

// key lies with its bow to the left.
func (p *Page) key(x, y, size float32, colour color.NRGBA, solid bool) {
	width, ring := size*0.14, size*0.14
	if solid {
		width, ring = size*0.28, size*0.34
	}
	p.rim(around(x-size*0.55, y, size*1.05, size*1.05), size, ring, colour)
	p.stroke(x-size*0.05, y, x+size, y, width, colour)
	for _, along := range [...]float32{0.52, 0.95} {
		p.stroke(x+size*along, y, x+size*along, y+size*0.45, width, colour)
	}
}
