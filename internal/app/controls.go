package app

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/game"
	"tumbler/internal/view"
	"tumbler/internal/window"
)

const mouseSpeed = 0.11 // degrees for each unit that the mouse moves

type binding struct {
	keys   []window.Button
	button game.Buttons
}

var bindings = [...]binding{
	{[]window.Button{glfw.KeySpace}, game.Jump},
	{[]window.Button{glfw.KeyLeftControl, glfw.KeyRightControl}, game.Crouch},
	{[]window.Button{glfw.KeyLeftShift, glfw.KeyRightShift}, game.Sprint},
	{[]window.Button{glfw.KeyE}, game.Use},
	{[]window.Button{window.LeftButton}, game.Throw},
	{[]window.Button{window.RightButton}, game.Turn},
}

func keyNames() view.Keys {
	return view.Keys{
		Move: window.Name(glfw.KeyW, glfw.KeyA, glfw.KeyS, glfw.KeyD), Use: window.Name(glfw.KeyE), DownUp: window.Name(glfw.KeyQ, glfw.KeyE), Restart: window.Name(glfw.KeyN),
	}
}

// controls turns the keyboard and mouse into Input.
type controls struct {
	yaw, pitch     float64
	forward, right int8
	down           game.Buttons
	tapped         game.Buttons // since the last tick, so that no press falls between two
	sent           game.Buttons
	stale          game.Buttons // went down in a menu, and count for nothing until they are let go
}

// turnOf is in degrees, left and up. The picture moves as far for a push of the mouse at any zoom.
func turnOf(e *window.Events, zoom float32) (yaw, pitch float64) {
	return -e.Turn[0] * mouseSpeed / float64(zoom), -e.Turn[1] * mouseSpeed / float64(zoom)
}

// pushed is 1 if any of the keys is or was down, and otherwise 0.
func pushed(e *window.Events, keys ...window.Button) int8 {
	if e.Held(keys...) || e.Hit(keys...) {
		return 1
	}
	return 0
}

func walkOf(e *window.Events) (right, forward int8) {
	return pushed(e, glfw.KeyD, glfw.KeyRight) - pushed(e, glfw.KeyA, glfw.KeyLeft), pushed(e, glfw.KeyW, glfw.KeyUp) - pushed(e, glfw.KeyS, glfw.KeyDown)
}

func (c *controls) read(e *window.Events, zoom float32) {
	yaw, pitch := turnOf(e, zoom)
	c.yaw, c.pitch = c.yaw+yaw, min(max(c.pitch+pitch, -game.MaxPitch), game.MaxPitch)
	right, forward := walkOf(e)
	c.right, c.forward, c.down = right*game.FullTilt, forward*game.FullTilt, 0
	for _, b := range bindings {
		if e.Hit(b.keys...) {
			c.tapped, c.stale = c.tapped|b.button, c.stale&^b.button
		}
		if e.Held(b.keys...) {
			c.down |= b.button &^ c.stale
		}
	}
	if e.Hit(glfw.KeyN, glfw.KeyBackspace) {
		c.tapped |= game.Restart
	}
}

// resume takes over from a menu, which must neither start a throw or jump nor finish one.
func (c *controls) resume() {
	c.down, c.tapped, c.stale = 0, game.Steady, game.Jump|game.Use|game.Throw
}

// rest leaves the player standing while the keys do something else.
func (c *controls) rest() {
	c.forward, c.right = 0, 0
	c.resume()
}

func (c *controls) aim() game.Aim { return game.AimAt(c.yaw, c.pitch) }

// next is the input for one tick. A button that was let go and pressed again within a frame is
// up for this tick, and down for the next.
func (c *controls) next() game.Input {
	again := c.tapped & c.sent
	c.sent, c.tapped = (c.down|c.tapped)&^again, again
	return game.Input{Forward: c.forward, Right: c.right, Aim: c.aim(), Buttons: c.sent}
}
