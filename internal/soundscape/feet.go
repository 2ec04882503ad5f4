package soundscape

import (
	"slices"

	"tumbler/game"
	"tumbler/physics"
)

const (
	slowestWalk             = 0.5        // metres a second
	cadence, cadenceBySpeed = 2, 1.0 / 3 // steps a second, and more for each metre a second, as the hero takes them
	softestLanding          = 1.5        // metres a second, below which it is just another step
	fullLanding             = 7
)

// walker is a player's feet, or a guard's.
type walker struct {
	trail
	stride float32 // how far through a step it is; standing finishes it, so the next comes at once
}

func (s *Soundscape) hearFeet() {
	w := s.world
	for i := range w.walkers {
		feet := &w.walkers[i]
		if !w.state.Has(i) {
			feet.cut(w.state)
			continue
		}
		feet.follow(w.state)
		if w.state.Players[i].Swimming {
			s.swim(feet)
			continue
		}
		speed, ground := w.walking(i)
		if s.wade(i, speed, ground); w.animal {
			s.patter(feet, speed, ground)
			continue
		}
		feet.stride = min(feet.stride+(cadence+cadenceBySpeed*speed)*game.TickSeconds, 1)
		if speed > slowestWalk && feet.stride == 1 {
			feet.stride = 0
			pace := float64(min(speed/game.WalkSpeed, 1.5))
			s.play(w.footfall(ground, feet.at), from(feet.at, 0.35+0.65*pace), 0)
		}
	}
}

// hearGuards gives each a tread that carries round corners, and quickens with him.
func (s *Soundscape) hearGuards() {
	const cadence, cadenceBySpeed = 0.9, 0.7
	const near, captioned = 4, 10 // metres
	w := s.world
	for i := range w.guards {
		feet := &w.guards[i]
		feet.follow(w.state)
		speed := physics.Flat(feet.velocity).Len()
		if feet.stride = min(feet.stride+(cadence+cadenceBySpeed*speed)*game.TickSeconds, 1); speed < slowestWalk || feet.stride < 1 {
			continue
		}
		feet.stride = 0
		tone := carrying(feet.at, near)
		s.play("boot", tone, 0)
		if slices.ContainsFunc(w.walkers, func(player walker) bool { return player.at.Sub(feet.at).Len() < captioned }) {
			s.caption(captions["boot"], tone.Place)
		}
	}
}

// walking is a player's speed over its ground. A film's player is taken to walk if it keeps level.
func (w *world) walking(player int) (speed float32, ground game.EntityID) {
	const level = 0.2 // metres a second
	switch p, velocity := &w.state.Players[player], w.walkers[player].velocity; {
	case w.filmed() && max(velocity[1], -velocity[1]) < level:
		return physics.Flat(velocity).Len(), game.Nothing
	case !w.filmed() && p.Grounded:
		return p.Stride.Len(), w.game.Ground(player)
	}
	return 0, game.Nothing
}

func (s *Soundscape) land(e game.Event) {
	if e.Speed < softestLanding {
		return
	}
	force := float64(min(e.Speed/fullLanding, 1.3))
	if !s.world.animal { // which has no works to rattle
		s.play("land", from(e.Point, force), 0)
	}
	s.play(s.world.materialAt(e.B, e.Point).step, from(e.Point, 0.8+force), 0)
	for i := range s.world.walkers {
		if feet := &s.world.walkers[i]; feet.id == e.A {
			feet.stride = 0
		}
	}
}
