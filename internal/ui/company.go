package ui

import (
	"image/color"

	"tumbler/game"
	"tumbler/gfx"
)

// Company shows who the other players are, and what any of them points at.
type Company struct {
	Names    []string                 // by seat
	pointers [game.MaxPlayers]pointer // by seat
}

type pointer struct {
	at   game.Vec3
	left int // ticks
}

const pointerTicks = 6 * game.TicksPerSecond

// Tick takes a tick's events.
func (c *Company) Tick(events []game.Event) {
	for i := range c.pointers {
		c.pointers[i].left = max(c.pointers[i].left-1, 0)
	}
	for _, e := range events {
		if e.Kind == game.Pointed && int(e.A) < len(c.pointers) { // players are the first entities
			c.pointers[e.A] = pointer{e.Point, pointerTicks}
		}
	}
}

// Scene is where the players are drawn.
type Scene interface {
	State() *game.State
	Seat() int
	Crown(player int, share float32) game.Vec3
}

// Draw draws the others' names over their heads and all the pointers, a share of the way through the last tick.
func (c *Company) Draw(p *Page, camera gfx.Camera, scene Scene, share float32) {
	for seat, name := range c.Names {
		if state := scene.State(); name != "" && state.Has(seat) && !state.Rewinding.On {
			c.drawSeat(p, camera, seat, name, scene.Crown(seat, share), seat == scene.Seat())
		}
	}
}

func (c *Company) drawSeat(p *Page, camera gfx.Camera, seat int, name string, crown game.Vec3, own bool) {
	const closest = 0.8 // metres
	paint, was := game.SeatColour(seat), p.Opacity
	colour := color.NRGBA{paint.R, paint.G, paint.B, 0xff}
	if x, y, metre := p.project(camera, crown); metre > 0 && !own {
		p.Opacity = was * min(max(2*(crown.Sub(camera.Eye).Len()-closest), 0), 1)
		p.nameTag(x, y-14, name, colour)
	}
	if pointer := c.pointers[seat]; pointer.left > 0 {
		p.Opacity = was * min(float32(pointer.left)/30, 1)
		p.pointer(camera, pointer.at, name, colour, float32(pointerTicks-pointer.left)*game.TickSeconds)
	}
	p.Opacity = was
}

func (p *Page) nameTag(x, y float32, name string, colour color.NRGBA) {
	b := around(x, y, p.measure(smallBold, name)+20, 26)
	p.plaque(b, 0.75)
	p.rim(b, 12, 1.5, colour)
	p.line(smallBold, b, centred, colour, name)
}

// pointer rings a spot or, if that is out of view, shows the way to turn.
func (p *Page) pointer(camera gfx.Camera, at game.Vec3, name string, colour color.NRGBA, age float32) {
	const radius, closing = 15, 0.35 // units; seconds
	x, y, way, inView := p.locate(camera, at, radius)
	if !inView {
		dx, dy := pointing(way, radius+9)
		p.chevron(x+dx, y+dy+1, 10, way, faded(ink, 0.7))
		p.chevron(x+dx, y+dy, 9, way, colour)
	}
	left := max(1-age/closing, 0)
	size := 2 * radius * (1 + 3*left*left)
	p.rim(around(x, y, size+3, size+3), size, 6, faded(ink, 0.7))
	p.rim(around(x, y, size, size), size, 3, colour)
	p.fill(around(x, y, 7, 7), 4, colour)
	p.nameTag(x, y-radius-pick(inView, float32(20), 36), name, colour)
}
