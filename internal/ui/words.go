package ui

// Prompt says what a button does. One with no key is only a remark.
type Prompt struct {
	Key, Does string
}

const promptHeight, promptPadding, promptGap = 40, 8, 16

func (p *Page) keyWidth(key string) float32 {
	if key == "" {
		return 0
	}
	return max(p.measure(smallBold, key)+2*promptPadding, 26)
}

func (p *Page) promptWidth(prompt Prompt) float32 {
	return p.keyWidth(prompt.Key) + promptPadding + p.measure(small, prompt.Does) + promptGap
}

func (p *Page) prompt(b box, prompt Prompt) {
	if key := b.cutLeft(p.keyWidth(prompt.Key)); key.w > 0 {
		p.fill(key.inset(0, (key.h-26)/2), 6, cream)
		p.line(smallBold, key, centred, ink, prompt.Key)
	}
	p.write(small, b.x+promptPadding, b.middleY(), cream, prompt.Does)
}

// Prompts stacks as many rows as they need along the bottom. It leaves out any with no key.
func (p *Page) Prompts(prompts ...Prompt) {
	var width float32
	first := len(prompts) // of those in the lowest row
	for ; first > 0; first-- {
		if next := prompts[first-1]; next.Key == "" {
			continue
		} else if width > 0 && width+p.promptWidth(next) > p.width-2*margin {
			break
		}
		width += p.promptWidth(prompts[first-1])
	}
	if width == 0 {
		return
	}
	row := p.stack(width, promptHeight)
	p.plaque(row, 0.75)
	row.x += promptPadding
	for _, prompt := range prompts[first:] {
		if prompt.Key != "" {
			p.prompt(row.cutLeft(p.promptWidth(prompt)), prompt)
		}
	}
	p.Prompts(prompts[:first]...)
}

// Notice stacks something said in passing. One that is bad news has a rim and a sign to say so.
func (p *Page) Notice(text string, bad bool) {
	const padding = 14
	sign := float32(0)
	if bad {
		sign = 32
	}
	words := p.wrap(small, text, min(p.width-2*margin, 900)-2*padding-sign, 5)
	b := p.stack(words.width+2*padding+sign, words.height()+16)
	if p.plaque(b, 0.95); bad {
		p.rim(b, 12, 1.5, coral)
		p.warning(b.x+padding+10, b.middleY())
	}
	b = b.inset(padding, 8)
	b.cutLeft(sign)
	p.set(&words, &b, flushLeft, cream)
}

func (p *Page) warning(x, y float32) {
	p.fill(around(x, y, 20, 20), 10, coral)
	p.line(smallBold, around(x, y, 20, 20), centred, ink, "!")
}

// Subtitle stacks what is being said.
func (p *Page) Subtitle(text string) {
	const padding = 18
	if words := p.wrap(body, text, min(p.width-2*margin-2*padding, 860), 7); words.count > 0 {
		b := p.stack(words.width+2*padding, words.height()+12)
		p.plaque(b, 0.85)
		b = b.inset(padding, 6)
		p.set(&words, &b, centred, cream)
	}
}

// Caption stacks the name of a sound, with an arrow that points to it unless it is everywhere.
// The bearing is in degrees clockwise from straight ahead.
func (p *Page) Caption(text string, bearing float32, placed bool) {
	const padding, arrow = 14, 26
	b := p.stack(min(p.measure(small, text)+2*padding+arrow, p.width-2*margin), 30)
	p.plaque(b, 0.75)
	b = b.inset(padding, 0)
	if sign := b.cutLeft(arrow); placed {
		p.arrow(sign.x+8, sign.middleY(), 7, bearing, brass)
	} else {
		p.line(smallBold, sign, flushLeft, brass, "♪")
	}
	p.line(small, b, flushLeft, cream, text)
}

// Card draws a heading and some text in the top left corner, clear of the HUD in the other.
func (p *Page) Card(name, text string, badges Badges) {
	const padding, widest = 20, 480
	width := min(widest, p.width-2*margin-2*padding-cornerWidth)
	head, words := p.wrap(heading, name, width, 2), p.wrap(body, text, width, 6)
	if head.count+words.count == 0 || p.Opacity <= 0 {
		return
	}
	b := box{margin, margin, max(head.width, words.width, p.badgesWidth(badges[:]...)) + 2*padding, head.height() + words.height() + badges.height() + 26}
	p.plaque(b, 0.75)
	b = b.inset(padding, 12)
	p.set(&head, &b, flushLeft, brass)
	p.set(&words, &b, flushLeft, cream)
	p.badges(b, badges[:]...)
}
