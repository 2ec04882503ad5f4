package app

import (
	"context"
	"fmt"
	"os"
	"time"

	"tumbler/game"
	"tumbler/internal/audio"
	"tumbler/internal/settings"
	"tumbler/internal/soundscape"
)

// speakers play the soundscape.
type speakers struct {
	*soundscape.Soundscape
	mixer   *audio.Mixer
	stop    context.CancelFunc
	stopped chan struct{}
}

// openSpeakers returns at once. The game is silent until the device opens, or if it never does.
func openSpeakers(chosen settings.Settings) *speakers {
	ctx, stop := context.WithCancel(context.Background())
	mixer := audio.NewMixer(chosen.Volumes)
	s := &speakers{soundscape.New(mixer), mixer, stop, make(chan struct{})}
	go func() {
		defer close(s.stopped)
		if err := chosen.Output.Play(ctx, mixer); err != nil {
			fmt.Fprintf(os.Stderr, "tumbler: there is no sound, because the output %s did not open: %v\n", chosen.Output, err)
		}
	}()
	return s
}

// enter meets a fault only in a replay, which must open whatever has become of its level's files.
func (s *speakers) enter(g *game.Game, state *game.State) {
	if err := s.Enter(g, state); err != nil {
		fmt.Fprintln(os.Stderr, "tumbler:", err)
	}
}

// close does not wait for a device that has hung.
func (s *speakers) close() {
	s.stop()
	select {
	case <-s.stopped:
	case <-time.After(time.Second):
	}
}
