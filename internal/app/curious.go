package app

import (
	"fmt"
	"math"
	"time"

	"tumbler/gfx"
	"tumbler/internal/input"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
	"tumbler/internal/view"
)

// switches are the actions that step a setting through its values. Those that show how the picture
// is made are not saved, so that a slip of the finger is undone by starting again.
var switches = [...]struct {
	action  input.Action
	setting string
	saved   bool
}{
	{input.Statistics, settings.Statistics, false},
	{input.Wireframe, settings.Wireframe, false},
	{input.Filter, settings.Filter, false},
	{input.Mipmaps, settings.Mipmaps, false},
	{input.SSAO, settings.SSAO, false},
	{input.Shadows, settings.Shadows, false},
	{input.FrustumCulling, settings.FrustumCulling, false},
	{input.Transparency, settings.Transparency, false},
	{input.Post, settings.Post, false},
	{input.ShadowMap, settings.ShowShadowMap, false},
	{input.Bloom, settings.Bloom, false},
	{input.BackFaceCulling, settings.BackFaceCulling, false},
	{input.Lines, settings.Lines, false},
	{input.Mute, settings.Mute, true},
	{input.FullScreen, settings.FullScreen, true},
}

// curious is the keys that work on every stage. Each says on screen what it did.
type curious struct {
	help       []ui.Row // while it is shown
	meter      meter
	screenshot bool // is wanted of the next frame
}

func (c *curious) update(a *App, e *input.Events, elapsed time.Duration) {
	if c.meter.update(elapsed, a.settings.Statistics); a.settings.Statistics && c.meter.rows == nil {
		a.want(gentle) // until there is something to show
	}
	if c.screenshot = c.screenshot || a.hit(e, input.Screenshot); len(e.Repeated) == 0 {
		return
	}
	for _, s := range switches {
		if a.hit(e, s.action) && (s.action != input.Mute || !a.takesBack(e)) {
			a.change(s.setting, s.saved, settings.Setting.Other)
		}
	}
	if tenths := a.settings.Bindings.Count(e, input.Brighter) - a.settings.Bindings.Count(e, input.Darker); tenths != 0 {
		a.change(settings.Gamma, false, func(settings.Setting) string { return fmt.Sprint(nextGamma(a.settings.Graphics.Gamma, tenths)) })
	}
	shown := (c.help != nil) != a.hit(e, input.Help)
	if c.help = nil; shown {
		c.help = a.helpRows()
	}
}

func (a *App) change(key string, saved bool, next func(settings.Setting) string) {
	setting, _ := a.settings.Find(key) // the keys are the package's own
	if a.complain(setting.Set(next(setting))); saved {
		a.save(key)
	}
	if a.notices.say(setting.Title + ": " + setting.Show()); a.sheets.top() != nil {
		a.sheets.top().refresh()
	}
}

// nextGamma stops at the ends of the range.
func nextGamma(gamma float32, tenths int) float32 {
	return float32(min(max((math.Round(float64(gamma)*10)+float64(tenths))/10, gfx.MinGamma), gfx.MaxGamma))
}

func (a *App) helpRows() (rows []ui.Row) {
	keys, values := a.settings.Bindings.Legend(input.Keyboard, a.label).Actions, map[input.Action]string{}
	show := func(action input.Action, key string) {
		setting, _ := a.settings.Find(key)
		values[action] = setting.Show()
	}
	for _, s := range switches {
		show(s.action, s.setting)
	}
	show(input.Brighter, settings.Gamma)
	for action := input.Help; action < input.Actions; action++ {
		rows = append(rows, ui.Row{Key: keys[action], Name: action.Title(), Value: values[action]})
	}
	return rows
}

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

// compose keeps its tables at the usual text size, which is the largest that they fit at.
func (c *curious) compose(a *App) {
	page := ui.NewPage(&a.frame, a.text, a.size, 1)
	if right := page.Table(c.help, 0); a.settings.Statistics {
		page.Table(c.meter.rows, right)
	}
	if a.settings.FPS {
		a.page.FPS(c.meter.rate)
	}
}
