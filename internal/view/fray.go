package view

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/gfx/particle"
)

// spray is one kind of particle that a fight throws off.
type spray int

const (
	sparks  spray = iota // of a shot
	embers               // of what it hits
	ripples              // of a wall that is otherwise unseen
	scraps
	flashes
	blasts
	confetti
	sprays
)

// fray has an emitter for each. However fierce the fight, none has more than mostOfASpray alive.
type fray [sprays]*particle.Emitter

const mostOfASpray = 700

func newFray() (f fray) {
	fire := lifelong{{0xff, 0xd8, 0x88, 0xff}, {0xff, 0x50, 0x10, 0xff}}
	paper, _ := usualEmitter("confetti")
	paper.Radii, paper.Scatter = [2]float32{0.06, 0.06}, 22
	for i, kind := range [sprays]particle.Kind{
		sparks: {
			Form: particle.Gleam, Life: 0.45, Radii: [2]float32{0.05, 0.025}, Colours: lifelong{ricochetColour, shotColour},
			Emission: 12, Streak: 0.04, Scatter: 6, Weight: 0.6, Drag: 2,
		},
		embers:  {Form: particle.Gleam, Life: 0.7, Radii: [2]float32{0.05, 0.025}, Colours: fire, Emission: 14, Streak: 0.04, Scatter: 8, Weight: 0.5, Drag: 2},
		ripples: {Form: particle.Gleam, Life: 0.5, Radii: [2]float32{0.13, 0.05}, Colours: lifelong{ricochetColour, ricochetColour}, Emission: 2.5, Drag: 3},
		scraps: {
			Form: particle.Cube, Life: 1.2, Radii: [2]float32{0.045, 0.04}, Spin: 16, Scatter: 5, Weight: 0.8, Drag: 0.8,
			Motley: []color.NRGBA{{0xff, 0xcc, 0x66, 0xff}, {0xe6, 0xb4, 0x58, 0xff}, {0xc0, 0x84, 0x38, 0xff}, {0xe8, 0x3c, 0x1c, 0xff}},
		},
		flashes:  {Form: particle.Gleam, Life: 0.2, Radii: [2]float32{0.35, 0.8}, Colours: fire, Emission: 7},
		blasts:   {Form: particle.Gleam, Life: 0.7, Radii: [2]float32{1, 2.4}, Colours: fire, Emission: 6, Scatter: 7, Drag: 3},
		confetti: paper,
	} {
		f[i] = particle.NewEmitter(kind, uint64(i))
	}
	return f
}

func (f *fray) throw(s spray, count int, at, velocity vec3) {
	f[s].Position, f[s].Velocity = at, velocity
	f[s].Burst(min(count, mostOfASpray-f[s].Count()))
}

// ripple spreads a ring over a surface, without which a shot would seem to swerve in the open air.
func (f *fray) ripple(at, normal vec3) {
	const beads, speed = 24, 7 // metres a second
	lie := mgl32.QuatBetweenVectors(vec3{0, 0, 1}, normal)
	for bead := range beads {
		f.throw(ripples, 1, at, lie.Rotate(mesh.Round(360*float32(bead)/beads).Vec3(0)).Mul(speed))
	}
}

func unseen(look *game.Appearance) bool { return look.Model == "" || look.Model == "none" }

func (f *fray) answer(e *game.Event, s *Scene) {
	const blinding = 6 // metres from the eye, within which a flash would hide what is coming
	rising := vec3{0, 3, 0}
	switch e.Kind {
	case game.Ricocheted:
		if e.B == game.Nothing || !unseen(&s.state.Entities[e.B].Look) {
			f.throw(sparks, 4, e.Point, e.Normal.Mul(5))
		} else {
			f.ripple(e.Point, e.Normal)
		}
	case game.Dented:
		f.throw(embers, 5, e.Point, e.Normal.Mul(3))
	case game.Slew:
		away := e.Point.Sub(s.eye.after).Len()
		f.throw(embers, 3, e.Point, e.Normal.Mul(3))
		f.throw(scraps, only(away > blinding/3, 6), e.Point, e.Normal.Mul(3).Add(rising))
		f.throw(flashes, only(away > blinding && s.Taste.Flashes, 1), e.Point, vec3{})
	case game.Wrecked:
		f.throw(blasts, only(s.Taste.Flashes, 10), e.Point, vec3{})
		f.throw(embers, 150, e.Point, rising)
		f.throw(scraps, 150, e.Point, rising.Mul(2))
	case game.Slammed: // a ring, which goes about as far as the swarm is thrown
		for degrees := float32(0); degrees < 360; degrees += 3 {
			out := mesh.Round(degrees).Mul(30)
			f.throw(sparks, 1, e.Point.Add(vec3{0, 0.4, 0}), vec3{out[0], 3, out[1]})
		}
	case game.AirJumped, game.Vaulted:
		f.throw(sparks, int(3*e.Speed), e.Point, rising)
	case game.Overran:
		f.throw(blasts, only(s.Taste.Flashes, 24), e.Point, vec3{})
		f.throw(sparks, mostOfASpray, e.Point, rising)
	case game.Solved:
		if s.state.Overtime { // there is no exit to throw any
			f.throw(confetti, mostOfASpray, s.eye.after.Add(rising), rising.Mul(3))
		}
	default:
	}
}
