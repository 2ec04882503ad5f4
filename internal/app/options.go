package app

import (
	"tumbler/internal/settings"
	"tumbler/internal/ui"
)

func (a *App) optionsLine() line { return button("Options", func() { a.open(a.options()) }) }

// options has a tab for each page of settings. A change takes effect and is saved at once.
func (a *App) options() *sheet {
	s, pages := &sheet{Menu: ui.Menu{Heading: "Options"}, sharp: true}, a.settings.Pages()
	for _, page := range pages {
		s.Tabs = append(s.Tabs, page.Title)
	}
	restore := restorer{sheet: s}
	s.fill = func() (lines []line) {
		for _, setting := range pages[s.Tab].Settings {
			lines = append(lines, a.settingLine(setting))
		}
		return append(lines, restore.line(a, pages[s.Tab].Settings))
	}
	return s
}

func (a *App) settingLine(setting settings.Setting) line {
	step, _ := setting.Place()
	last := float32(len(setting.Steps) - 1)
	item := ui.Item{
		Kind:  pick(setting.Slides, ui.Slider, ui.Stepper),
		Label: setting.Title, Value: setting.Show(), Help: setting.Help, Share: min(float32(step)/last, 1),
	}
	return line{item, func(deed ui.Deed) {
		value := setting.Next(deed.Verb == ui.Raise)
		if deed.Verb == ui.Slide {
			value = setting.Steps[int(deed.Share*last+0.5)]
		}
		if value != setting.Get() {
			a.set(setting, value)
		}
	}}
}

// restorer is a tab's last line. It must be chosen twice running, since there is no undoing it.
type restorer struct {
	sheet *sheet
	asked bool
}

func (r *restorer) line(a *App, all []settings.Setting) line {
	r.asked = r.asked && r.sheet.Item().Kind == ui.Button
	l := button("Restore defaults", func() {
		if r.asked = !r.asked; r.asked {
			return
		}
		var keys []string
		for _, setting := range all {
			setting.Restore()
			keys = append(keys, setting.Key)
		}
		a.save(keys...)
	})
	l.Help = "Puts everything on this page back as it was at first."
	return l.aside(pick(r.asked, "Once more, to be sure", ""))
}
