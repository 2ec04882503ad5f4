package app

import "tumbler/internal/settings"

// set changes a setting to one of its own steps, and saves it.
func (a *App) set(setting settings.Setting, value string) {
	a.complain(setting.Set(value))
	a.save(setting.Key)
}

func (a *App) save(keys ...string) {
	chosen := a.settings
	a.legend = chosen.Bindings.Legend(a.legend.Device, a.label)
	a.errands.inTurn(func() func() {
		err := a.Settings.Save(chosen, keys...)
		return func() { a.complain(wrap("The setting could not be saved", err)) }
	})
}

// change is for a key that works a setting, and says what it came to.
func (a *App) change(key string, saved bool, next func(settings.Setting) string) {
	setting, _ := a.settings.Find(key) // the keys are the package's own
	if a.complain(setting.Set(next(setting))); saved {
		a.save(key)
	}
	if a.notices.say(setting.Title + ": " + setting.Show()); a.sheets.top() != nil {
		a.sheets.top().refresh()
	}
}
