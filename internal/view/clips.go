package view

import (
	"sync"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/physics"
)

// paces keeps each gait's, which takes a while to measure.
var paces sync.Map // from *mesh.Clip to float32

const clipFade = 0.14 // seconds

func (f *figure) play(name string, playback mesh.Playback) {
	f.actor.Play(f.Model.ClipNamed(name), playback, 1, clipFade)
}

// walk plays a gait at just the rate that keeps its feet from sliding.
func (f *figure) walk(name string, speed float32) {
	clip := f.Model.ClipNamed(name)
	known, found := paces.Load(clip)
	if !found {
		known, _ = paces.LoadOrStore(clip, f.Model.Pace(clip))
	}
	pace, _ := known.(float32)
	f.actor.Play(clip, mesh.Gait, speed/(pace*f.Scale), clipFade)
}

// mime plays the clips that entities' texts name, the gaits at the pace at which they go.
func (s *Scene) mime() {
	for id := range s.figures {
		f := &s.figures[id]
		if !f.mimes || f.actor == nil || s.reel.step == 0 {
			continue
		}
		f.posed(s.seconds(0))
		switch clip := s.state.Entities[id].Look.Text; clip {
		case "walk", "run":
			const leastPace = 0.5 // metres a second, so that it steps round as it turns on the spot
			f.walk(clip, max(physics.Flat(s.after[id].Position.Sub(s.before[id].Position)).Mul(game.TicksPerSecond/s.reel.step).Len(), leastPace))
		case "catch":
			f.play(clip, mesh.Once)
		default:
			f.play(clip, mesh.Loop)
		}
	}
}
