package app

import (
	"fmt"
	"math"
	"time"

	"tumbler/internal/input"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

// steer zooms a scene's camera and flies it, and tells whether that has taken the keys.
func (a *App) steer(scene *view.Scene, e *input.Events, elapsed time.Duration) (flying bool) {
	const zoomPerNotch, widest, closest = 1.12, -3, 16 // times; notches
	const speed, hurry = 7, 4                          // metres a second; times that
	bound := &a.settings.Bindings
	if more := bound.Count(e, input.ZoomIn) - bound.Count(e, input.ZoomOut); more != 0 {
		notches := math.Round(math.Log(float64(scene.Zoom))/math.Log(zoomPerNotch)) + float64(more)
		scene.Zoom = float32(math.Pow(zoomPerNotch, min(max(notches, widest), closest)))
		a.notices.say(fmt.Sprintf("Zoom: %.1f", scene.Zoom))
	}
	if bound.Hit(e, input.FreeCamera) {
		scene.Flight = pick(scene.Flight == nil, view.FlightFrom(a.frame.Camera), nil)
		a.notices.say(pick(scene.Flight == nil, "Free camera: Off", "Free camera: On"))
	}
	if scene.Flight == nil {
		return false
	}
	step := speed * pick[float32](bound.Held(e, input.Sprint), hurry, 1) * float32(elapsed.Seconds())
	right, forward := walkOf(bound, e)
	scene.Flight.Turn(turnOf(&a.settings, e, scene.Zoom, elapsed))
	scene.Flight.Move(step*right, step*bound.Axis(e, input.FlyUp, input.FlyDown), step*forward)
	return true
}

func (a *App) flightPrompts() {
	prompt := func(action input.Action, does string) ui.Prompt {
		return ui.Prompt{Key: a.legend.Actions[action], Does: does}
	}
	a.page.Prompts(ui.Prompt{Key: a.legend.Move, Does: "Fly"}, prompt(input.FlyDown, "Down"), prompt(input.FlyUp, "Up"),
		prompt(input.Sprint, "Faster"), prompt(input.FreeCamera, "Go back"))
}
