package app

import (
	"fmt"
	"strings"
	"time"

	"tumbler/internal/input"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
)

// rebinder is the controls screen.
type rebinder struct {
	*App
	sheet   *sheet
	restore restorer
	waiting time.Duration // that is left to press a button in
	bound   input.Button  // last
}

// The tabs, and the first action of each.
var (
	actionTabs   = []string{"Playing", "Looking, and more", "For the curious"}
	firstActions = [...]input.Action{input.Forward, input.LookLeft, input.Help, input.Actions}
)

func (a *App) controlsLine() line { return button("Controls", func() { a.open(a.rebinding()) }) }

func (a *App) rebinding() *sheet {
	s := &sheet{Menu: ui.Menu{Heading: "Controls", Tabs: actionTabs, Columns: [...]string{"Key", "Or", "Gamepad"}}}
	r := &rebinder{App: a, sheet: s, restore: restorer{sheet: s}}
	s.fill, s.tick, s.catch = r.lines, r.tick, r.catch
	return s
}

func (r *rebinder) lines() (lines []line) {
	var all []settings.Setting
	for action := firstActions[r.sheet.Tab]; action < firstActions[r.sheet.Tab+1]; action++ {
		lines = append(lines, line{r.item(action), func(deed ui.Deed) {
			const patience = 5 * time.Second // a pad has no button to spare for giving up
			if deed.Verb == ui.Other {
				r.bind(input.None)
			} else {
				r.waiting = patience
			}
		}})
		all = append(all, r.settings.Binding(action, input.Keyboard), r.settings.Binding(action, input.Pad))
	}
	return append(lines, r.restore.line(r.App, all))
}

func (r *rebinder) chosen() (input.Action, input.Device) {
	return firstActions[r.sheet.Tab] + input.Action(r.sheet.Chosen), pick(r.sheet.Slot == input.PadSlot, input.Pad, input.Keyboard)
}

func (r *rebinder) item(action input.Action) ui.Item {
	item := ui.Item{Kind: ui.Slots, Label: action.Title()}
	var clashes []string
	for slot, button := range r.settings.Bindings[action] {
		item.Slots[slot].Text = r.label(button)
		for _, other := range r.settings.Bindings.Clashes(action, button) {
			item.Slots[slot].Clashes = true
			clashes = append(clashes, fmt.Sprintf("%s is also for “%s”.", r.label(button), other.Title()))
		}
	}
	item.Help, item.Warns = strings.Join(clashes, " "), clashes != nil
	if chosen, device := r.chosen(); r.waiting > 0 && action == chosen {
		item.Slots[r.sheet.Slot], item.Warns = ui.Slot{Text: "Press…", Waiting: true}, false
		item.Help = fmt.Sprintf("Press %s now. To change nothing, wait %d s.",
			pick(device == input.Pad, "a button or push a stick on the gamepad", "a key or a mouse button"), (r.waiting-1)/time.Second+1)
	}
	return item
}

func (r *rebinder) tick(elapsed time.Duration) bool {
	if r.waiting <= 0 {
		return false
	}
	r.waiting -= elapsed
	r.want(gentle)
	return true
}

func (r *rebinder) catch(button input.Button, e *input.Events) bool {
	switch action, device := r.chosen(); {
	case r.waiting <= 0 && e.Hit(button):
		r.bound = input.None
		return false
	case r.waiting <= 0:
		return button == r.bound // held a moment too long, it would work the menu
	case !e.Hit(button):
	case button == input.Escape && action == input.Pause && device == input.Keyboard:
		r.bind(button)
	case button == input.Escape, button == input.MouseLeft && r.sheet.Cancels(e.Cursor), button == input.PadB && device != input.Pad:
		r.waiting = 0
	case button.Device() == device:
		r.bind(button)
		r.sound.MenuChose()
	}
	return true
}

// bind takes a button from no other action, since the player may be half way through a swap.
func (r *rebinder) bind(button input.Button) {
	action, device := r.chosen()
	r.settings.Bindings[action][r.sheet.Slot], r.waiting, r.bound = button, 0, button
	r.save(r.settings.Binding(action, device).Key)
}
