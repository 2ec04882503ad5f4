// Package campaign is the levels as the picker has them: in wings, and open or locked.
package campaign

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"tumbler/game/levelfile"
	"tumbler/game/script"
	"tumbler/game/source"
	"tumbler/internal/catalog"
	"tumbler/internal/progress"
)

// Level is what is known of one without opening it.
type Level struct {
	levelfile.Heading
	Name    string // that the catalog opens it by
	Key     string // of its record
	BuiltIn bool
	After   []*Level // that must be solved or skipped first
}

// Finale is the key of the room that ends the game. It opens after all the others.
const Finale = "the-lock"

// IsFinale tells whether it is that.
func (l *Level) IsFinale() bool { return l.Key == Finale }

// Ended tells whether the finale has been solved.
func Ended(ledger progress.Ledger) bool { return (&Level{Key: Finale}).Solved(ledger) }

// IsChapter tells whether it is one, rather than a room.
func (l *Level) IsChapter() bool { return l.Kind == "chapter" }

// HasPin tells whether solving it lifts one of the great lock: it is a room, or a chapter that is won by lasting.
func (l *Level) HasPin() bool { return !l.IsChapter() || l.Survive > 0 }

// BestKey is that of the record with its best time, which is the longest if it is won by lasting.
func (l *Level) BestKey() string {
	if l.Survive > 0 {
		return progress.Longest(l.Key)
	}
	return l.Key
}

// Open tells whether the level can be chosen.
func (l *Level) Open(ledger progress.Ledger) bool {
	return len(l.Awaits(ledger)) == 0 || l.Passed(ledger)
}

// Awaits gives the rooms that must still be solved or skipped before it opens.
func (l *Level) Awaits(ledger progress.Ledger) []*Level {
	return slices.DeleteFunc(slices.Clone(l.After), func(before *Level) bool { return before.Passed(ledger) })
}

// Passed tells whether it has been solved or skipped.
func (l *Level) Passed(ledger progress.Ledger) bool { return l.Solved(ledger) || l.Skipped(ledger) }

// Solved tells whether it has been.
func (l *Level) Solved(ledger progress.Ledger) bool {
	_, solved := ledger.Records[l.Key]
	return solved
}

// Skipped tells whether it has been, and is still unsolved.
func (l *Level) Skipped(ledger progress.Ledger) bool {
	return ledger.Marks[progress.Mark{Key: l.Key, Deed: progress.Skipped}] && !l.Solved(ledger)
}

// KeyFound tells whether its brass key has been.
func (l *Level) KeyFound(ledger progress.Ledger) bool {
	return ledger.Marks[progress.Mark{Key: l.Key, Deed: progress.FoundKey}]
}

// BeatsPar tells whether a time is no longer than its par. Zero ticks are no time.
func (l *Level) BeatsPar(ticks int) bool {
	return ticks > 0 && ticks <= script.Ticks(float64(l.Par))
}

// Wing is a tab of the picker.
type Wing struct {
	Title  string
	Levels []*Level
}

// Campaign is the built-in levels.
type Campaign []Wing

// BuiltIn has the wings in the order of their first rooms, and then the chapters.
func BuiltIn() Campaign {
	var levels []*Level
	for _, name := range catalog.Names() {
		text, _ := catalog.BuiltInText(name)
		heading, _ := levelfile.Peek(text) // the tests open them all
		levels = append(levels, &Level{Heading: heading, Name: name, Key: name, BuiltIn: true})
	}
	return arrange(levels)
}

func arrange(levels []*Level) (c Campaign) {
	chapters := Wing{Title: "Chapters"}
	for _, level := range levels {
		i := slices.IndexFunc(c, func(w Wing) bool { return source.Fold(w.Title) == source.Fold(level.Wing) })
		switch {
		case level.IsChapter():
			chapters.Levels = append(chapters.Levels, level)
		case i < 0:
			c = append(c, Wing{level.Wing, []*Level{level}})
		default:
			level.After, c[i].Levels = []*Level{c[i].Levels[len(c[i].Levels)-1]}, append(c[i].Levels, level)
		}
	}
	if i := slices.IndexFunc(levels, (*Level).IsFinale); i >= 0 {
		levels[i].After = slices.DeleteFunc(c.Levels(), (*Level).IsFinale)
	}
	if len(chapters.Levels) > 0 {
		c = append(c, chapters)
	}
	return c
}

