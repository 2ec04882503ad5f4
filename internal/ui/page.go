// Package ui lays the menus and the HUD over a frame, and works out what the player does to a menu.
// It draws what it is given, and knows nothing of what a choice does.
package ui

import (
	"image"
	"image/color"

	"tumbler/assets/mesh"
	"tumbler/gfx"
)

const margin = 28

// The palette.
var (
	cream = color.NRGBA{0xf7, 0xee, 0xd9, 0xff}
	muted = color.NRGBA{0xc0, 0xb0, 0x98, 0xff}
	brass = color.NRGBA{0xe9, 0xba, 0x5f, 0xff}
	coral = color.NRGBA{0xff, 0x8f, 0x73, 0xff}
	wood  = color.NRGBA{0x4a, 0x38, 0x31, 0xff}
	ink   = color.NRGBA{0x29, 0x1f, 0x1f, 0xff}
	black = color.NRGBA{0x0c, 0x08, 0x0a, 0xff}
	white = color.NRGBA{0xff, 0xff, 0xff, 0xff}
)

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func faded(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * min(max(opacity, 0), 1))
	return c
}

// Page is a frame's overlay. At the usual text size it is at least 960 of its units wide and 720
// high, whatever the window; at the largest, 640 by 480.
type Page struct {
	Opacity float32 // of what is drawn next

	frame         *gfx.Frame
	text          *gfx.Type
	scale         float32 // pixels to a unit
	width, height float32
	floor         float32 // the top of what has been stacked along the bottom
}

// NewPage is for a frame that will be drawn at a size in pixels.
func NewPage(f *gfx.Frame, text *gfx.Type, size image.Point, textSize float32) Page {
	scale := min(float32(size.Y)/720, float32(size.X)/960) * textSize
	height := float32(size.Y) / scale
	return Page{1, f, text, scale, float32(size.X) / scale, height, height - margin/2}
}

// box is a rectangle in a page's units.
type box struct {
	x, y, w, h float32
}

func around(x, y, w, h float32) box { return box{x - w/2, y - h/2, w, h} }

func (b box) right() float32   { return b.x + b.w }
func (b box) bottom() float32  { return b.y + b.h }
func (b box) middleX() float32 { return b.x + b.w/2 }
func (b box) middleY() float32 { return b.y + b.h/2 }

func (b box) inset(x, y float32) box { return box{b.x + x, b.y + y, b.w - 2*x, b.h - 2*y} }

// cutTop, cutBottom, cutLeft and cutRight take a strip off the box.
func (b *box) cutTop(h float32) box {
	b.y, b.h = b.y+h, b.h-h
	return box{b.x, b.y - h, b.w, h}
}

func (b *box) cutBottom(h float32) box {
	b.h -= h
	return box{b.x, b.bottom(), b.w, h}
}

func (b *box) cutLeft(w float32) box {
	b.x, b.w = b.x+w, b.w-w
	return box{b.x - w, b.y, w, b.h}
}

func (b *box) cutRight(w float32) box {
	b.w -= w
	return box{b.right(), b.y, w, b.h}
}

// stack makes room in the middle, above all that is along the bottom so far.
func (p *Page) stack(w, h float32) box {
	const gap = 8
	p.floor -= h + gap
	return box{(p.width - w) / 2, p.floor, w, h}
}

func (p *Page) pixels(b box) image.Rectangle {
	return image.Rect(int(b.x*p.scale), int(b.y*p.scale), int(b.right()*p.scale), int(b.bottom()*p.scale))
}

// fill draws over all that is there. The panel may be changed until the next is drawn.
func (p *Page) fill(b box, radius float32, colour color.NRGBA) *gfx.Panel {
	s, f := p.scale, p.frame
	f.Panels = append(f.Panels, gfx.Panel{
		X: b.x * s, Y: b.y * s, Width: b.w * s, Height: b.h * s, Radius: min(radius, b.w/2, b.h/2) * s,
		Colour: faded(colour, p.Opacity), Covers: len(f.Labels),
	})
	return &f.Panels[len(f.Panels)-1]
}

func (p *Page) rim(b box, radius, width float32, colour color.NRGBA) {
	p.fill(b, radius, colour).Stroke = max(width*p.scale, 1)
}

func (p *Page) haze(b box, softness float32, colour color.NRGBA) {
	p.fill(b, softness/2, colour).Softness = softness * p.scale
}

// plaque is what the HUD's words stand on.
func (p *Page) plaque(b box, opacity float32) { p.fill(b, 12, faded(ink, opacity)) }

// picture shows an empty frame until there is one.
func (p *Page) picture(b box, picture *mesh.Texture, tint color.NRGBA) {
	if picture == nil {
		p.fill(b, 8, faded(black, 0.5))
		p.keyhole(b.middleX(), b.middleY(), b.h/5, wood)
	} else {
		p.fill(b, 8, tint).Picture = picture
	}
}

// Curtain darkens everything so far, by up to 1.
func (p *Page) Curtain(darkness float32) {
	if darkness > 0 {
		p.fill(box{-1, -1, p.width + 2, p.height + 2}, 0, faded(color.NRGBA{A: 0xff}, darkness))
	}
}
