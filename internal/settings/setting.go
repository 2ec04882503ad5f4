package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tumbler/game/source"
)

// Setting reads and writes one choice as text.
type Setting struct {
	Key, Title string
	Get        func() string
	Set        func(string) error
	steps      []string
}

// Step goes on to the next of the usual values.
func (s Setting) Step() error {
	return s.Set(s.steps[(slices.Index(s.steps, s.Get())+1)%len(s.steps)])
}

func (s Setting) stepping(steps ...string) Setting {
	s.steps = steps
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

func choice[T ~string](key, title string, value *T, choices ...T) Setting {
	s := Setting{Key: key, Title: title, Get: func() string { return string(*value) }}
	for _, c := range choices {
		s.steps = append(s.steps, string(c))
	}
	s.Set = func(text string) error {
		if !slices.Contains(s.steps, source.Fold(text)) {
			return fmt.Errorf("unknown value %q; the choices are %s", text, strings.Join(s.steps, ", "))
		}
		*value = T(source.Fold(text))
		return nil
	}
	return s
}

func toggle(key, title string, value *bool) Setting {
	get := func() string { return map[bool]string{true: "on", false: "off"}[*value] }
	return Setting{key, title, get, func(text string) error {
		on := slices.Contains([]string{"on", "yes", "true", "1"}, source.Fold(text))
		if !on && !slices.Contains([]string{"off", "no", "false", "0"}, source.Fold(text)) {
			return fmt.Errorf("unknown value %q; the choices are on, off", text)
		}
		*value = on
		return nil
	}, []string{"on", "off"}}
}

// number takes "off" for zero.
func number[T int | float32](key, title string, value *T, least, most T) Setting {
	get := func() string {
		if *value == 0 {
			return "off"
		}
		return fmt.Sprint(*value)
	}
	return Setting{Key: key, Title: title, Get: get, Set: func(text string) error {
		parsed, err := strconv.ParseFloat(strings.NewReplacer("off", "0", ",", ".").Replace(source.Fold(text)), 32)
		if err != nil || !(parsed >= float64(least) && parsed <= float64(most)) {
			return fmt.Errorf("%q is not a number from %v to %v", text, least, most)
		}
		if float64(T(parsed)) != parsed {
			return fmt.Errorf("%q is not a whole number", text)
		}
		*value = T(parsed)
		return nil
	}}
}
