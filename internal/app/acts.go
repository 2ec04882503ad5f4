package app

import (
	"slices"

	"tumbler/assets"
	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/internal/view"
)

// act is a level with no player, which is only there to be watched.
type act struct {
	game  *game.Game
	scene *view.Scene
}

// buildAct throws each lever whose id is true, which is how a level learns what the player has done.
func buildAct(path string, text []byte, thrown map[string]bool) (built act, err error) {
	file, err := levelfile.Parse(path, text)
	if err != nil {
		return built, err
	}
	for i, lever := range file.Levers {
		file.Levers[i].On = lever.On || thrown[lever.ID]
	}
	if built.game, err = game.New(&file.Level, game.Options{}); err != nil {
		return built, err
	}
	built.scene = view.NewScene(built.game, built.game.State())
	built.scene.Build(func(float32) {})
	return built, nil
}

func (c *act) step() error {
	if err := c.game.Step(); err != nil {
		return err
	}
	c.scene.Tick(c.game.State())
	return nil
}

// acts are the two of the ending.
type acts struct {
	hall, beyond act
	opening      *view.Opening
	drift        *view.Drift
}

// buildActs may be called on any goroutine.
func buildActs(pins pinsStanding) (_ *acts, err error) {
	s, thrown := new(acts), map[string]bool{"pins-down": slices.Contains(pins.unsolved, true), "keys-left": pins.keysLeft}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	if s.hall, err = buildAct("opening.toml", slices.Concat(assets.Hall, assets.Opening), thrown); err != nil {
		return nil, err
	}
	if s.beyond, err = buildAct("beyond.toml", assets.Beyond, thrown); err != nil {
		return nil, err
	}
	lock, err := view.NewLock(s.hall.scene, len(pins.keys))
	if err != nil {
		return nil, err
	}
	lock.Keys, lock.Unearned, lock.Rooms, s.opening = pins.keys, pins.unsolved, pins.rooms, view.NewOpening(lock)
	if s.drift, err = view.NewDrift(s.beyond.scene); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *acts) close() {
	for _, built := range [...]act{s.hall, s.beyond} {
		if built.game != nil {
			built.game.Close()
		}
	}
}
