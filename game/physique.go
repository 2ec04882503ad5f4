package game

import "tumbler/physics"

// Hero is the one of the cast that players look like.
const Hero = "hero"

// Skunk is the one of the cast that a player may be in place of the hero.
const Skunk = "skunk"

// Physique is what a level's players are.
type Physique struct {
	Cast  string
	Scale float32 // of its model
	physics.Build
	Walk, Sprint, Creep float32 // metres a second
	Animal              bool    // it has no hands, tires in a sprint, and sprays
}

// Physique is that of the level's players.
func (l *Level) Physique() Physique {
	const gathering = 10 // full speed in a tenth of a second
	k := l.Player
	switch {
	case k == nil:
		return Physique{Cast: Hero, Scale: 1}
	case k.Cast == Skunk:
		return Physique{
			Cast: Skunk, Scale: 1.7, Walk: 3.4, Sprint: 6.8, Creep: 1.2, Animal: true,
			Build: physics.Build{Height: 0.7, CrouchHeight: 0.62, Radius: 0.3, Mass: 8, StepHeight: 0.22, JumpHeight: 0.6, PushForce: 110},
		}
	default:
		return Physique{
			Cast: Hero, Scale: 1, Walk: k.Speed, Sprint: k.Speed * k.Sprint, Creep: k.Speed / 2,
			Build: physics.Build{Height: 1.8, Radius: 0.3, Mass: 70, JumpHeight: k.Jump, Acceleration: gathering * k.Speed, AirControl: k.AirControl},
		}
	}
}
