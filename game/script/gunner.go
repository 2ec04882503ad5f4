package script

import (
	"errors"
	"math"

	"tumbler/game"
	"tumbler/physics"
)

// A gunner has about a person's limits: it makes up its mind five times a second, and turns no faster than a head.
const (
	gunnerThinks = 12 // ticks

	urgent     = 1.1  // seconds from a sting, within which a swarmer is shot before any spawner
	burstRange = 13   // metres
	linedUp    = 12   // degrees
	leapLength = 15   // metres that it goes before it falls below the core
	aloft      = 4    // metres, which only a leap reaches
	wounded    = 0.75 // the share of health below which it makes for the core
)

// gunner runs from a swarm and shoots it. It leaps when it is cornered, and to the core when it is hurt.
type gunner struct {
	lookout
	way     game.Vec3 // that it runs
	mark    game.Vec3 // that it aims at
	drift   game.Vec3 // the velocity of that
	leaping bool      // it is turning to the floor, to burst off it
}

func newGunner() bot { return new(gunner) }

func (n *gunner) play(a actor) (busy bool, err error) {
	if a.game.Swarm() == nil || a.game.Level().Gun == nil {
		return false, errors.New("a gunner needs the level to have a [swarm] and a [gun]")
	}
	if a.tick%gunnerThinks == 0 {
		n.think(a)
	}
	n.mark = n.mark.Add(n.drift.Mul(game.TickSeconds))
	if n.leaping {
		n.leap(a)
	} else {
		n.shoot(a)
	}
	// A second jump at the top of a leap keeps it clear for longer.
	if p := a.player; !p.Grounded && p.Drift[1] < 0 && p.Legs.AirJumps == 0 && p.Position[1] > n.middle[1]+aloft && p.Buttons&game.Jump == 0 {
		a.input.Buttons |= game.Jump
	}
	a.stride(n.way, 1)
	return true, nil
}

func (n *gunner) think(a actor) {
	n.look(a)
	p, speed := a.player, a.game.Level().Player.Speed
	var lure game.Vec3
	core, hurt := n.core(a)
	if hurt {
		lure = physics.Limit(physics.Flat(core.Sub(p.Position)).Mul(0.5), 1)
	}
	var peril float32
	feet := p.Position
	if p.Drift[1] < 0 { // what counts is where it comes down
		feet[1] = n.middle[1]
	}
	n.way, peril = n.safestWay(feet, speed, n.way, lure)
	under := hurt && physics.Flat(core.Sub(p.Position)).Len() < leapLength
	if under && p.Position[1] > n.middle[1]+aloft {
		n.way = lure
	}
	n.leaping = n.leaping || p.Grounded && (peril > cornered || under)
	n.choose(a)
}

// core is where the first reactor will be at the top of a leap, if the player has need of it.
func (n *gunner) core(a actor) (at game.Vec3, needed bool) {
	for _, part := range a.game.State().Parts {
		if r, is := part.(*game.Reactor); is {
			core := &a.game.State().Entities[r.Core]
			return core.Position.Add(core.Velocity), r.Mending || a.player.Vigour.Health < wounded*a.game.Level().Player.Health
		}
	}
	return at, false
}

// choose marks the swarmer that would sting soonest if that is urgent, or else the nearest spawner in the arena.
func (n *gunner) choose(a actor) {
	p, soonest := a.player, float32(math.MaxFloat32)
	for _, s := range n.seen {
		off := p.Eye.Sub(s.Position)
		closing := s.Velocity.Sub(p.Velocity()).Dot(physics.Unit(off))
		if seconds := off.Len() / max(closing, 2); seconds < soonest {
			soonest, n.mark, n.drift = seconds, s.Position, s.Velocity
		}
	}
	nearest := float32(math.MaxFloat32)
	for _, part := range a.game.State().Parts {
		if s, is := part.(*game.Spawner); is && soonest > urgent {
			hull := &a.game.State().Entities[s.Hull]
			if far := hull.Position.Sub(p.Eye).Len(); !hull.Gone && far < nearest && n.within(hull.Position) > 0 {
				nearest, n.mark, n.drift = far, hull.Position, hull.Velocity
			}
		}
	}
}

func (n *gunner) shoot(a actor) {
	far := n.mark.Sub(a.player.Eye).Len()
	yaw, pitch := game.Bearing(n.mark.Add(n.drift.Mul(far / a.game.Level().Gun.Speed)).Sub(a.player.Eye))
	off := a.ease(yaw+a.slip.yaw, pitch+a.slip.pitch)
	a.input.Buttons |= game.Throw
	if off < linedUp && far < burstRange {
		a.input.Buttons |= game.Turn
	}
}

// leap looks down, and jumps and bursts in one tick, as soon as the gun is ready.
func (n *gunner) leap(a actor) {
	const down = -60 // degrees
	if p := a.player; a.ease(a.yaw, down) < linedUp && p.Reloading.Burst <= 1 && p.Grounded {
		a.input.Buttons, n.leaping = game.Jump|game.Turn, false
	}
}
