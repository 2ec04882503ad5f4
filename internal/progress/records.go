// Package progress keeps which levels are solved, with the best time and replay of each, and
// which are skipped or have given up their keys. docs/progress.md has the format.
package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Format is the version of the file that this build reads and writes.
const Format = 1

// ErrNewer is of a file in a later format.
var ErrNewer = errors.New("a newer version of Tumbler wrote it, so it is left alone")

// Record is of a level that has been solved.
type Record struct {
	Ticks int `json:"best_ticks,omitempty"` // zero if no run has counted
}

// Records are by the keys of their levels, which also name their replays.
type Records map[string]Record

var keyForm = regexp.MustCompile(`^[a-z0-9-]{1,64}$`)

const longestPrefix = "longest-"

// Longest is the key for how long a level has been survived, in which more ticks are better. It
// says nothing of whether the level is solved.
func Longest(key string) string { return longestPrefix + key }

// Add takes in a record, and tells whether its time is the best so far.
func (r Records) Add(key string, record Record) (best bool) {
	old, solved := r[key]
	beats := record.Ticks < old.Ticks
	if strings.HasPrefix(key, longestPrefix) {
		beats = record.Ticks > old.Ticks
	}
	if best = record.Ticks > 0 && (old.Ticks == 0 || beats); best || !solved {
		r[key] = record
	}
	return best
}

type contents struct {
	Format int     `json:"format"`
	Levels Records `json:"levels"`
}

func decode(text []byte) (Records, error) {
	var c contents
	err := json.Unmarshal(text, &c) // which reads the format even if the rest has other types
	switch {
	case c.Format > Format:
		return nil, ErrNewer
	case err != nil:
		return nil, err
	case c.Format != Format || c.Levels == nil:
		return nil, errors.New("it has no format or no levels")
	}
	for key, record := range c.Levels {
		if !keyForm.MatchString(key) || record.Ticks < 0 {
			return nil, fmt.Errorf("the level %.64q makes no sense", key)
		}
	}
	return c.Levels, nil
}

var untimed = regexp.MustCompile(`"([a-z0-9-]{1,64})"\s*:\s*\{\s*\}`)

// legible finds in a damaged file the levels that have no time, and so no replay to tell of them.
func legible(text []byte) Records {
	records := Records{}
	for _, found := range untimed.FindAllSubmatch(text, -1) {
		records[string(found[1])] = Record{}
	}
	delete(records, "levels")
	return records
}

func (r Records) encode() []byte {
	text, _ := json.MarshalIndent(contents{Format, r}, "", "  ") // numbers and strings never fail
	return append(text, '\n')
}
