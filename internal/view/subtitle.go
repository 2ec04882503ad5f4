package view

import "tumbler/gfx"

// Subtitle draws what is being said, above the prompts and any notice.
func (p Page) Subtitle(text string) {
	const widest, leading, padding, prompts = 860, 28, 12, 100
	if text == "" {
		return
	}
	font := p.font(gfx.Plain, bodyText)
	lines := p.wrap(make([]string, 0, mostLines), text, font, widest)
	height := leading*float32(len(lines)) + padding
	top := p.height - margin - prompts - height
	var width float32
	for i, line := range lines {
		p.centred(line, font, top+padding/2+leading*(float32(i)+0.5), cream)
		width = max(width, p.measure(line, font)+3*padding)
	}
	p.panel((p.width-width)/2, top, width, height, 12, faded(ink, 0.85))
}

// Subtitle leaves out the level's intro while its card shows the same words.
func (s *Scene) Subtitle(p Page, text string) {
	if text != s.game.Level().Intro || introOpacity(s.state) <= 0 {
		p.Subtitle(text)
	}
}
