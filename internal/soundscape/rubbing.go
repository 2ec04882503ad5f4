package soundscape

import (
	"cmp"
	"math"

	"tumbler/game"
)

const (
	slowestRub, fullRub = 0.08, 4 // metres a second
	mostRubs            = 256     // that the physics is asked about in a tick
)

// hearRubbing sounds what rolls and slides.
func (s *Soundscape) hearRubbing() {
	w, asked := s.world, 0
	for _, b := range w.bodies {
		e := &w.state.Entities[b.id]
		if e.Asleep || e.Gone || e.Velocity.Len()+e.Spin.Len()*e.Look.Size.Len() < slowestRub {
			continue
		}
		if asked++; asked > mostRubs {
			return
		}
		if rub, touching := w.game.Rub(b.id); touching {
			own, surface := w.materialAt(b.id, rub.Point), w.materialAt(rub.Surface, rub.Point)
			if surface.sings {
				own = surface
			}
			s.rub(b.id, own.roll, rub.Point, rub.Rolling, surface)
			s.rub(b.id, own.slide, rub.Point, rub.Sliding, surface)
		}
	}
}

func (s *Soundscape) rub(id game.EntityID, name string, at vec3, speed float32, surface *material) {
	if speed < slowestRub {
		return
	}
	weight := pitchOf(cmp.Or(s.world.game.Mass(id), thudMass), thudMass)
	pace := math.Sqrt(float64(min((speed-slowestRub)/fullRub, 1)))
	tone := from(at, 0.9*pace/weight)
	tone.Pitch, tone.Muffle = math.Sqrt(weight)*(0.75+0.45*pace), 0.4*(1-pace)
	if surface.soft {
		tone.Gain, tone.Muffle = tone.Gain/2, tone.Muffle+0.5
	}
	s.drone(int(id), name, tone)
}
