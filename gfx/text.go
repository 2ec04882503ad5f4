package gfx

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gosmallcaps"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// This file is all that knows how text is shaped and rasterised.

// Style is one of the typefaces.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Bold
	Title
)

// Font is a style at a size in pixels. Each size is rasterised for itself, so text is always sharp.
type Font struct {
	Style Style
	Size  int
}

const atlasSize = 2048 // across, and down once it has grown

type glyphKey struct {
	font      Font
	character rune
}

type glyph struct {
	box     image.Rectangle // from the pen's place on the baseline
	corner  image.Point     // in the atlas
	advance float32
}

// Type measures text, and keeps the glyphs that have been used in an atlas. It needs no GL.
type Type struct {
	styles [3]*opentype.Font
	faces  map[Font]font.Face
	glyphs map[glyphKey]glyph

	atlas     *image.Alpha
	next      image.Point // on the shelf that is being filled
	shelf     int         // its height
	dirty     image.Rectangle
	clearings int
}

// NewType loads the Go fonts.
func NewType() (*Type, error) {
	t := &Type{faces: map[Font]font.Face{}, glyphs: map[glyphKey]glyph{}, atlas: image.NewAlpha(image.Rect(0, 0, atlasSize, atlasSize/16))}
	for style, file := range [...][]byte{Plain: gomedium.TTF, Bold: gobold.TTF, Title: gosmallcaps.TTF} {
		var err error
		if t.styles[style], err = opentype.Parse(file); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// Width is in pixels.
func (t *Type) Width(text string, f Font) (width float32) {
	for _, character := range text {
		width += t.glyph(f, character).advance
	}
	return width
}

func (t *Type) glyph(f Font, character rune) glyph {
	f.Size = min(max(f.Size, 1), atlasSize/4)
	key := glyphKey{f, character}
	if g, known := t.glyphs[key]; known {
		return g
	}
	if t.faces[f] == nil {
		t.faces[f], _ = opentype.NewFace(t.styles[f.Style], &opentype.FaceOptions{Size: float64(f.Size), DPI: 72}) // never fails
	}
	box, mask, from, advance, _ := t.faces[f].Glyph(fixed.Point26_6{}, character) // a missing one draws as a box
	g := glyph{box, t.reserve(box.Size()), float32(advance) / 64}
	if place := (image.Rectangle{g.corner, g.corner.Add(box.Size())}); !place.Empty() {
		draw.Draw(t.atlas, place, mask, from, draw.Src)
		t.dirty = t.dirty.Union(place)
	}
	t.glyphs[key] = g
	return g
}

// reserve finds room on a shelf. A full atlas doubles, or at its largest starts again.
func (t *Type) reserve(size image.Point) image.Point {
	if t.next.X+size.X > atlasSize {
		t.next, t.shelf = image.Pt(0, t.next.Y+t.shelf), 0
	}
	if t.next.Y+size.Y > atlasSize {
		t.next, t.shelf = image.Point{}, 0
		t.clearings++
		clear(t.glyphs)
		clear(t.faces)
	}
	for t.next.Y+size.Y > t.atlas.Rect.Max.Y {
		t.atlas.Pix = append(t.atlas.Pix, make([]uint8, len(t.atlas.Pix))...)
		t.atlas.Rect.Max.Y *= 2
	}
	corner := t.next
	t.next.X, t.shelf = t.next.X+size.X, max(t.shelf, size.Y)
	return corner
}