// Levels are in the order of the picker.
func (c Campaign) Levels() (levels []*Level) {
	for _, wing := range c {
		levels = append(levels, wing.Levels...)
	}
	return levels
}

// Rooms are the levels that are no chapters.
func (c Campaign) Rooms() []*Level { return slices.DeleteFunc(c.Levels(), (*Level).IsChapter) }

// Pins are the levels that have one, in the lock's order: the rooms, and then any chapter's spare one.
func (c Campaign) Pins() []*Level {
	return slices.DeleteFunc(c.Levels(), func(l *Level) bool { return !l.HasPin() })
}

// Count is of the levels of which something holds, such as [Level.Solved].
func Count(levels []*Level, holds func(*Level, progress.Ledger) bool, ledger progress.Ledger) (count int) {
	for _, level := range levels {
		if holds(level, ledger) {
			count++
		}
	}
	return count
}

// WingOf is the one that has the level with a key, or else an empty one.
func (c Campaign) WingOf(key string) Wing {
	for _, wing := range c {
		if slices.ContainsFunc(wing.Levels, func(l *Level) bool { return l.Key == key }) {
			return wing
		}
	}
	return Wing{}
}

// Next is the first level that is open and still to be solved, going round from the one with a key
// or else from the start. Those that were skipped wait until there is no other. It is nil once all
// are solved.
func (c Campaign) Next(key string, ledger progress.Ledger) (skipped *Level) {
	levels := c.Levels()
	after := slices.IndexFunc(levels, func(l *Level) bool { return l.Key == key }) + 1
	for _, level := range slices.Concat(levels[after:], levels[:after]) {
		if level.Skipped(ledger) {
			skipped = cmp.Or(skipped, level)
		} else if level.Open(ledger) && !level.Solved(ledger) && !level.Endless {
			return level
		}
	}
	return skipped
}

// Own lists the levels in the player's folder. One that is at fault is listed too.
// The error is of folders that could not be read.
func Own() (levels []*Level, err error) {
	paths, err := catalog.Expand([]string{catalog.OwnFolder()}) // a folder that is not there gives its own name
	for _, path := range paths {
		if path == catalog.OwnFolder() {
			continue
		}
		text, _ := catalog.ReadFile(path)
		heading, _ := levelfile.Peek(text)
		heading.Title = cmp.Or(strings.TrimSpace(heading.Title), filepath.Base(path))
		levels = append(levels, &Level{Heading: heading, Name: path, Key: ownKey(text)})
	}
	return levels, err
}

// ownKey goes by the text, so that a record survives a renaming, and never outlives its puzzle.
func ownKey(text []byte) string { return fmt.Sprintf("own-%016x", xxhash.Sum64(text)) }

// Of describes a level that is already open. One that the picker does not list has no key.
func Of(level catalog.Level) *Level {
	l := &Level{
		Heading: levelfile.Heading{Title: cmp.Or(level.Title, filepath.Base(level.Name)), Intro: level.Intro, Kind: level.Kind, Par: level.Par, Survive: level.Survive, HasKey: len(level.BrassKeys) > 0},
		Name:    level.Name, BuiltIn: level.BuiltIn,
	}
	path, _ := filepath.Abs(level.Name) // without a working folder it is nowhere
	if inside, err := filepath.Rel(catalog.OwnFolder(), path); level.BuiltIn {
		l.Key = level.Name
	} else if err == nil && filepath.IsLocal(inside) {
		l.Key = ownKey(level.Text)
	}
	return l
}
