package view

import "tumbler/gfx"

// Row is a line of a table. Any of its columns may be empty.
type Row struct {
	Key, Name, Value string
}

// Table draws rows in the top right corner, or further in by what an earlier table returned.
func (p Page) Table(rows []Row, inset float32) (taken float32) {
	const padding, leading, valueWidth = 16, 25, 196 // fixed, so that changing figures keep still
	if len(rows) == 0 {
		return inset
	}
	bold, plain := p.font(gfx.Bold, smallText), p.font(gfx.Plain, smallText)
	var keyWidth, nameWidth float32
	for _, row := range rows {
		if nameWidth = max(nameWidth, p.measure(row.Name, plain)); row.Key != "" {
			keyWidth = max(keyWidth, p.measure(row.Key, bold)+padding)
		}
	}
	width := keyWidth + nameWidth + valueWidth + 2*padding
	left := p.width - margin - inset - width
	p.panel(left, margin, width, float32(len(rows))*leading+padding, 12, faded(ink, 0.86))
	for i, row := range rows {
		y := margin + padding/2 + (float32(i)+0.5)*leading
		p.write(row.Key, bold, left+padding, y, brass)
		p.write(row.Name, plain, left+padding+keyWidth, y, cream)
		p.write(row.Value, plain, left+width-padding-p.measure(row.Value, plain), y, brass)
	}
	return inset + width + padding
}

// Notice says something in passing, above the prompts.
func (p Page) Notice(text string, opacity float32) {
	p.row(p.height-margin-72, opacity, Prompt{Does: text})
}
