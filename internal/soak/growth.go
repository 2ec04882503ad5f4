package soak

import (
	"fmt"
	"runtime"
	"slices"

	"tumbler/game"
	"tumbler/internal/heap"
)

const (
	weighings = 16
	// Buffers grow to what the busiest tick needed, and malloc keeps a few small blocks for each thread.
	slack      = 256 << 10 // bytes
	slackShare = 0.1       // of what the game weighs
)

// scales weigh a game as it goes on. Nothing else may be running.
type scales struct {
	empty    heap.Weight // before the game began
	inGo     []int       // less that, and less the game's past
	inC      []int
	heaviest int // with its past
}

// weigh runs play, which must start a game, call note after each of its ticks, and close it.
func weigh(ticks int, play func(note func(*game.Game) error) error) (heaviest int, err error) {
	runtime.LockOSThread() // so that only one thread's spare blocks count
	defer runtime.UnlockOSThread()
	s := scales{empty: heap.Weigh()}
	err = play(func(g *game.Game) error {
		if g.Ticks()*weighings < (len(s.inGo)+1)*ticks {
			return nil
		}
		return s.note(g.Past())
	})
	if err != nil {
		return 0, err
	}
	left := heap.Weigh()
	if err := steady("Go", s.inGo, left.Go-s.empty.Go); err != nil {
		return 0, err
	}
	return s.heaviest, steady("C", s.inC, left.C-s.empty.C)
}

// note leaves out the past, which is meant to grow, but only up to its limit.
func (s *scales) note(history, tracks int) error {
	if history > game.HistoryBytes {
		return fmt.Errorf("the history for rewinds has grown to %s, which is over its %s", size(history), size(game.HistoryBytes))
	}
	now := heap.Weigh()
	inGo, inC := now.Go-s.empty.Go, now.C-s.empty.C
	s.inGo, s.inC, s.heaviest = append(s.inGo, inGo-history-tracks), append(s.inC, inC), max(s.heaviest, inGo+inC)
	return nil
}

// steady holds the lightest of the last quarter to the heaviest of the first half, so that what comes and goes is no growth.
func steady(language string, weights []int, left int) error {
	if n := len(weights); n == weighings {
		early, late := slices.Max(weights[:n/2]), slices.Min(weights[n-n/4:])
		if late-early > slack+int(slackShare*float64(early)) {
			return fmt.Errorf("the %s heap has grown from %s to %s", language, size(early), size(late))
		}
	}
	if left > slack {
		return fmt.Errorf("the game left %s on the %s heap when it was closed", size(left), language)
	}
	return nil
}

func size(bytes int) string { return fmt.Sprintf("%.1f MB", float64(bytes)/1e6) }
