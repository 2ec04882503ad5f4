package ui

import (
	"image/color"

	"tumbler/game"
	"tumbler/internal/input"
)

// lenses tint and frame the picture of a player who wears glasses.
func (p *Page) lenses(tint game.Colour) {
	const frame = 90
	whole := box{0, 0, p.width, p.height}
	p.fill(whole, 0, color.NRGBA{tint.R, tint.G, tint.B, 30})
	p.rim(whole.inset(8-frame, 8-frame), 2.6*frame, frame, faded(ink, 0.92))
}

// glasses is the chip of a player who has some, with the button that puts them on and off.
func (h *HUD) glasses(c *chips, player *game.Player) {
	pieces := [...]string{h.Legend.Actions[input.Use], "  Put on"}
	if player.Eyewear == game.GlassesOn {
		pieces[1] = "  Take off"
	}
	x, y, words := c.add(c.measure(smallBold, pieces[:]...))
	for _, side := range [...]float32{-1, 1} {
		lens := around(x+side*7, y, 12, 12)
		c.fill(lens, 6, color.NRGBA{player.Lenses.R, player.Lenses.G, player.Lenses.B, 255})
		c.rim(lens, 6, 1.5, brass)
	}
	c.stroke(x-2, y-2, x+2, y-2, 1.5, brass)
	colour := cream
	if !player.Idle() {
		colour = muted
	}
	c.write(smallBold, words.x, y, colour, pieces[:]...)
}
