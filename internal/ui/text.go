package ui

import (
	"image/color"
	"strings"
	"unicode/utf8"

	"tumbler/gfx"
)

// face is a step of the type scale, with its size in a page's units.
type face struct {
	style gfx.Style
	size  float32
}

var (
	small, smallBold = face{gfx.Plain, 16}, face{gfx.Bold, 16}
	body, bodyBold   = face{gfx.Plain, 20}, face{gfx.Bold, 20}
	subheading       = face{gfx.Title, 26}
	heading          = face{gfx.Title, 34}
	title            = face{gfx.Title, 60}
	logo             = face{gfx.Title, 100}
)

func (f face) leading() float32 { return f.size * 1.35 }

func (p *Page) font(f face) gfx.Font {
	return gfx.Font{Style: f.style, Size: int(f.size*p.scale + 0.5)}
}

// measure and write take a line in pieces, so that no frame need allocate to join them.
func (p *Page) measure(f face, pieces ...string) (width float32) {
	for _, piece := range pieces {
		width += p.text.Width(piece, p.font(f)) / p.scale
	}
	return width
}

// write starts at x, with the middle of its capitals at y.
func (p *Page) write(f face, x, y float32, colour color.NRGBA, pieces ...string) {
	font := p.font(f)
	for _, piece := range pieces {
		if piece != "" {
			p.frame.Labels = append(p.frame.Labels, gfx.Label{
				Text: piece, Font: font, X: x * p.scale, Y: y*p.scale + 0.36*float32(font.Size), Colour: faded(colour, p.Opacity),
			})
			x += p.measure(f, piece)
		}
	}
}

// The ways to set a line in a box, as the share of the spare room that goes before it.
const flushLeft, centred, flushRight = 0, 0.5, 1

// line sets text in a box, cut short with an ellipsis if it must be.
func (p *Page) line(f face, b box, align float32, colour color.NRGBA, text string) {
	end := ""
	if p.fitting(f, text, b.w+0.5) < len(text) {
		text, end = text[:p.fitting(f, text, b.w-p.measure(f, "…"))], "…"
	}
	p.write(f, b.x+(b.w-p.measure(f, text, end))*align, b.middleY(), colour, text, end)
}

// fitting is how many bytes of a text's first line fit a width.
func (p *Page) fitting(f face, text string, width float32) (end int) {
	const longest = 400 // letters that have no width would otherwise never end a line
	for end < min(len(text), longest) && text[end] != '\n' && text[end] != '\r' {
		_, size := utf8.DecodeRuneInString(text[end:])
		if width -= p.measure(f, text[end:end+size]); width < 0 {
			break
		}
		end += size
	}
	return end
}

// paragraph is text in lines. The last has all that is left, however long.
type paragraph struct {
	face  face
	lines [12]string
	count int
	width float32
}

func (g *paragraph) height() float32 { return float32(g.count) * g.face.leading() }

// wrap breaks text at line ends, spaces and the slashes of paths, and a word that is too long wherever it must.
func (p *Page) wrap(f face, text string, width float32, mostLines int) paragraph {
	g := paragraph{face: f}
	for text = strings.TrimSpace(text); text != "" && g.count < mostLines; g.count++ {
		_, first := utf8.DecodeRuneInString(text)
		end := max(p.fitting(f, text, width), first)
		if gap := strings.LastIndexAny(text[:end], ` /\`); end < len(text) && text[end] > ' ' && gap > 0 {
			end = gap + 1
		}
		g.lines[g.count] = strings.TrimSpace(text[:end])
		g.width = max(g.width, p.measure(f, g.lines[g.count]))
		if g.count == mostLines-1 && end < len(text) {
			g.lines[g.count], g.width = text, width
		}
		text = strings.TrimSpace(text[end:])
	}
	return g
}

// set draws a paragraph at the top of a box, and takes that room from it.
func (p *Page) set(g *paragraph, b *box, align float32, colour color.NRGBA) {
	for _, text := range g.lines[:g.count] {
		p.line(g.face, b.cutTop(g.face.leading()), align, colour, text)
	}
}
