// Package ghost plays a level's solution in a game of its own, for a scene to show within the player's.
package ghost

import (
	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/script"
	"tumbler/internal/view"
)

// Script is the name of the one that a ghost plays.
const Script = "solution"

// In ticks.
const (
	// Arrival is how long it stands before it sets off, for the player to find it.
	Arrival = 90
	bow     = 100 // for which it stays once the script has ended
	fading  = 30
)

// Ghost is one playing of the solution. Close it to take it out of its scene.
type Ghost struct {
	game   *game.Game
	runner *script.Runner // nil once the script has ended
	scene  *view.Scene
	age    int
	left   int // ticks until it has gone, once the script has ended
}

// New puts one into a scene of the level.
func New(level *levelfile.File, scene *view.Scene) (*Ghost, error) {
	solution, err := level.Script(Script)
	if err != nil {
		return nil, err
	}
	g, err := game.New(&level.Level, game.Options{Seed: scene.State().Seed, Players: solution.Players()}) // with the player's own secrets
	if err != nil {
		return nil, err
	}
	scene.Ghost = view.NewGhost(scene, g)
	return &Ghost{game: g, runner: script.NewRunner(solution, g), scene: scene, left: bow + fading}, nil
}

// Tick plays one. A script that fails says why, once, and the ghost leaves as it would have at the end.
func (g *Ghost) Tick() (err error) {
	var played bool
	if g.age++; g.age > Arrival && g.runner != nil {
		if played, err = g.runner.Step(); !played {
			g.runner = nil
		}
	}
	if g.runner == nil {
		if g.left--; err == nil {
			err = g.game.Step()
		}
	}
	if played || g.runner == nil {
		g.scene.Ghost.Tick()
	}
	g.scene.Ghost.Opacity = float32(max(min(g.age, g.left, fading), 0)) / fading
	return err
}

// Dismiss has it stop, and fade from how it now looks.
func (g *Ghost) Dismiss() { g.runner, g.left = nil, min(g.left, g.age, fading) }

// Leaving tells whether it has begun to fade.
func (g *Ghost) Leaving() bool { return g.left <= fading }

// Gone tells whether it has faded away.
func (g *Ghost) Gone() bool { return g.left <= 0 }

// Close frees its game.
func (g *Ghost) Close() {
	g.scene.Ghost = nil
	g.game.Close()
}
