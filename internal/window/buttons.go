package window

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/internal/input"
)

// keyButtons names GLFW's keys, which stand for places on the keyboard.
func keyButtons() map[glfw.Key]input.Button {
	buttons := map[glfw.Key]input.Button{}
	// Each run is of keys that GLFW numbers one after another.
	for first, run := range map[glfw.Key]string{
		glfw.KeySpace: "space", glfw.KeyApostrophe: "apostrophe", glfw.KeySemicolon: "semicolon", glfw.KeyEqual: "equal",
		glfw.KeyComma:       "comma minus period slash 0 1 2 3 4 5 6 7 8 9",
		glfw.KeyA:           "a b c d e f g h i j k l m n o p q r s t u v w x y z left_bracket backslash right_bracket",
		glfw.KeyGraveAccent: "grave", glfw.KeyWorld1: "world_1 world_2",
		glfw.KeyEscape:    "escape enter tab backspace insert delete right left down up page_up page_down home end",
		glfw.KeyCapsLock:  "caps_lock scroll_lock num_lock print_screen pause",
		glfw.KeyKPDecimal: "keypad_decimal keypad_divide keypad_multiply keypad_subtract keypad_add keypad_enter keypad_equal",
		glfw.KeyLeftShift: "left_shift left_ctrl left_alt left_super right_shift right_ctrl right_alt right_super menu",
	} {
		for i, name := range strings.Fields(run) {
			buttons[first+glfw.Key(i)] = input.Button(name)
		}
	}
	for key := glfw.KeyF1; key <= glfw.KeyF25; key++ {
		buttons[key] = input.Button(fmt.Sprint("f", key-glfw.KeyF1+1))
	}
	for key := glfw.KeyKP0; key <= glfw.KeyKP9; key++ {
		buttons[key] = input.Button(fmt.Sprint("keypad_", key-glfw.KeyKP0))
	}
	return buttons
}

// readLayout asks what is printed on the keys. GLFW does not say when that changes.
func (w *Window) readLayout() {
	// The game's fonts have no other scripts, and those keyboards carry Latin letters too.
	undrawable := func(r rune) bool {
		return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
	}
	for key, button := range w.keys {
		// Naming a key that the keyboard lacks would panic.
		if key == glfw.KeySpace || key > glfw.KeyWorld2 || glfw.GetKeyScancode(key) < 0 {
			continue
		}
		name := glfw.GetKeyName(key, 0)
		if strings.ContainsFunc(name, undrawable) {
			name = ""
		}
		w.printed[button] = strings.ToUpper(name)
	}
}

// Label is what the player's own keyboard or pad has printed on a button.
func (w *Window) Label(b input.Button) string {
	if w.pads.playStation && b.Device() == input.Pad {
		return cmp.Or(b.PlayStationLabel(), b.Label())
	}
	return cmp.Or(w.printed[b], b.Label())
}
