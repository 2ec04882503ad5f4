package window

import (
	"os"
	"regexp"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/internal/input"
)

var playStationNames = regexp.MustCompile(`(?i)\bps[345]\b|playstation|dualshock|dualsense`)

// pads are the joysticks whose layout GLFW knows.
type pads struct {
	present     []glfw.Joystick
	states      []input.PadState
	playStation bool
	changed     bool // one has come or gone
}

func (p *pads) listen() {
	learnLayouts(os.Getenv("SDL_GAMECONTROLLERCONFIG"))
	p.changed = true
	glfw.SetJoystickCallback(func(glfw.Joystick, glfw.PeripheralEvent) { p.changed = true })
}

// learnLayouts takes them as Steam and SDL's tools write them. GLFW skips one that is malformed,
// but then panics in its next call.
func learnLayouts(layouts string) {
	defer func() { _ = recover() }()
	glfw.UpdateGamepadMappings(layouts)
	glfw.DefaultWindowHints()
}

func (p *pads) read() []input.PadState {
	if p.changed {
		p.present, p.playStation, p.changed = p.present[:0], false, false
		for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
			if joystick.IsGamepad() {
				p.present, p.playStation = append(p.present, joystick), playStationNames.MatchString(joystick.GetGamepadName())
			}
		}
	}
	p.states = p.states[:0]
	for _, joystick := range p.present {
		if read := joystick.GetGamepadState(); read != nil { // else it has just been pulled out
			state := input.PadState{Axes: read.Axes}
			for i, action := range read.Buttons {
				state.Buttons[i] = action == glfw.Press
			}
			p.states = append(p.states, state)
		}
	}
	return p.states
}
