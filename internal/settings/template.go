package settings

import "strings"

const preamble = `; Tumbler's settings. The game reads this file as it starts, and its options screen changes single
; values in it. Your own comments are kept. Delete a line, or the file, to get the default back.
`

var sectionNotes = map[string]string{
	"keys": `; Up to two for each action, parted by a comma, or none. A key is named for what a US keyboard has in
; its place: a, 7, f5, space, left_shift, page_up, keypad_4, comma. Also mouse_left, mouse_4, wheel_up.
`,
	"pad": `; One for each action, or none. Named as on an Xbox pad: a, start, up, left_bumper, right_trigger,
; left_stick (its click), left_stick_up.
`,
}

func headingOf(section string) string { return "\n[" + section + "]\n" + sectionNotes[section] }

func described(s Setting) (lines string) {
	if s.Help != "" {
		lines = "\n; " + s.Title + ". " + s.Help + "\n; Takes " + s.Takes + ".\n"
	}
	_, name, _ := strings.Cut(s.Key, ".")
	return lines + strings.TrimSpace(name+" = "+s.Get()) + "\n"
}

// template has every key at its default.
func template() ini {
	text, sections := []string{preamble}, map[string]int{}
	for _, setting := range new(Default()).All() {
		section, _, _ := strings.Cut(setting.Key, ".")
		if sections[section] == 0 {
			sections[section], text = len(text), append(text, headingOf(section))
		}
		text[sections[section]] += described(setting)
	}
	return linesOf([]byte(strings.Join(text, "")))
}
