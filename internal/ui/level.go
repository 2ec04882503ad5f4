package ui

import (
	"image/color"
	"strings"
)

// roomyLevel is the least height of a row that has room for its level's intro.
const roomyLevel = 130

// level shows how one stands by a sign and by words.
func (m *Menu) level(p *Page, b box, i int) {
	item, roomy := &m.Items[i], b.h >= roomyLevel
	b = b.inset(8, 8)
	frame, tint, name := b.cutLeft(b.h*16/9), white, cream
	if item.Locked {
		tint, name = color.NRGBA{0x58, 0x50, 0x54, 0xff}, muted
	}
	if p.picture(frame, item.Picture, tint); item.Locked {
		p.padlock(frame.middleX(), frame.middleY(), max(frame.h/7, 13), cream)
	}
	b.cutLeft(16)
	head, foot := b.cutTop(32), b.cutBottom(28)
	par, key := item.Badges[0], item.Badges[1]
	p.badges(head.cutRight(p.badgesWidth(key)+4), key)
	p.line(subheading, head, flushLeft, name, item.Label)
	if item.Watchable {
		m.watch(p, &foot, i)
	}
	standing := muted
	switch {
	case item.Warns:
		p.warning(foot.cutLeft(26).x+10, foot.middleY())
		standing = coral
	case item.Solved:
		p.tick(foot.cutLeft(26).x+8, foot.middleY(), 7, brass)
		standing = brass
	case item.Skipped:
		x := foot.cutLeft(26).x
		p.chevron(x+4, foot.middleY(), 5.5, pointsRight, cream)
		p.chevron(x+12, foot.middleY(), 5.5, pointsRight, cream)
		standing = cream
	}
	const column = 140 // so that the pars line up
	p.line(smallBold, foot.cutLeft(min(max(p.measure(smallBold, item.Value)+badgeGap, column-(foot.x-b.x)), foot.w)), flushLeft, standing, item.Value)
	if tight := p.badgesWidth(par)+badgeGap > foot.w; tight && roomy && par.Text != "" {
		foot = b.cutBottom(24)
	} else if tight { // its star still says so
		par.Text = strings.TrimSuffix(par.Text, beatenPar)
	}
	if p.badgesWidth(par) <= foot.w {
		p.badges(foot, par)
	}
	if roomy {
		words := p.wrap(small, item.Help, b.w, min(int(b.h/small.leading()), 4))
		p.set(&words, &b, flushLeft, muted)
	}
}

// watch takes the room for its button from the right of a box.
func (m *Menu) watch(p *Page, b *box, i int) {
	button := b.cutRight(p.measure(smallBold, "Watch") + 42)
	p.rim(button, 8, 1.5, m.accent(i))
	p.chevron(button.x+15, button.middleY(), 5, pointsRight, m.accent(i))
	p.write(smallBold, button.x+29, button.middleY(), cream, "Watch")
	m.mark(p, button, Other, i, nowhere)
}

// introduce puts the chosen level's intro beside the board, if the page is wide enough.
func (p *Page) introduce(board box, level *Item) {
	const padding, narrowest, widest = 16, 240, 520
	beside := box{board.right(), board.y, p.width - board.right(), board.h}.inset(margin, 0)
	words := p.wrap(small, level.Help, min(beside.w, widest)-2*padding, 5)
	if words.count == 0 || beside.w < narrowest {
		return
	}
	b := beside.cutBottom(words.height() + 20)
	b = b.inset((b.w-words.width)/2-padding, 0)
	p.plaque(b, 0.92)
	b = b.inset(padding, 10)
	p.set(&words, &b, centred, cream)
}

// Loading shows the level that is on its way, and how far it has come.
func (p *Page) Loading(level *Item) {
	width := min(560, p.height*0.8)
	b := around(p.width/2, p.height/2, width, width*9/16+130)
	frame := b.cutTop(width * 9 / 16)
	p.picture(frame, level.Picture, white)
	p.rim(frame.inset(-2, -2), 10, 2, brass)
	p.line(heading, b.cutTop(76), centred, brass, level.Label)
	track := b.cutTop(8)
	p.fill(track, 4, wood)
	track.w *= level.Share
	p.fill(track, 4, brass)
	p.line(small, b, centred, muted, level.Value)
}
