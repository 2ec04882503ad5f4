package app

import (
	"fmt"
	"math"
	"time"

	"tumbler/gfx"
	"tumbler/internal/input"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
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
