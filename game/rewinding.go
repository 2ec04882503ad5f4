package game

import (
	"math"

	"tumbler/game/land"
)

const (
	// A rewind starts at the pace of play, so that a moment can be picked, and then gathers speed.
	steadyTicks, doublingTicks = 2 * TicksPerSecond, 2 * TicksPerSecond
	fastestRewind              = 64
)

// Rewinding is how a level is running backwards. It is zero in ordinary play.
type Rewinding struct {
	On    bool
	Fall  bool    // it runs by itself, to safe ground
	For   Buttons // Echo or TakeBack, if it runs by itself to the start for one of those
	Ticks int     // for which it has run
	From  int     // the Time at which it began
	Back  float32 // ticks before that
	Limit float32 // what Back can come to
	Speed float32 // ticks undone in the last one
}

// Spent tells whether it has gone as far as it can.
func (r Rewinding) Spent() bool { return r.On && r.Back == r.Limit }

// Driven tells whether it is running by itself, so that the button changes nothing.
func (r Rewinding) Driven() bool { return (r.Fall || r.For != 0) && !r.Spent() }

// Wind goes back by as much as another tick does.
func (r *Rewinding) Wind() {
	if r.Driven() {
		r.windTo(r.Limit * recovered(r.Ticks+1))
		return
	}
	r.windTo(r.Back + float32(min(math.Exp2(float64(max(r.Ticks-steadyTicks, 0))/doublingTicks), fastestRewind)))
}

func (r *Rewinding) windTo(back float32) {
	back = min(back, r.Limit)
	r.Ticks, r.Back, r.Speed = r.Ticks+1, back, back-r.Back
}

// Moment is Time, with the share of a tick that a rewind may have come to.
func (s *State) Moment() float64 {
	if r := &s.Rewinding; r.On {
		return float64(r.From) - float64(r.Back)
	}
	return float64(s.Time)
}

// recovered is the share of the way back that is gone after some ticks.
func recovered(ticks int) float32 { return land.Ease(float32(ticks), 0, recoveryTicks) }
