package soundscape

import (
	"cmp"
	"math"

	"tumbler/game"
)

const (
	impactsPerTick = 8    // the ear cannot tell more apart
	softestImpact  = 0.3  // metres a second
	sharpestImpact = 4    // from which speed it has all its treble
	loudestImpact  = 1.25 // gain
	fullEnergy     = 150  // joules that sound at a gain of 1

	// The knocks were made for a thing of one mass, and the thuds for another. In kilograms:
	knockMass, heaviestKnock, thudMass = 1, 4, 20
)

// impact is two things meeting. Either may be Nothing.
type impact struct {
	a, b  game.EntityID
	at    vec3
	speed float32
	gain  float64
}

func (s *Soundscape) touch(e game.Event) {
	for _, pair := range [...][2]game.EntityID{{e.A, e.B}, {e.B, e.A}} {
		if player := s.world.game.PlayerOf(pair[0]); player >= 0 && s.world.game.Ground(player) == pair[1] {
			return // feet have sounds of their own
		}
	}
	s.offerImpact(impact{a: e.A, b: e.B, at: e.Point, speed: e.Speed}, e.Impulse*e.Speed/2)
}

// guessImpacts takes a film's sudden losses of speed for impacts.
func (s *Soundscape) guessImpacts() {
	const sudden = 1.5 // metres a second, which is more than gravity takes between two stored poses
	for i := range s.world.bodies {
		b := &s.world.bodies[i]
		b.follow(s.world.state)
		if lost := b.was.Len() - b.velocity.Len(); lost > sudden {
			s.offerImpact(impact{a: b.id, b: game.Nothing, at: b.at, speed: lost}, s.world.game.Mass(b.id)*lost*lost/2)
		}
	}
}

// offerImpact makes the gain go as the cube root of the energy. The true square root would leave
// a thing that is set down unheard beside one that falls.
func (s *Soundscape) offerImpact(i impact, energy float32) {
	if i.speed >= softestImpact {
		i.gain = min(math.Cbrt(float64(energy)/fullEnergy), loudestImpact)
		s.impacts.offer(i, s.heard(from(i.at, i.gain)))
	}
}

// playImpacts rings both sides of each. The more there are, the wider they are spread, so that a
// crowd clatters and does not add up to one blow.
func (s *Soundscape) playImpacts() {
	w := s.world
	for n, i := range s.impacts.take() {
		delay := float64(n) * s.dice.Float64() * game.TickSeconds
		a, b := w.materialAt(i.a, i.at), w.materialAt(i.b, i.at)
		s.ring(i, a, b, w.game.Mass(i.a), w.game.Mass(i.b), delay)
		s.ring(i, b, a, w.game.Mass(i.b), w.game.Mass(i.a), delay)
	}
}

// ring sounds one side of an impact. A slow contact lasts longer, as does a soft one, so is duller.
func (s *Soundscape) ring(i impact, own, other *material, mass, otherMass float32, delay float64) {
	tone := from(i.at, i.gain)
	tone.Muffle = 0.5 * float64(max(1-i.speed/sharpestImpact, 0))
	if other.soft {
		tone.Gain, tone.Muffle = tone.Gain/2, tone.Muffle+0.6
	}
	if mass == 0 { // scenery rings only round the blow
		tone.Gain, mass = tone.Gain/2, cmp.Or(otherMass, thudMass)
	}
	name, made := own.thud, float32(thudMass)
	if mass < heaviestKnock {
		name, made = own.knock, knockMass
	}
	tone.Pitch = pitchOf(mass, made)
	s.play(name, tone, delay)
	s.caption(captions[name], tone.Place)
}
