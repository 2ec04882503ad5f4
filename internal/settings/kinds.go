package settings

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"tumbler/game/source"
	"tumbler/internal/input"
)

var (
	yeses = []string{"on", "yes", "true", "1"}
	noes  = []string{"off", "no", "false", "0"}
	// Values that are not shown as a word with a capital.
	spellings = map[string]string{"pcf": "Crisp (PCF)", "vsm": "Soft (VSM)", "msaa": "MSAA", "alsa": "ALSA", "pulseaudio": "PulseAudio"}
)

func spelt(word string) string { return cmp.Or(spellings[word], strings.ToUpper(word[:1])+word[1:]) }

func choice[T ~string](value *T, choices ...T) Setting {
	s := Setting{Get: func() string { return string(*value) }, Show: func() string { return spelt(string(*value)) }}
	for _, c := range choices {
		s.Steps = append(s.Steps, string(c))
	}
	s.Takes = strings.Join(s.Steps[:len(s.Steps)-1], ", ") + " or " + s.Steps[len(s.Steps)-1]
	s.Set = func(text string) error {
		word := T(source.Fold(text))
		if !slices.Contains(choices, word) {
			return refuse(text, s.Takes)
		}
		*value = word
		return nil
	}
	if slices.Contains(choices, "off") { // then it is a switch with ways of being on, of which the first is the usual
		return s.reading(noes, "off").reading(yeses, s.Steps[0])
	}
	return s
}

// name takes only what the file would give back.
func name(value *string) Setting {
	const takes = "a name with no quotes round any of it, and no word that starts with ; # or //"
	get := func() string { return *value }
	return Setting{Takes: takes, Get: get, Show: get, Set: func(text string) error {
		text = strings.TrimSpace(text)
		if read := linesOf([]byte("name = " + text)).entries(); len(read) != 1 || read[0].value != text {
			return refuse(text, takes)
		}
		*value = text
		return nil
	}}
}

func toggle(value *bool) Setting {
	s := Setting{Takes: "on or off", Steps: []string{"on", "off"}, Get: func() string { return pick(*value, "on", "off") }}
	s.Show = func() string { return spelt(s.Get()) }
	s.Set = func(text string) error {
		on := slices.Contains(yeses, source.Fold(text))
		if !on && !slices.Contains(noes, source.Fold(text)) {
			return refuse(text, s.Takes)
		}
		*value = on
		return nil
	}
	return s
}

// numberIn reads a decimal comma, a percentage, and "off" for zero. Anything else is NaN.
func numberIn(text string) float64 {
	digits, percent := strings.CutSuffix(source.Fold(text), "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(strings.Replace(digits, ",", ".", 1)), 64)
	switch {
	case slices.Contains(noes, digits):
		return 0
	case err != nil:
		return math.NaN()
	case percent:
		return value / 100
	default:
		return value
	}
}

func decimal(value *float32, least, most float64) Setting {
	return ranged(value, least, most, fmt.Sprintf("a number from %v to %v", least, most))
}

func ranged(value *float32, least, most float64, takes string) Setting {
	s := Setting{Takes: takes, worth: numberIn}
	s.Get = func() string { return fmt.Sprint(*value) }
	s.Show = s.Get
	s.Set = func(text string) error {
		read := numberIn(text)
		if !(read >= least && read <= most) {
			return refuse(text, s.Takes)
		}
		*value = float32(read)
		return nil
	}
	return s
}

// share is a decimal that is shown as a percentage.
func share(value *float32, least, most float64) Setting {
	s := ranged(value, least, most, fmt.Sprintf("a number from %v to %v, or %v%% to %v%%", least, most, 100*least, 100*most))
	s.Show = func() string { return fmt.Sprintf("%.0f%%", 100**value) }
	return s
}

// sliding makes a slider, with steps from one number to another.
func (s Setting) sliding(from, to, by float64) Setting {
	for i := range int((to-from)/by+0.5) + 1 {
		s.Steps = append(s.Steps, fmt.Sprint(float32(from+by*float64(i))))
	}
	s.Slides = true
	return s.stopping()
}

// count is a whole number, or off for zero.
func count(value *int, least, most float64) Setting {
	s := Setting{Takes: fmt.Sprintf("off or a whole number from %v to %v", least, most), worth: numberIn}
	s.Get = func() string { return pick(*value == 0, "off", strconv.Itoa(*value)) }
	s.Show = func() string { return spelt(s.Get()) }
	s.Set = func(text string) error {
		read := numberIn(text)
		if read != math.Trunc(read) || read != 0 && (read < least || read > most) {
			return refuse(text, s.Takes)
		}
		*value = int(read)
		return nil
	}
	return s
}

const aSize = "a size like 1280x720, with sides from 1 to 8192"

// SizeIn reads a width and a height.
func SizeIn(text string) (size image.Point, err error) {
	const largest = 8192
	width, height, _ := strings.Cut(strings.Replace(source.Fold(text), "×", "x", 1), "x")
	size.X, _ = strconv.Atoi(strings.TrimSpace(width)) // what is not a number reads as 0
	size.Y, _ = strconv.Atoi(strings.TrimSpace(height))
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > largest {
		return size, refuse(text, aSize)
	}
	return size, nil
}

func size(value *image.Point) Setting {
	return Setting{
		Takes: aSize,
		Get:   func() string { return fmt.Sprintf("%dx%d", value.X, value.Y) },
		Show:  func() string { return fmt.Sprintf("%d × %d", value.X, value.Y) },
		Set: func(text string) error {
			read, err := SizeIn(text)
			keep(err == nil, value, read)
			return err
		},
		worth: func(text string) float64 {
			read, _ := SizeIn(text)
			return float64(read.X) + float64(read.Y)/1e4
		},
	}
}

// Binding is the setting for an action's buttons on a device.
func (s *Settings) Binding(action input.Action, device input.Device) Setting {
	const none = "none"
	slots := s.Bindings[action].Of(device)
	get := func() string {
		var names []string
		for _, button := range slots {
			if button != input.None {
				names = append(names, button.Name())
			}
		}
		return cmp.Or(strings.Join(names, ", "), none)
	}
	set := func(text string) error {
		var read []input.Button
		if strings.Trim(text, ", ") == "" { // perhaps a key that was taken for a comment, or for the comma between two
			return errors.New("it has no value; write none, or a name such as comma or semicolon")
		}
		for name := range strings.SplitSeq(text, ",") {
			if source.Fold(name) == none || source.Fold(name) == "" {
				continue
			}
			button, err := device.Find(strings.TrimSpace(name))
			if read = append(read, button); err != nil {
				return err
			}
		}
		if len(read) > len(slots) {
			return errors.New("an action takes two keys at most, and one button of the pad")
		}
		clear(slots[copy(slots, read):])
		return nil
	}
	return Setting{Key: pick(device == input.Pad, "pad.", "keys.") + action.Key(), Title: action.Title(), Get: get, Set: set}
}
