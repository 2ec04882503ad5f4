package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tumbler/game/source"
)

// This file is how the faults of a level are reported. Only the first counts, so building may go on after one.

const longestLine = 300 // letters of narration, which is three rows of subtitle

func (p *plan) failf(at source.Place, format string, args ...any) {
	if p.err == nil {
		p.err = at.Errorf(format, args...)
	}
}

// atMost fails if the level already has as many of something as it may.
func (p *plan) atMost(at source.Place, have, most int, things string) {
	if have >= most {
		p.failf(at, "a level may have at most %d %s", most, things)
	}
}

// onlyKeys checks that a table has the keys that its kind needs and, of those that depend on the
// kind, no others than it takes.
func (p *plan) onlyKeys(at source.Place, kind string, needs, takes []string, dependent ...string) {
	for _, key := range at.Given(dependent...) {
		if !slices.Contains(takes, key) {
			p.failf(at.Key(key), "%s takes no %s", kind, key)
		}
	}
	for _, key := range needs {
		if !at.Has(key) {
			p.failf(at, "%s needs the key %s", kind, key)
		}
	}
}

// checkLine fails if a key's words are none, or too many to be read at a glance.
func (p *plan) checkLine(at source.Place, key, text string) {
	if err := CheckLine(key, text); err != nil {
		p.failf(at.Key(key), "%v", err)
	}
}

// CheckLine refuses a key's words if they are none, or too many to be read at a glance.
func CheckLine(key, text string) error {
	if letters := utf8.RuneCountInString(strings.TrimSpace(text)); letters == 0 || letters > longestLine {
		return fmt.Errorf("%s has %d letters; it takes from 1 to %d", key, letters, longestLine)
	}
	return nil
}
