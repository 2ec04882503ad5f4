package app

import (
	"time"

	"tumbler/game"
)

// clock turns the time between frames into whole ticks, and keeps what is left over.
type clock struct {
	owed time.Duration // scaled by the tick rate, so that a tick is exactly a second of it
}

// A longer frame than this slows the game rather than freezing it while it catches up.
const longestFrame = 250 * time.Millisecond

func (c *clock) advance(elapsed time.Duration) (ticks int) {
	c.owed += elapsed * game.TicksPerSecond
	ticks, c.owed = int(c.owed/time.Second), c.owed%time.Second
	return ticks
}

// share is how far the present is through the tick that was last played.
func (c *clock) share() float32 { return float32(c.owed.Seconds()) }
