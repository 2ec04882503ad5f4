package gfx

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// quad is a panel or a glyph, as shaders/overlay.vert reads it.
type quad struct {
	box    [4]float32
	shape  [3]float32
	colour color.NRGBA
}

// overlayPass draws the lines, panels and labels over the finished picture.
type overlayPass struct {
	lines  stream[Line]
	stream stream[quad]
	atlas  uint32
	quads  []quad
}

func newOverlayPass(o *objects) overlayPass {
	p := overlayPass{
		lines:  newStream[Line](o, floats(3), floats(3), fourBytes()),
		stream: newStream[quad](o, floats(4), floats(3), fourBytes()),
		atlas:  o.texture(gl.TEXTURE_2D),
	}
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, atlasSize, atlasSize, 0, gl.RED, gl.UNSIGNED_BYTE, nil)
	return p
}

func (p *overlayPass) draw(r *Renderer) {
	f, t := r.frame, r.text
	clearings := t.clearings
	if p.layOut(f, t); t.clearings != clearings { // the earlier glyphs have lost their places
		p.layOut(f, t)
	}
	bind(atlasUnit, gl.TEXTURE_2D, p.atlas)
	if rows := t.dirty; !rows.Empty() {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(rows.Min.Y), atlasSize, int32(rows.Dy()), gl.RED, gl.UNSIGNED_BYTE,
			gl.Ptr(t.atlas.Pix[rows.Min.Y*atlasSize:]))
		t.dirty = image.Rectangle{}
	}
	gl.Enable(gl.BLEND)
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE)
	p.lines.draw(r, variant{"line", "line", 0}, f.Lines, gl.LINES, 2)
	p.stream.draw(r, variant{"overlay", "overlay", 0}, p.quads, gl.TRIANGLE_STRIP, 4)
	gl.Disable(gl.BLEND)
}

func (p *overlayPass) layOut(f *Frame, t *Type) {
	p.quads = p.quads[:0]
	for _, panel := range f.Panels {
		p.quads = append(p.quads, quad{[4]float32{panel.X, panel.Y, panel.Width, panel.Height}, [3]float32{-1, -1, panel.Radius}, panel.Colour})
	}
	whole := func(v float32, offset int) float32 { return float32(math.Round(float64(v))) + float32(offset) }
	for _, label := range f.Labels {
		for _, character := range label.Text {
			g := t.glyph(label.Font, character)
			p.quads = append(p.quads, quad{
				[4]float32{whole(label.X, g.box.Min.X), whole(label.Y, g.box.Min.Y), float32(g.box.Dx()), float32(g.box.Dy())},
				[3]float32{float32(g.corner.X), float32(g.corner.Y)},
				label.Colour,
			})
			label.X += g.advance
		}
	}
}
