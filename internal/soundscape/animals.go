package soundscape

import (
	"math"

	"tumbler/game"
	"tumbler/internal/audio"
)

// The camera follows an animal from behind, and an eagle must be heard from across the sky. In metres:
const animalNear, eagleNear, denNear = 5, 22, 40

// call is a sound from an event's point.
type call struct {
	name string
	near float32
}

var calls = map[game.EventKind]call{
	game.Bit: {"munch", animalNear}, game.Freed: {"freed", machineNear}, game.Sated: {"full", animalNear},
	game.Burned: {"burn", animalNear}, game.Winded: {"pant", animalNear}, game.Sprayed: {"spray", animalNear}, game.Fizzled: {"fizzle", animalNear},
	game.Cried: {"screech", eagleNear}, game.Swooped: {"swoop", eagleNear}, game.Thwarted: {"scold", eagleNear},
	game.Repelled: {"squawk", eagleNear}, game.Seized: {"seize", eagleNear},
	game.Dusk: {"dusk", denNear}, game.Slept: {"sleep", denNear}, game.Dawned: {"dawn", denNear},
}

// hearAnimal sounds an event of an animal's day, and tells whether it was one.
func (s *Soundscape) hearAnimal(e game.Event) bool {
	w := s.world
	switch c, known := calls[e.Kind]; {
	case e.Kind == game.Slept && w.state.Outcome == game.Won: // the ending has the last word
	case known:
		s.call(c, e.Point)
	case e.Kind == game.Ate:
		pitch := noteOfMeal(w.state.Players[w.game.PlayerOf(e.A)].Food)
		s.playExactly(s.bank.builtIn["eaten"], audio.Tone{Gain: 1, Pitch: pitch, Place: audio.Place{At: e.Point, Near: animalNear}}, 0)
	case (e.Kind == game.Entered || e.Kind == game.Exited) && w.isShrub(e.A):
		s.call(call{"rustle", animalNear}, w.state.Entities[e.B].Position)
	case e.Kind == game.Jumped && w.animal:
		s.play("paw", from(w.state.Entities[e.A].Position, 2.5), 0)
	default:
		return false
	}
	return true
}

// call keeps to the recording's pitch, since some are tuned to the music, or timed to a deed.
func (s *Soundscape) call(c call, at vec3) {
	tone := carrying(at, c.near)
	s.playExactly(s.bank.builtIn[c.name], tone, 0)
	s.caption(captions[c.name], tone.Place)
}

// noteOfMeal is the pitch for so many carrots. It climbs the major scale for three octaves, from one below the recording.
func noteOfMeal(food int) float64 {
	semitones := [...]float64{0, 2, 4, 5, 7, 9, 11}
	degree := min(max(food-1, 0), 3*len(semitones))
	return math.Exp2(float64(degree/len(semitones)-1) + semitones[degree%len(semitones)]/12)
}

// patter is the steps of four small feet.
func (s *Soundscape) patter(feet *walker, speed float32, ground game.EntityID) {
	const cadence, cadenceBySpeed = 4, 1.2
	if feet.stride = min(feet.stride+(cadence+cadenceBySpeed*speed)*game.TickSeconds, 1); speed < slowestWalk || feet.stride < 1 {
		return
	}
	feet.stride = 0.25 * s.dice.Float32() // they fall unevenly
	tone := from(feet.at, 0.5+0.5*float64(min(speed/game.WalkSpeed, 1.5)))
	s.play("paw", tone, 0)
	tone.Gain, tone.Pitch = 0.4*tone.Gain, 1.5
	s.play(s.world.materialAt(ground, feet.at).step, tone, 0)
}

// hearEagles follows each with the beat of its wings, or with the rush of its dive.
func (s *Soundscape) hearEagles() {
	const carries, fullDive = 8, 14 // metres, and those a second
	for _, id := range s.world.country.eagles {
		bird := &s.world.state.Entities[id]
		tone := carrying(bird.Position, carries)
		if bird.Look.Text == "flap" {
			s.hum(int(id), s.bank.builtIn["wings"], tone)
		} else if bird.Look.Glow > 0 {
			tone.Gain, tone.Pitch = 1.5, 1.5+ease(bird.Velocity.Len(), 0, fullDive)
			s.hum(int(id), s.bank.builtIn["gale"], tone)
		}
	}
}
