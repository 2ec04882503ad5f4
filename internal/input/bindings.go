package input

import (
	"cmp"
	"slices"
	"strings"
)

// Binding is an action's two keys or mouse buttons, and its button on the pad. Any may be None.
type Binding [3]Button

// PadSlot is the pad's place in a Binding.
const PadSlot = 2

// Of is the part of the binding that is a device's.
func (b *Binding) Of(d Device) []Button {
	if d == Pad {
		return b[PadSlot:]
	}
	return b[:PadSlot]
}

// Bindings are those of all the actions.
type Bindings [Actions]Binding

// UsualBindings are the defaults.
func UsualBindings() (b Bindings) {
	for a := range Actions {
		b[a] = facts[a].usual
	}
	return b
}

// Hit tells whether one of an action's buttons was pressed.
func (b *Bindings) Hit(e *Events, a Action) bool { return e.Hit(b[a][:]...) }

// Held tells whether one is down.
func (b *Bindings) Held(e *Events, a Action) bool { return e.Held(b[a][:]...) }

// Count is how many times they were pressed or repeated.
func (b *Bindings) Count(e *Events, a Action) (count int) {
	for _, button := range e.Repeated {
		if slices.Contains(b[a][:], button) {
			count++
		}
	}
	return count
}

// Axis is how far one action is pushed, less its opposite.
func (b *Bindings) Axis(e *Events, positive, negative Action) float32 {
	return e.Push(b[positive][:]...) - e.Push(b[negative][:]...)
}

// Clashes lists the other actions that would answer when a button is pressed for this one.
func (b *Bindings) Clashes(a Action, button Button) (others []Action) {
	for other := range Actions {
		// Of these, one takes the other's button, but only in presentation mode, in a level with echoes, or with empty hands.
		pair := [...]Action{min(a, other), max(a, other)}
		yields := pair == [...]Action{Echo, StopClock} || pair == [...]Action{TakeBack, Mute} || pair == [...]Action{Turn, Point}
		if button != None && other != a && !yields && facts[a].when&facts[other].when != 0 && slices.Contains(b[other][:], button) {
			others = append(others, other)
		}
	}
	return others
}

// Legend is what prompts call the buttons of the device in hand.
type Legend struct {
	Device  Device
	Label   func(Button) string
	Actions [Actions]string // empty for one that the device cannot do
	Move    string
}

// Legend takes labels from the player's own keyboard and pad.
func (b *Bindings) Legend(d Device, label func(Button) string) Legend {
	l := Legend{Device: d, Label: label}
	for a := range Actions {
		l.Actions[a] = label(cmp.Or(b[a].Of(d)...))
	}
	l.Actions[Pause] = cmp.Or(l.Actions[Pause], label([...]Button{Keyboard: Escape, Pad: PadStart}[d])) // which always do
	l.Move = strings.Join([]string{l.Actions[Forward], l.Actions[StepLeft], l.Actions[Back], l.Actions[StepRight]}, " ")
	if stick, found := strings.CutSuffix(l.Actions[Forward], " ↑"); found && strings.Count(l.Move, stick) == 4 {
		l.Move = stick
	}
	return l
}
