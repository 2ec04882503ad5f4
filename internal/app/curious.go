package app

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/gfx"
	"tumbler/internal/settings"
	"tumbler/internal/view"
	"tumbler/internal/window"
)

// switches are the keys that step a setting through its values.
var switches = [...]struct {
	key     window.Button
	setting string
}{
	{glfw.KeyF3, settings.Wireframe},
	{glfw.KeyF4, settings.Filter},
	{glfw.KeyF5, settings.Mipmaps},
	{glfw.KeyF6, settings.SSAO},
	{glfw.KeyF7, settings.Shadows},
	{glfw.KeyF8, settings.FrustumCulling},
	{glfw.KeyF9, settings.Transparency},
	{glfw.KeyF10, settings.Post},
	{glfw.KeyF11, settings.ShowShadowMap},
	{glfw.KeyB, settings.Bloom},
	{glfw.KeyC, settings.BackFaceCulling},
	{glfw.KeyM, settings.Mute},
}

// curious is the keys that show how the picture is made. Each says on screen what it did.
type curious struct {
	help       []view.Row // while it is shown
	meter      meter
	notice     string
	noticeAge  time.Duration
	screenshot bool // is wanted of this frame
}

func (c *curious) say(notice string) { c.notice, c.noticeAge = notice, 0 }

func (c *curious) update(a *App, e *window.Events, elapsed time.Duration) error {
	c.noticeAge += min(elapsed, longestFrame) // a switch may stop everything to compile shaders
	c.meter.update(elapsed, &a.renderer.Stats)
	c.meter.shown = c.meter.shown != e.Hit(glfw.KeyF2)
	c.screenshot = e.Hit(glfw.KeyF12)
	for _, key := range e.Repeated {
		if err := c.press(&a.settings, key, e.Hit(key)); err != nil {
			return err
		}
	}
	if shown := (c.help != nil) != e.Hit(glfw.KeyF1); !shown {
		c.help = nil
	} else if len(e.Repeated) > 0 {
		c.help = helpRows(&a.settings, a.keys)
	}
	return nil
}

func (c *curious) press(chosen *settings.Settings, key window.Button, fresh bool) error {
	change := func(name string, how func(settings.Setting) error) error {
		setting, err := chosen.Find(name)
		if err == nil {
			err = how(setting)
			c.say(setting.Title + ": " + setting.Get())
		}
		return err
	}
	if key == glfw.KeyLeftBracket || key == glfw.KeyRightBracket {
		return change(settings.Gamma, func(s settings.Setting) error {
			return s.Set(fmt.Sprint(nextGamma(chosen.Graphics.Gamma, key == glfw.KeyRightBracket)))
		})
	}
	for _, s := range switches {
		if s.key == key && fresh {
			return change(s.setting, settings.Setting.Step)
		}
	}
	return nil
}

// nextGamma goes by tenths, and stops at the ends of the range.
func nextGamma(gamma float32, up bool) float32 {
	tenths := math.Round(float64(gamma)*10) - 1
	if up {
		tenths += 2
	}
	return float32(min(max(tenths/10, gfx.MinGamma), gfx.MaxGamma))
}

func helpRows(chosen *settings.Settings, keys view.Keys) []view.Row {
	rows := []view.Row{{Key: "F1", Name: "This help"}, {Key: "F2", Name: "Statistics"}}
	add := func(key, name string) {
		setting, _ := chosen.Find(name) // the names are the package's own
		rows = append(rows, view.Row{Key: key, Name: setting.Title, Value: setting.Get()})
	}
	for _, s := range switches {
		if add(window.Name(s.key), s.setting); s.key == glfw.KeyF11 {
			rows = append(rows, view.Row{Key: "F12", Name: "Screenshot"})
		}
	}
	add(window.Name(glfw.KeyLeftBracket, glfw.KeyRightBracket), settings.Gamma)
	return append(rows, view.Row{Key: window.Name(glfw.KeyL), Name: "Physics lines"}, view.Row{Key: "Wheel", Name: "Zoom"},
		view.Row{Key: "Tab", Name: "Free camera", Value: keys.DownUp + ": down, up"})
}

// steer shows a scene's lines, zooms its camera and flies it, and tells whether that has taken the keys.
func (c *curious) steer(a *App, scene *view.Scene, e *window.Events, elapsed time.Duration) (flying bool) {
	const zoomPerNotch, widest, closest = 1.12, -3, 16 // times; notches
	const speed, hurry = 7, 4                          // metres a second; times that
	if e.Wheel != 0 {
		notches := math.Log(float64(scene.Zoom))/math.Log(zoomPerNotch) + e.Wheel
		scene.Zoom = float32(math.Pow(zoomPerNotch, min(max(notches, widest), closest)))
		c.say(fmt.Sprintf("Zoom: %.1f", scene.Zoom))
	}
	if e.Hit(glfw.KeyL) {
		scene.ShowLines = !scene.ShowLines
		c.say("Physics lines: " + map[bool]string{true: "on", false: "off"}[scene.ShowLines])
	}
	if e.Hit(glfw.KeyTab) && scene.Flight == nil {
		scene.Flight = view.FlightFrom(a.frame.Camera)
		c.say("Free camera: on")
	} else if e.Hit(glfw.KeyTab) {
		scene.Flight = nil
		c.say("Free camera: off")
	}
	if scene.Flight == nil {
		return false
	}
	step := speed * float32(min(elapsed, longestFrame).Seconds())
	if e.Held(glfw.KeyLeftShift, glfw.KeyRightShift) {
		step *= hurry
	}
	right, forward := walkOf(e)
	scene.Flight.Turn(turnOf(e, scene.Zoom))
	scene.Flight.Move(step*float32(right), step*float32(pushed(e, glfw.KeyE)-pushed(e, glfw.KeyQ)), step*float32(forward))
	return true
}

func (c *curious) compose(page view.Page) {
	const shown, fading = 2.2, 0.4 // seconds
	right := page.Table(c.help, 0)
	if c.meter.shown {
		page.Table(c.meter.rows, right)
	}
	if opacity := float32(shown+fading-c.noticeAge.Seconds()) / fading; c.notice != "" && opacity > 0 && !c.screenshot {
		page.Notice(c.notice, min(opacity, 1))
	}
}

// drawn comes between drawing a frame and showing it.
func (c *curious) drawn(a *App, size image.Point) {
	if !c.screenshot {
		return
	}
	if path, err := saveScreenshot(a.renderer.Picture(size), time.Now()); err != nil {
		c.say("No screenshot: " + err.Error())
	} else {
		c.say("Saved " + path)
	}
}
