package soundscape

import (
	"cmp"

	"tumbler/internal/audio"
)

// menuSounds are always kept decoded, since a menu may draw no further frame for a while.
var menuSounds = [...]string{"menu-move", "menu-choose", "refuse"}

// MenuMoved sounds a change of choice.
func (s *Soundscape) MenuMoved() { s.announce("menu-move") }

// MenuChose sounds a choice being taken.
func (s *Soundscape) MenuChose() { s.announce("menu-choose") }

// MenuRefused sounds a choice that cannot be taken.
func (s *Soundscape) MenuRefused() { s.announce("refuse") }

// CheckpointPassed is for a player who has those turned on.
func (s *Soundscape) CheckpointPassed() { s.announce("checkpoint") }

// announce plays a sound that is not of the world, and so rings on through a pause.
func (s *Soundscape) announce(name string) {
	s.startSoon(effect{s.bank.builtIn[name], audio.Sound{Bus: audio.Menu, Tone: audio.Tone{Gain: 1}}})
}

// play starts an effect, never quite as it was the last time.
func (s *Soundscape) play(name string, tone audio.Tone, delay float64) {
	tone.Gain *= 1 + 0.2*(s.dice.Float64()-0.5)
	tone.Pitch = cmp.Or(tone.Pitch, 1) * (1 + 0.06*(s.dice.Float64()-0.5))
	s.playExactly(s.bank.builtIn[name], tone, delay)
}

// tell plays an effect with its caption, if it has one.
func (s *Soundscape) tell(name string, tone audio.Tone) {
	s.play(name, tone, 0)
	s.caption(captions[name], tone.Place)
}

// drone is tell for a loop, which is captioned for as long as it can be heard.
func (s *Soundscape) drone(source int, name string, tone audio.Tone) {
	if s.hum(source, s.bank.builtIn[name], tone); s.heard(tone) > faintest {
		s.caption(captions[name], tone.Place)
	}
}

func (s *Soundscape) playExactly(t *takes, tone audio.Tone, delay float64) {
	if !s.paused {
		s.startSoon(effect{t, audio.Sound{Tone: tone, Delay: delay}})
	}
}

// effect is a sound whose take has yet to be chosen.
type effect struct {
	takes *takes
	sound audio.Sound
}

// startSoon leaves one that is new to the level for the next frame, by when it will have been decoded.
func (s *Soundscape) startSoon(e effect) {
	if e.takes != nil && !s.start(e) {
		s.awaited = append(s.awaited, e)
	}
}

func (s *Soundscape) start(e effect) (started bool) {
	e.sound.Clip = e.takes.another(s.dice)
	s.mixer.Play(e.sound)
	return e.sound.Clip != nil
}

func from(at vec3, gain float64) audio.Tone {
	return audio.Tone{Gain: gain, Place: audio.Place{At: at, Near: near}}
}

// carrying is at its loudest within some metres.
func carrying(at vec3, metres float32) audio.Tone {
	return audio.Tone{Gain: 1, Place: audio.Place{At: at, Near: metres}}
}

// heard is how much of a tone reaches the listener.
func (s *Soundscape) heard(tone audio.Tone) float64 { return tone.Gain * s.listener.Carry(tone.Place) }
