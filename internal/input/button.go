// Package input is what the player does with keys, mouse and gamepad, and which action each
// button stands for. It knows no window, so all of it can be tested without one.
package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"tumbler/game/source"
)

// Button is anything that can be pressed, by its name in the settings file. A key is named for
// what a US keyboard has in its place. Each way that a stick or the wheel goes is a button too.
type Button string

// The buttons that code refers to.
const (
	None Button = ""

	Escape      Button = "escape"
	Enter       Button = "enter"
	KeypadEnter Button = "keypad_enter"
	AltEnter    Button = "alt+enter"
	F11         Button = "f11"
	Space       Button = "space"
	Tab         Button = "tab"
	Backspace   Button = "backspace"
	Up          Button = "up"
	Down        Button = "down"
	Left        Button = "left"
	Right       Button = "right"
	Home        Button = "home"
	PageUp      Button = "page_up"
	PageDown    Button = "page_down"

	MouseLeft Button = "mouse_left"
	WheelUp   Button = "wheel_up"
	WheelDown Button = "wheel_down"

	PadA        Button = "pad_a"
	PadB        Button = "pad_b"
	PadX        Button = "pad_x"
	PadY        Button = "pad_y"
	PadStart    Button = "pad_start"
	LeftBumper  Button = "pad_left_bumper"
	RightBumper Button = "pad_right_bumper"
	PadUp       Button = "pad_up"
	PadDown     Button = "pad_down"
	PadLeft     Button = "pad_left"
	PadRight    Button = "pad_right"
	StickUp     Button = "pad_left_stick_up"
	StickDown   Button = "pad_left_stick_down"
	StickLeft   Button = "pad_left_stick_left"
	StickRight  Button = "pad_left_stick_right"
)

const padPrefix = "pad_"

// Device is what the player has in hand. The mouse counts with the keyboard.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Pad
)

// Device is the one that has the button.
func (b Button) Device() Device {
	if strings.HasPrefix(string(b), padPrefix) {
		return Pad
	}
	return Keyboard
}

// MouseButtons are in GLFW's order.
var MouseButtons = [...]Button{MouseLeft, "mouse_right", "mouse_middle", "mouse_4", "mouse_5", "mouse_6", "mouse_7", "mouse_8"}

// labels has every button, with what prompts call it.
var labels = sync.OnceValue(func() map[Button]string {
	all := map[Button]string{
		Escape: "Esc", AltEnter: "Alt+Enter", Up: "↑", Down: "↓", Left: "←", Right: "→",
		"left_shift": "Shift", "left_ctrl": "Ctrl", "left_alt": "Alt", MouseLeft: "Left button", "mouse_right": "Right button",
		"mouse_middle": "Middle button",
		"apostrophe":   "'", "comma": ",", "minus": "-", "period": ".", "slash": "/", "semicolon": ";", "equal": "=",
		"left_bracket": "[", "backslash": `\`, "right_bracket": "]", "grave": "`",
	}
	plain := strings.Fields(`a b c d e f g h i j k l m n o p q r s t u v w x y z space enter tab backspace insert delete
		page_up page_down home end caps_lock scroll_lock num_lock print_screen pause menu world_1 world_2
		right_shift right_ctrl right_alt left_super right_super wheel_up wheel_down
		keypad_decimal keypad_divide keypad_multiply keypad_subtract keypad_add keypad_enter keypad_equal`)
	for n := range 25 {
		if plain = append(plain, fmt.Sprint("f", n+1)); n < 10 {
			plain = append(plain, strconv.Itoa(n), fmt.Sprint("keypad_", n))
		}
	}
	for _, b := range MouseButtons[3:] {
		plain = append(plain, string(b))
	}
	for _, name := range plain {
		all[Button(name)] = strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", " ")
	}
	for _, p := range padButtons {
		all[p.button] = p.label
	}
	return all
})

// Label is what a US keyboard or an Xbox pad has printed on the button.
func (b Button) Label() string { return labels()[b] }

// Name is the button's among those of its device.
func (b Button) Name() string { return strings.TrimPrefix(string(b), padPrefix) }

// Buttons lists a device's.
func (d Device) Buttons() (buttons []Button) {
	for b := range labels() {
		if b.Device() == d {
			buttons = append(buttons, b)
		}
	}
	slices.Sort(buttons)
	return buttons
}

// Find reads a button's name or label, whatever its letter case and whatever parts its words.
func (d Device) Find(name string) (Button, error) {
	bare := func(text string) string {
		if text = source.Fold(text); len(text) == 1 {
			return text
		}
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == '_' || r == '-' || unicode.IsSpace(r) }), "")
	}
	var names []string
	for _, b := range d.Buttons() {
		if names = append(names, b.Name()); bare(name) == bare(b.Name()) || bare(name) == bare(b.Label()) {
			return b, nil
		}
	}
	return None, fmt.Errorf("there is no button %.32q%s", name, source.Suggest(name, names))
}
