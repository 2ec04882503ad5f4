package game

import (
	"tumbler/game/source"
)

// CueKeys say when something is heard.
//
// A cue holds while all of these that are given do.
type CueKeys struct {
	// Seconds since the attempt began.
	After float32 `toml:"after" range:"0 100000"`
	// Play goes on, with no more than these seconds of the `time_limit` left.
	Left float32 `toml:"left" range:"0.1 36000"`
	// It is on.
	Signal source.Word `toml:"signal" is:"signal"`
	// It has a player in it.
	Trigger string `toml:"trigger" is:"reference"`
	// The attempt has been won, lost in any way, or lost to the `time_limit`.
	Ending source.Word `toml:"ending" oneof:"won lost time"`
	// The attempt has been lost to this, such as a `[[hazard]]`.
	LostTo string `toml:"lost_to" is:"reference"`
}

// Ends tells whether the cue waits for a win or a loss.
func (k CueKeys) Ends() bool { return k.Ending != "" || k.LostTo != "" }

func (k CueKeys) check(p *plan, at source.Place) {
	if k.Signal != "" {
		p.hears(k.Signal, at, "signal")
	}
	if k.Trigger != "" {
		p.trigger(k.Trigger, at.Key("trigger"))
	}
	switch {
	case !p.timed && (k.Left > 0 || k.Ending == "time"):
		p.failf(at, "the cue waits for time to run out, but the level has no time_limit")
	case k.Left > 0 && k.Ends(), k.LostTo != "" && k.Ending != "" && k.Ending != "lost":
		p.failf(at, "the cue can never hold; it takes only one of left, ending and lost_to")
	case k.LostTo != "":
		culprit, _ := p.lookUp("part", k.LostTo, at.Key("lost_to"))
		if _, perilous := partAs[peril](p, culprit); !perilous {
			p.failf(at.Key("lost_to"), "no attempt can be lost to %.64q", k.LostTo)
		}
	}
}

// Cue is when something is heard.
type Cue struct {
	after, clock     int // ticks
	signal           int // negative for none
	trigger, culprit EntityID
	outcome          Outcome // empty for any
	timeUp           bool
}

// Cue looks up the names in a cue of the game's level.
func (g *Game) Cue(k CueKeys) Cue {
	cue := Cue{after: ticksIn(k.After), signal: noSignal, trigger: Nothing, culprit: Nothing, timeUp: k.Ending == "time"}
	if k.Trigger != "" {
		cue.trigger = g.plan.names[source.Fold(k.Trigger)].entity
	}
	if k.LostTo != "" {
		cue.culprit = g.plan.names[source.Fold(k.LostTo)].entity
	}
	if k.Signal != "" {
		cue.signal = g.plan.signalIndex[k.Signal]
	}
	switch {
	case k.Left > 0:
		cue.outcome, cue.clock = Playing, g.level.TicksAllowed()-ticksIn(k.Left)
	case k.Ending == "won":
		cue.outcome = Won
	case k.Ending != "": // and not lost_to alone, which also holds after overtime
		cue.outcome = Lost
	}
	return cue
}

// Holds tells whether all that the cue waits for is so.
func (c Cue) Holds(s *State) bool {
	inside := func(p *Player) bool { return p.Echo == 0 && s.inside(c.trigger, p.Entity) }
	return s.Time >= c.after && s.Clock >= c.clock &&
		(c.outcome == "" || s.Outcome == c.outcome) && (!c.timeUp || s.OutOfTime()) && (c.culprit == Nothing || s.Culprit == c.culprit && !s.InPlay()) &&
		(c.signal == noSignal || s.Signals[c.signal]) && (c.trigger == Nothing || s.anyone(inside))
}
