// Package playback plays scripts and replays a tick at a time, for whoever wants to look on.
package playback

import (
	"cmp"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
	"tumbler/internal/recording"
)

// Show is something that can be played from its start any number of times.
type Show struct {
	Title, Note string
	level       *game.Level
	options     game.Options
	player      func(*game.Game) player
}

type player interface {
	Step() (played bool, err error)
	State() *game.State
}

// Script is a level's script.
func Script(level catalog.Level, s *script.Script) Show {
	return Show{
		Title: cmp.Or(level.Title, level.Name), Note: "Script: " + s.Name,
		level: &level.Level, options: s.Options(),
		player: func(g *game.Game) player { return script.NewRunner(s, g) },
	}
}

// Replay is simulated if it can be verified, and is otherwise held to its stored poses.
func Replay(r *recording.Recording) Show {
	show := Show{Title: cmp.Or(r.Level.Title, r.Level.Name), level: &r.Level.Level, options: r.Options()}
	if r.Doubt == "" {
		show.player = func(g *game.Game) player { return r.Simulate(g) }
	} else {
		show.Note, show.player = "Not verified: "+r.Doubt, func(g *game.Game) player { return r.Restage(g) }
	}
	return show
}

// Run is one playing of a show.
type Run struct {
	player
	Game    *game.Game
	Tick    int
	Ended   bool
	Failure error // why it ended, if not by running out
}

// Start plays the show from its beginning.
func (s Show) Start() (*Run, error) {
	g, err := game.New(s.level, s.options)
	if err != nil {
		return nil, err
	}
	return &Run{player: s.player(g), Game: g}, nil
}

// Step plays a tick, and tells whether there was one.
func (r *Run) Step() bool {
	if r.Ended {
		return false
	}
	played, err := r.player.Step()
	if r.Ended, r.Failure = !played, err; played {
		r.Tick++
	}
	return played
}

// Close frees the run's game.
func (r *Run) Close() { r.Game.Close() }
