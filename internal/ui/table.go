package ui

// Row is a line of a table. Any of its columns may be empty.
type Row struct {
	Key, Name, Value string
}

// Table draws rows in the top right corner, or further in by what an earlier table returned.
func (p *Page) Table(rows []Row, inset float32) (taken float32) {
	const padding, leading, valueWidth = 16, 25, 196 // fixed, so that changing figures keep still
	if len(rows) == 0 {
		return inset
	}
	var keyWidth, nameWidth float32
	for _, row := range rows {
		if nameWidth = max(nameWidth, p.measure(small, row.Name)); row.Key != "" {
			keyWidth = max(keyWidth, p.measure(smallBold, row.Key)+padding)
		}
	}
	width := keyWidth + nameWidth + valueWidth + 2*padding
	b := box{p.width - margin - inset - width, margin, width, float32(len(rows))*leading + padding}
	p.plaque(b, 0.96)
	b = b.inset(padding, padding/2)
	for _, row := range rows {
		line := b.cutTop(leading)
		p.line(smallBold, line.cutLeft(keyWidth), flushLeft, brass, row.Key)
		p.line(small, line.cutLeft(nameWidth), flushLeft, cream, row.Name)
		p.line(small, line, flushRight, brass, row.Value)
	}
	return inset + width + padding
}
