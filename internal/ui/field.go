package ui

import (
	"slices"
	"unicode/utf8"

	"tumbler/internal/input"
)

// Field is text under a column's note. What does not fit scrolls out at the top.
type Field struct {
	Text  string
	Lines int  // up to 3
	Fixed bool // it is only to be read, and has no caret
}

const fieldPadding = 12

// WorksBesideField tells whether a key or mouse button still works a menu that has a field to type in.
func WorksBesideField(b input.Button) bool {
	return slices.Contains(mouse, b) || slices.Contains([]input.Button{input.Up, input.Down, input.Enter, input.KeypadEnter, input.Escape, input.AltEnter, input.F11}, b)
}

func (f *Field) height() float32 {
	if f == nil {
		return 0
	}
	return float32(f.Lines)*body.leading() + 3*fieldPadding
}

// field breaks lines at any letter, since an invite has no spaces.
func (p *Page) field(f *Field, b box) {
	if f == nil {
		return
	}
	b.cutTop(fieldPadding)
	p.fill(b, 10, faded(black, 0.6))
	p.rim(b, 10, 1.5, pick(f.Fixed, wood, brass))
	b = b.inset(fieldPadding, fieldPadding)
	shown, last := make([]string, 3)[:f.Lines], -1
	for rest := f.Text; rest != "" || last < 0; {
		if last++; last == f.Lines {
			last = copy(shown, shown[1:])
		}
		_, first := utf8.DecodeRuneInString(rest)
		end := max(p.fitting(body, rest, b.w), first)
		shown[last], rest = rest[:end], rest[end:]
	}
	for i, text := range shown {
		row := b.cutTop(body.leading())
		if p.write(body, row.x, row.middleY(), cream, text); i == last && !f.Fixed {
			p.fill(around(row.x+p.measure(body, text)+2, row.middleY(), 2, row.h-6), 1, brass)
		}
	}
}
