package app

import (
	"math"
	"time"

	"tumbler/game"
	"tumbler/internal/input"
	"tumbler/internal/settings"
)

// held are the actions that are a button of the game's for as long as they are down.
var held = [...]struct {
	action input.Action
	button game.Buttons
}{
	{input.Jump, game.Jump},
	{input.Crouch, game.Crouch},
	{input.Sprint, game.Sprint},
	{input.Use, game.Use},
	{input.Throw, game.Throw},
	{input.Turn, game.Turn},
	{input.Spray, game.Spray},
	{input.Rewind, game.Rewind},
}

// controls turns the player's actions into the game's Input.
type controls struct {
	yaw, pitch     float64
	forward, right int8
	down           game.Buttons
	tapped         game.Buttons // since the last tick, so that no press falls between two
	sent           game.Buttons
	stale          game.Buttons // went down in a menu, and count for nothing until they are let go
	toggled        game.Buttons
	typed          []int // digits, of which each tick takes one
}

// turnOf is in degrees, left and up. The picture moves as far for a push of the mouse at any zoom.
func turnOf(chosen *settings.Settings, e *input.Events, zoom float32, elapsed time.Duration) (yaw, pitch float64) {
	const mouseSpeed = 0.11               // degrees for each unit that the mouse moves
	const stickSpeed, upwards = 190, 0.65 // degrees a second; times that
	look, bound := &chosen.Look, &chosen.Bindings
	left, up := float64(bound.Axis(e, input.LookLeft, input.LookRight)), float64(bound.Axis(e, input.LookUp, input.LookDown))
	// A stick's turn grows with the square of its tilt, which leaves room for fine aiming.
	stick := stickSpeed * float64(look.StickSpeed) * min(math.Hypot(left, up), 1) * elapsed.Seconds()
	mouse := mouseSpeed * float64(look.MouseSpeed)
	sign := func(inverted bool) float64 { return pick(inverted, -1.0, 1) / float64(zoom) }
	return (left*stick - e.Turn[0]*mouse) * sign(look.InvertSideways), up*stick*upwards*sign(look.InvertStick) - e.Turn[1]*mouse*sign(look.InvertMouse)
}

func walkOf(bound *input.Bindings, e *input.Events) (right, forward float32) {
	return bound.Axis(e, input.StepRight, input.StepLeft), bound.Axis(e, input.Forward, input.Back)
}

func (c *controls) read(chosen *settings.Settings, e *input.Events, zoom float32, elapsed time.Duration) {
	bound := &chosen.Bindings
	yaw, pitch := turnOf(chosen, e, zoom, elapsed)
	c.yaw, c.pitch = c.yaw+yaw, min(max(c.pitch+pitch, -game.MaxPitch), game.MaxPitch)
	right, forward := walkOf(bound, e)
	c.right, c.forward = int8(right*game.FullTilt), int8(forward*game.FullTilt)

	toggles := pick(chosen.Crouch == settings.Toggle, game.Crouch, 0) | pick(chosen.Sprint == settings.Toggle, game.Sprint, 0)
	c.down = 0
	for _, h := range held {
		if bound.Hit(e, h.action) {
			c.tapped, c.stale, c.toggled = c.tapped|h.button&^toggles, c.stale&^h.button, c.toggled^h.button
		}
		if bound.Held(e, h.action) {
			c.down |= h.button &^ c.stale &^ toggles
		}
	}
	c.typed = e.Digits(c.typed)
	c.toggled &= toggles
	if c.down |= c.toggled; bound.Hit(e, input.Restart) {
		c.tapped |= game.Restart
	}
}

// resume takes over from a menu, which must neither start a throw or jump nor finish one.
func (c *controls) resume() {
	c.down, c.tapped, c.stale = c.toggled, game.Steady, game.Jump|game.Use|game.Throw|game.Crouch|game.Spray
}

// rest leaves the player standing while the keys do something else.
func (c *controls) rest() {
	c.resume()
	c.forward, c.right, c.down, c.tapped = 0, 0, c.down|game.Steady, 0
}

func (c *controls) aim() game.Aim { return game.AimAt(c.yaw, c.pitch) }

// next is the input for one tick. A button that was let go and pressed again within a frame is
// up for this tick, and down for the next.
func (c *controls) next() game.Input {
	again := c.tapped & c.sent
	c.sent, c.tapped = (c.down|c.tapped)&^again, again
	in := game.Input{Forward: c.forward, Right: c.right, Aim: c.aim(), Buttons: c.sent}
	if len(c.typed) > 0 {
		in.Buttons, c.typed = in.Buttons|game.Typing(c.typed[0]), c.typed[1:]
	}
	return in
}
