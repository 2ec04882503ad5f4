package bench

import (
	"slices"
	"time"

	"tumbler/internal/picture"
	"tumbler/internal/view"
)

// SwarmFrame is the median time to compose and draw a siege, with a tick between one frame and the next.
func SwarmFrame(swarmers int, camera *picture.Camera) (milliseconds float64, err error) {
	const ticks, frames = 60, 15 // the last of those are drawn, by when the air is full of sparks
	s := Siege{Swarmers: swarmers}
	if err := s.Start(); err != nil {
		return 0, err
	}
	defer s.Game.Close()
	scene := view.NewScene(s.Game, s.Game.State())
	var took []time.Duration
	for tick := range ticks {
		if _, err := s.Step(); err != nil {
			return 0, err
		}
		start := time.Now()
		if scene.Tick(s.Game.State()); tick < ticks-frames {
			continue
		}
		if err := camera.Shoot(scene); err != nil {
			return 0, err
		}
		took = append(took, time.Since(start))
	}
	slices.Sort(took)
	return Milliseconds(took[frames/2]), nil
}
