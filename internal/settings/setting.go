package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const auto = "auto"

// Setting reads and writes one choice as text.
type Setting struct {
	Key, Title, Help string
	Takes            string   // the values that it may have, in words
	Steps            []string // the usual ones, in order
	Slides           bool     // those are so many that it is a slider

	Get  func() string
	Set  func(string) error // changes nothing if it fails
	Show func() string      // as the screen has it

	stops   bool                 // at its first step and its last
	worth   func(string) float64 // orders its values, if they have an order beyond their steps
	inForce func() string        // what auto stands for
}

// Place is the index of the step that it is at or, between two, of the higher. It also tells which.
func (s Setting) Place() (step int, exactly bool) {
	if i := slices.Index(s.Steps, s.Get()); i >= 0 || s.worth == nil {
		return max(i, 0), i >= 0
	}
	return slices.BinarySearchFunc(s.Steps, s.worth(s.Get()), func(step string, now float64) int { return cmp.Compare(s.worth(step), now) })
}

// Next is the step above its value, or below. It goes round, unless it stops at its ends.
func (s Setting) Next(up bool) string {
	step, exactly := s.Place()
	if !up {
		step--
	} else if exactly {
		step++
	}
	if s.stops && (step < 0 || step >= len(s.Steps)) {
		return s.Get()
	}
	return s.Steps[(step+len(s.Steps))%len(s.Steps)]
}

// Other is the next step that looks different, so it is never auto.
func (s Setting) Other() string {
	if s.inForce != nil {
		s.Get, s.Steps = s.inForce, s.Steps[1:]
	}
	return s.Next(true)
}

func (s Setting) about(key, title, help string) Setting {
	s.Key, s.Title, s.Help = key, title, help
	return s
}

// stepping offers fewer values than it takes.
func (s Setting) stepping(steps string) Setting {
	s.Steps = strings.Fields(steps)
	return s
}

func (s Setting) stopping() Setting {
	s.stops = true
	return s
}

// then does something more whenever the setting is set.
func (s Setting) then(after func()) Setting {
	set := s.Set
	s.Set = func(text string) error {
		err := set(text)
		if err == nil {
			after()
		}
		return err
	}
	return s
}

// reading takes some words for one of its values.
func (s Setting) reading(words []string, value string) Setting {
	set := s.Set
	s.Set = func(text string) error { return set(pick(slices.Contains(words, fold(text)), value, text)) }
	return s
}

// orAuto lets a setting be left to the quality.
func (s Setting) orAuto(own *bool, follow func()) Setting {
	plain := s
	s.Takes, s.Steps, s.inForce = auto+" (as the quality has it), "+s.Takes, append([]string{auto}, s.Steps...), s.Get
	s.Get = func() string { return pick(*own, plain.Get(), auto) }
	s.Show = func() string { return pick(*own, plain.Show(), "Auto: "+plain.Show()) }
	s.Set = func(text string) error {
		if fold(text) == auto {
			*own = false
			follow()
			return nil
		}
		err := plain.Set(text)
		*own = *own || err == nil
		return err
	}
	return s
}

func pick(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func refuse(text, takes string) error {
	return fmt.Errorf("%.32q is not %s", strings.TrimSpace(text), takes)
}
