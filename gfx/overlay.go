package gfx

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/shaders"
)

// quad is a panel or a glyph, as shaders/overlay.vert reads it.
type quad struct {
	box    [4]float32
	shape  [4]float32
	colour color.NRGBA
}

// pictured is a quad that needs a draw of its own.
type pictured struct {
	quad    int
	picture *mesh.Texture
}

type hungPicture struct {
	kept
	name uint32
}

// overlayPass draws the lines, panels and labels over the finished picture.
type overlayPass struct {
	lines     stream[Line]
	stream    stream[quad]
	atlas     uint32
	atlasRows int
	quads     []quad
	pictured  []pictured
	pictures  map[*mesh.Texture]*hungPicture
}

func newOverlayPass(o *objects) overlayPass {
	return overlayPass{
		lines:  newStream[Line](o, floats(3), floats(3), fourBytes()),
		stream: newStream[quad](o, floats(4), floats(4), fourBytes()),
		atlas:  o.texture(gl.TEXTURE_2D), pictures: map[*mesh.Texture]*hungPicture{},
	}
}

func (p *overlayPass) draw(r *Renderer) {
	f, t := r.frame, r.text
	clearings := t.clearings
	if p.layOut(f, t); t.clearings != clearings { // the earlier glyphs have lost their places
		p.layOut(f, t)
	}
	p.sendGlyphs(t)
	gl.Enable(gl.BLEND)
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
	p.lines.draw(r, variant{"line", "line", 0}, f.Lines, gl.LINES, 2)
	drawn := 0
	drawUpTo := func(end int, features shaders.Features) {
		p.stream.draw(r, variant{"overlay", "overlay", features}, p.quads[drawn:end], gl.TRIANGLE_STRIP, 4)
		drawn = end
	}
	for _, next := range p.pictured {
		drawUpTo(next.quad, 0)
		p.hang(next.picture)
		drawUpTo(next.quad+1, shaders.Textured)
	}
	drawUpTo(len(p.quads), 0)
	gl.Disable(gl.BLEND)
	sweep(p.pictures)
}

// sendGlyphs binds the atlas, with all that has been added to it.
func (p *overlayPass) sendGlyphs(t *Type) {
	bind(atlasUnit, gl.TEXTURE_2D, p.atlas)
	if rows := t.atlas.Rect.Dy(); rows != p.atlasRows {
		p.atlasRows = rows
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, atlasSize, int32(rows), 0, gl.RED, gl.UNSIGNED_BYTE, gl.Ptr(t.atlas.Pix))
	} else if !t.dirty.Empty() {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(t.dirty.Min.Y), atlasSize, int32(t.dirty.Dy()), gl.RED, gl.UNSIGNED_BYTE,
			gl.Ptr(t.atlas.Pix[t.dirty.Min.Y*atlasSize:]))
	}
	t.dirty = image.Rectangle{}
}

// hang binds a picture, and keeps it through the next sweep.
func (p *overlayPass) hang(picture *mesh.Texture) {
	hung := p.pictures[picture]
	if hung == nil {
		hung = new(hungPicture)
		hung.name, p.pictures[picture] = hung.texture(gl.TEXTURE_2D), hung
		uploadLevels(picture)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	}
	hung.wanted = true
	bind(sourceUnit, gl.TEXTURE_2D, hung.name)
}

func (p *overlayPass) layOut(f *Frame, t *Type) {
	p.quads, p.pictured = p.quads[:0], p.pictured[:0]
	written := 0
	for _, panel := range f.Panels {
		for ; written < min(panel.Covers, len(f.Labels)); written++ {
			p.write(f.Labels[written], t)
		}
		if panel.Picture != nil {
			p.pictured = append(p.pictured, pictured{len(p.quads), panel.Picture})
		}
		p.quads = append(p.quads, quad{
			[4]float32{panel.X, panel.Y, panel.Width, panel.Height},
			[4]float32{panel.Radius, panel.Stroke, mgl32.DegToRad(panel.Turn), max(panel.Softness, 1)},
			panel.Colour,
		})
	}
	for _, label := range f.Labels[written:] {
		p.write(label, t)
	}
}

func (p *overlayPass) write(label Label, t *Type) {
	whole := func(v float32, offset int) float32 { return float32(math.Round(float64(v))) + float32(offset) }
	for _, character := range label.Text {
		g := t.glyph(label.Font, character)
		p.quads = append(p.quads, quad{
			[4]float32{whole(label.X, g.box.Min.X), whole(label.Y, g.box.Min.Y), float32(g.box.Dx()), float32(g.box.Dy())},
			[4]float32{float32(g.corner.X), float32(g.corner.Y)},
			label.Colour,
		})
		label.X += g.advance
	}
}
