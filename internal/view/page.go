package view

import (
	"image"
	"image/color"
	"strings"

	"tumbler/gfx"
)

// The type scale and margin, in the units of a Page.
const (
	smallText, bodyText, headingText, titleText = 16, 20, 34, 60
	margin                                      = 28
)

// Page lays text and panels over a frame. Its unit is a 720th of a 16:9 window's height, so
// that everything keeps its proportions at any size.
type Page struct {
	frame         *gfx.Frame
	text          *gfx.Type
	scale         float32 // pixels to a unit
	width, height float32
}

// NewPage is for a frame that will be drawn at a size in pixels.
func NewPage(f *gfx.Frame, text *gfx.Type, size image.Point) Page {
	scale := min(float32(size.Y)/720, float32(size.X)/960)
	return Page{f, text, scale, float32(size.X) / scale, float32(size.Y) / scale}
}

func (p Page) font(style gfx.Style, size float32) gfx.Font {
	return gfx.Font{Style: style, Size: int(size*p.scale + 0.5)}
}

func (p Page) measure(text string, font gfx.Font) float32 { return p.text.Width(text, font) / p.scale }

func (p Page) panel(x, y, width, height, radius float32, colour color.NRGBA) {
	s := p.scale
	p.frame.Panels = append(p.frame.Panels, gfx.Panel{X: x * s, Y: y * s, Width: width * s, Height: height * s, Radius: radius * s, Colour: colour})
}

// write sets text from x, with the middle of its capitals at y.
func (p Page) write(text string, font gfx.Font, x, y float32, colour color.NRGBA) {
	baseline := y*p.scale + 0.36*float32(font.Size)
	p.frame.Labels = append(p.frame.Labels, gfx.Label{Text: text, Font: font, X: x * p.scale, Y: baseline, Colour: colour})
}

func (p Page) centred(text string, font gfx.Font, y float32, colour color.NRGBA) {
	p.write(text, font, (p.width-p.measure(text, font))/2, y, colour)
}

// mostLines is as many as any text is given.
const mostLines = 4

// wrap breaks text at spaces and line ends, and appends the lines.
func (p Page) wrap(lines []string, text string, font gfx.Font, width float32) []string {
	const longest = 1000
	text = text[:min(len(text), longest)]
	for range mostLines {
		if text = strings.TrimSpace(text); text == "" {
			break
		}
		end := 0
		for end < len(text) && text[end] != '\n' {
			next := len(text)
			if i := strings.IndexAny(text[end+1:], " \n"); i >= 0 {
				next = end + 1 + i
			}
			if end > 0 && p.measure(text[:next], font) > width {
				break
			}
			end = next
		}
		lines, text = append(lines, strings.TrimSpace(text[:end])), text[end:]
	}
	return lines
}

// Prompt says what a key does. One with no key is only a remark.
type Prompt struct {
	Key, Does string
}

// Prompts draws a row of them along the bottom.
func (p Page) Prompts(opacity float32, prompts ...Prompt) {
	p.row(p.height-margin-20, opacity, prompts...)
}

func (p Page) row(y, opacity float32, prompts ...Prompt) {
	const height, keyHeight, gap, padding = 40, 26, 18, 8
	keyFont, font := p.font(gfx.Bold, smallText), p.font(gfx.Plain, smallText)
	keyWidth := func(key string) float32 {
		if key == "" {
			return 0
		}
		return max(p.measure(key, keyFont)+2*padding, keyHeight)
	}
	var width float32
	for _, prompt := range prompts {
		width += keyWidth(prompt.Key) + padding + p.measure(prompt.Does, font) + gap
	}
	x := (p.width - width) / 2
	p.panel(x, y-height/2, width+padding/2, height, 12, faded(ink, 0.72*opacity))
	x += padding
	for _, prompt := range prompts {
		key := keyWidth(prompt.Key)
		p.panel(x, y-keyHeight/2, key, keyHeight, 6, faded(cream, opacity))
		p.write(prompt.Key, keyFont, x+(key-p.measure(prompt.Key, keyFont))/2, y, faded(ink, opacity))
		p.write(prompt.Does, font, x+key+padding, y, faded(cream, opacity))
		x += key + padding + p.measure(prompt.Does, font) + gap
	}
}

// Card draws a heading and some text in the top left corner.
func (p Page) Card(heading, text string, opacity float32) {
	const padding, widest, leading = 20, 480, 27
	headingFont, font := p.font(gfx.Title, headingText), p.font(gfx.Plain, bodyText)
	if opacity <= 0 {
		return
	}
	headings := p.wrap(make([]string, 0, 2*mostLines), heading, headingFont, widest)
	lines := p.wrap(headings, text, font, widest)
	if len(lines) == 0 {
		return
	}
	var width float32
	y := float32(margin + padding - 4)
	for i, line := range lines {
		f, colour, height := font, cream, float32(leading)
		if i < len(headings) {
			f, colour, height = headingFont, brass, headingText+6
		}
		p.write(line, f, margin+padding, y+height/2, faded(colour, opacity))
		width, y = max(width, p.measure(line, f)), y+height
	}
	p.panel(margin, margin, width+2*padding, y+padding-4-margin, 12, faded(ink, 0.72*opacity))
}
