package ui

import "tumbler/game"

var featNames = [...]string{game.Takes: "take", game.Drops: "drop", game.Throws: "throw", game.Works: "work", game.Jumps: "jump"}

// feats says which kinds of mark a timeline has.
type feats [len(featNames)]bool

func featsOf(run *game.Lane, echoes []game.Lane) (marked feats) {
	note := func(lane *game.Lane) {
		for _, mark := range lane.Made() {
			marked[mark.Feat] = true
		}
	}
	note(run)
	for i := range echoes {
		note(&echoes[i])
	}
	return marked
}

// height is that of their legend.
func (f feats) height() float32 { return pick[float32](f == feats{}, 0, laneHeight) }

// legend names only the marks that are there to be seen, so each is explained as it first appears.
func (p *Page) legend(b box, marked feats) {
	const sign, gap = 20, 9
	for feat, name := range featNames {
		if marked[feat] {
			p.featSign(b.cutLeft(sign).middleX(), b.middleY(), game.Feat(feat))
			p.write(small, b.cutLeft(p.measure(small, name)+gap).x, b.middleY(), muted, name)
		}
	}
}

func (p *Page) marks(r ruler, y float32, marks []game.Mark) {
	for _, mark := range marks {
		x := r.at(int(mark.Tick))
		p.fill(around(x, y, 17, 17), 9, ink)
		p.featSign(x, y, mark.Feat)
	}
}

// featSign tells deeds apart by their shapes.
func (p *Page) featSign(x, y float32, feat game.Feat) {
	switch feat {
	case game.Jumps:
		p.chevron(x, y, 4.5, 0, cream)
	case game.Takes:
		p.fill(around(x, y, 9, 9), 1.5, cream)
	case game.Drops:
		p.rim(around(x, y, 10, 10), 1.5, 1.8, cream)
	case game.Throws:
		p.arrow(x, y, 5.5, 45, cream)
	case game.Works:
		p.diamond(x, y, 6, brass)
	}
}

// fadedAt marks where an echo was lost, and says so on the side that has room.
func (p *Page) fadedAt(r ruler, x, y float32) {
	const word = "faded"
	width := p.measure(small, word) + 10
	label := around(x+pick(x+width < r.right(), width/2+8, -width/2-8), y, width, laneHeight-4)
	p.cross(x, y, 5, coral)
	p.fill(label, 6, ink)
	p.line(small, label, centred, coral, word)
}
