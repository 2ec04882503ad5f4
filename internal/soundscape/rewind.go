package soundscape

import (
	"math"

	"tumbler/game"
	"tumbler/internal/audio"
)

// winding is how a rewind has been heard so far.
type winding struct {
	on, spent bool
	command   game.Buttons // that it is for, if any
}

// hearRewind takes the place of all the world's sounds while that runs backwards, and in the tick
// that ends it. It tells whether it did.
func (s *Soundscape) hearRewind() bool {
	const source = math.MinInt // no entity's, and no sound's
	w, plain := s.world, audio.Tone{Gain: 1}
	r, was := w.state.Rewinding, w.winding
	w.winding = winding{r.On, r.Spent(), r.For}
	switch restarted := w.state.Rewinds+w.state.Falls == 0; {
	case !r.On && (!was.on || restarted):
		return false
	case !r.On && was.command == game.Echo:
		// Each answers the last, a step up the chord.
		s.tell("echo", audio.Tone{Gain: 1, Pitch: [...]float64{1, 1, 5.0 / 4, 3.0 / 2}[w.state.EchoesMade()]})
	case !r.On && was.command == game.TakeBack:
		s.tell("echo-fade", plain)
	case !r.On:
		s.play("rewind-end", plain, 0)
	case !was.on:
		s.mixer.StopSounds(audio.Effects, quickFade)
		s.mixer.StopSounds(audio.Menu, quickFade) // a loss's knell
		s.captions = s.captions[:0]
		if s.play("rewind-start", plain, 0); r.For == game.Echo {
			s.play("echo-gather", plain, 0)
		}
	}
	if r.On && !r.Spent() {
		s.drone(source, "rewind", audio.Tone{Gain: 1, Pitch: windingPitch(r.Speed)})
	} else if r.Spent() && !was.spent && !r.Fall && r.For == 0 {
		s.play("latch", audio.Tone{Gain: 0.5}, 0)
		s.caption("The clockwork comes to its stop", audio.Place{})
	}
	w.cut()
	for i := range s.soundtrack.sounds { // what had sounded by then is not heard again
		p := &s.soundtrack.sounds[i]
		p.done = p.cue.Holds(w.state)
	}
	return true
}

// windingPitch rises by an octave from the slowest rewind to the fastest.
func windingPitch(speed float32) float64 { return math.Pow(max(float64(speed), 0.25), 1.0/6) }
