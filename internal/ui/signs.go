package ui

import (
	"image/color"
	"math"
)

// The signs are drawn from panels, about a middle, and reach about size from it.

func (p *Page) stroke(x0, y0, x1, y1, width float32, colour color.NRGBA) {
	dx, dy := float64(x1-x0), float64(y1-y0)
	p.fill(around((x0+x1)/2, (y0+y1)/2, float32(math.Hypot(dx, dy))+width, width), width, colour).Turn = float32(math.Atan2(dy, dx) * 180 / math.Pi)
}

// Ways for a sign to point, in degrees clockwise from up.
const pointsRight, pointsLeft = 90, 270

func pointing(degrees, size float32) (x, y float32) {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	return float32(sin) * size, -float32(cos) * size
}

func (p *Page) chevron(x, y, size, degrees float32, colour color.NRGBA) {
	dx, dy := pointing(degrees, size)
	for _, side := range [...]float32{-1, 1} {
		p.stroke(x+dx/2, y+dy/2, x-dx/2+side*dy, y-dy/2-side*dx, size*0.45, colour)
	}
}

func (p *Page) arrow(x, y, size, degrees float32, colour color.NRGBA) {
	dx, dy := pointing(degrees, size)
	p.stroke(x-dx, y-dy, x+dx, y+dy, size*0.27, colour)
	p.chevron(x+dx*0.7, y+dy*0.7, size*0.6, degrees, colour)
}

func (p *Page) tick(x, y, size float32, colour color.NRGBA) {
	p.stroke(x-size, y, x-size*0.3, y+size*0.7, size*0.5, colour)
	p.stroke(x-size*0.3, y+size*0.7, x+size, y-size*0.7, size*0.5, colour)
}

func (p *Page) cross(x, y, size float32, colour color.NRGBA) {
	p.stroke(x-size, y-size, x+size, y+size, size*0.5, colour)
	p.stroke(x-size, y+size, x+size, y-size, size*0.5, colour)
}

func (p *Page) diamond(x, y, size float32, colour color.NRGBA) {
	p.fill(around(x, y, size*1.4, size*1.4), size/5, colour).Turn = 45
}

func (p *Page) heart(x, y, size float32, colour color.NRGBA) {
	for _, side := range [...]float32{-1, 1} {
		p.fill(around(x+side*size*0.42, y-size*0.32, size*1.2, size*1.2), size, colour)
	}
	p.fill(around(x, y+size*0.1, size*1.2, size*1.2), size/10, colour).Turn = 45
}

func (p *Page) keyhole(x, y, size float32, colour color.NRGBA) {
	p.fill(around(x, y-size*0.4, size*1.2, size*1.2), size, colour)
	p.fill(box{x - size*0.27, y - size*0.2, size * 0.54, size * 1.2}, size/8, colour)
}

func (p *Page) padlock(x, y, size float32, colour color.NRGBA) {
	p.rim(around(x, y-size*0.3, size*1.2, size*1.6), size, size*0.24, colour)
	p.fill(around(x, y+size*0.4, size*1.7, size*1.3), size/4, colour)
	p.keyhole(x, y+size*0.42, size*0.38, ink)
}

func (p *Page) clockFace(x, y, size, degrees float32, colour color.NRGBA) {
	dx, dy := pointing(degrees, size*0.5)
	p.rim(around(x, y, 2*size, 2*size), size, size*0.22, colour)
	p.stroke(x, y, x+dx, y+dy, size*0.22, colour)
}

// rule is a line with a diamond at its start.
func (p *Page) rule(b box) {
	p.diamond(b.x+5, b.middleY(), 5, brass)
	p.fill(box{b.x + 16, b.middleY() - 0.75, b.w - 16, 1.5}, 1, faded(brass, 0.55))
}
