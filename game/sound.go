package game

import (
	"tumbler/game/source"
)

// SoundtrackKeys are what is heard throughout a level. Like all keys for sound, they add nothing to
// its state, and never affect what happens.
type SoundtrackKeys struct {
	// A [clip](sound.md#level-keys) to loop, or `none`. Left out, a level with a player has its
	// wing's, or else the first wing's.
	Music string `toml:"music" is:"file"`
	// Likewise.
	Ambience string `toml:"ambience" is:"file"`
}

// SoundKeys is a [[sound]] table.
//
// A sound that waits for a cue. A loop plays while its cue holds, and any other sound each time
// that it begins to. One that waits for an ending takes the place of the usual chime or knell.
type SoundKeys struct {
	// A [built-in sound or a file](sound.md#level-keys).
	Clip string `toml:"clip" need:"yes" is:"file"`
	// Where it comes from. Left out, it is as loud everywhere.
	At *Vec3 `toml:"at" is:"point" range:"-100000 100000"`
	// It is at its loudest within this of `at`, and half as loud from twice as far.
	Near float32 `toml:"near" range:"0.1 1000" default:"3"`
	// Multiplies the clip's own.
	Volume *float32 `toml:"volume" range:"0 4" default:"1"`
	// True plays it round and round.
	Loop bool `toml:"loop"`
	// Words that are shown for it to players who turn captions on.
	Caption string `toml:"caption" is:"text"`
	CueKeys
}

// NarrationKeys is a [[narration]] table.
//
// A line that the narrator says on a cue. Lines take turns, and each is said once, even after a
// restart. One that waits for an ending cuts the others short, and is said every time.
type NarrationKeys struct {
	// The subtitle, of up to 300 letters.
	Text string `toml:"text" need:"yes" is:"text"`
	// The recording, if there is one.
	Clip string `toml:"clip" is:"file"`
	CueKeys
}

// TimbreKeys is a [[timbre]] table.
//
// For bodies that do not sound as they look.
type TimbreKeys struct {
	// The material that they sound like.
	Like source.Word `toml:"like" need:"yes" oneof:"wood stone metal glass felt"`
	// Those that do.
	Bodies []string `toml:"bodies" need:"yes" is:"reference"`
}

func (k SoundKeys) addTo(p *plan, at source.Place) {
	if k.At == nil && at.Has("near") {
		p.failf(at.Key("near"), "near needs at, since a sound with no place is as loud everywhere")
	}
	k.check(p, at)
}

func (k NarrationKeys) addTo(p *plan, at source.Place) {
	p.checkLine(at, "text", k.Text)
	k.check(p, at)
}

func (k TimbreKeys) addTo(p *plan, at source.Place) {
	for i := 0; i < len(k.Bodies) && p.err == nil; i++ {
		p.body(k.Bodies[i], at.Key("bodies"))
	}
}
