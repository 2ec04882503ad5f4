package game

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tumbler/game/source"
	"tumbler/physics"
)

const longestLine = 300 // letters of narration, which is three rows of subtitle

// SoundtrackKeys are a level's keys for sound. They add nothing to its state, and never affect
// what happens. docs/sound.md describes them.
type SoundtrackKeys struct {
	Music     string          `toml:"music"`
	Ambience  string          `toml:"ambience"`
	Sounds    []SoundKeys     `toml:"sound"`
	Narration []NarrationKeys `toml:"narration"`
	Timbres   []TimbreKeys    `toml:"timbre"`
}

// SoundKeys is a [[sound]] table.
type SoundKeys struct {
	Clip    string   `toml:"clip" need:"yes"`
	At      *Vec3    `toml:"at" range:"-100000 100000"`
	Near    float32  `toml:"near" range:"0.1 1000"`
	Volume  *float32 `toml:"volume" range:"0 4"`
	Loop    bool     `toml:"loop"`
	Caption string   `toml:"caption"`
	CueKeys
}

// NarrationKeys is a [[narration]] table.
type NarrationKeys struct {
	Text string `toml:"text" need:"yes"`
	Clip string `toml:"clip"`
	CueKeys
}

// TimbreKeys is a [[timbre]] table, for bodies that do not sound as they look.
type TimbreKeys struct {
	Like   source.Word `toml:"like" need:"yes" oneof:"wood stone metal glass felt"`
	Bodies []string    `toml:"bodies" need:"yes"`
}

// CueKeys say when something is heard: while all that are given hold.
type CueKeys struct {
	After   float32     `toml:"after" range:"0 100000"`
	Signal  source.Word `toml:"signal"`
	Trigger string      `toml:"trigger"`
}

// addTo only checks. It comes last, when all that it can name is known.
func (k *SoundtrackKeys) addTo(p *plan, at source.Place) {
	addEach(p, at.Key("sound"), k.Sounds)
	addEach(p, at.Key("narration"), k.Narration)
	addEach(p, at.Key("timbre"), k.Timbres)
}

func (k SoundKeys) addTo(p *plan, at source.Place) {
	if k.At == nil && at.Has("near") {
		p.failf(at.Key("near"), "near needs at, since a sound with no place is as loud everywhere")
	}
	k.check(p, at)
}

func (k NarrationKeys) addTo(p *plan, at source.Place) {
	if letters := utf8.RuneCountInString(strings.TrimSpace(k.Text)); letters == 0 || letters > longestLine {
		p.failf(at.Key("text"), "text has %d letters; a subtitle takes from 1 to %d", letters, longestLine)
	}
	k.check(p, at)
}

func (k TimbreKeys) addTo(p *plan, at source.Place) {
	for i := 0; i < len(k.Bodies) && p.err == nil; i++ {
		p.body(k.Bodies[i], at.Key("bodies"))
	}
}

func (k CueKeys) check(p *plan, at source.Place) {
	if k.Signal != "" {
		p.hears(k.Signal, at)
	}
	if k.Trigger == "" {
		return
	}
	if n, known := p.names[source.Fold(k.Trigger)]; !known {
		p.failf(at.Key("trigger"), "there is no trigger with the id %.64q%s", k.Trigger, p.unknownID(k.Trigger))
	} else if n.entity == Nothing || p.things[n.entity].body.Kind != physics.Trigger {
		p.failf(at.Key("trigger"), "%q is not a trigger", k.Trigger)
	}
}

// Cue is when something is heard.
type Cue struct {
	after   int // ticks
	signal  int // negative for none
	trigger EntityID
}

// Cue looks up the names in a cue of the game's level.
func (g *Game) Cue(k CueKeys) Cue {
	cue := Cue{int(k.After*TicksPerSecond + 0.5), -1, Nothing}
	if k.Trigger != "" {
		cue.trigger = g.plan.names[source.Fold(k.Trigger)].entity
	}
	if k.Signal != "" {
		cue.signal = g.plan.signalIndex[k.Signal]
	}
	return cue
}

// Holds tells whether the time has come, the signal is on, and a player is in the trigger.
func (c Cue) Holds(s *State) bool {
	inside := func(p Player) bool {
		_, found := slices.BinarySearchFunc(s.Visits, Visit{c.trigger, p.Entity}, compareVisits)
		return found
	}
	return s.Time >= c.after && (c.signal < 0 || s.Signals[c.signal]) && (c.trigger == Nothing || slices.ContainsFunc(s.Players, inside))
}
