package audio

import (
	"math"

	"github.com/gopxl/beep/v2/effects"

	"tumbler/assets/sound"
)

// Tone is what can be changed about a sound while it plays.
type Tone struct {
	Gain   float64
	Pitch  float64 // and speed, as a ratio; zero: 1
	Muffle float64 // from 0, which is clear, to 1, which keeps only the bass
	Place
}

// Sound is a clip, and how to play it.
type Sound struct {
	Clip *sound.Clip
	Bus  Bus
	Tone
	Loop          bool
	Delay, FadeIn float64 // seconds
}

// voice is a sound being played. Whatever changes it is spread over the next buffer, so never clicks.
type voice struct {
	Sound
	serial   int
	position float64    // in the clip's frames; negative during the delay
	fade     float64    // from 0 to 1
	fading   float64    // each second
	ears     [2]float64 // the gains that the last buffer ended with
	low      [2]float64 // the muffling filter's memory
	begun    bool
}

const shortestFade = 0.001 // seconds

func newVoice(s Sound, serial int) voice {
	v := voice{Sound: s, serial: serial, position: -s.Delay * float64(s.Clip.Rate) * ratio(s.Pitch), fade: 1}
	if s.FadeIn > 0 {
		v.fade, v.fading = 0, 1/s.FadeIn
	}
	return v
}

func (v *voice) playing() bool { return v.Clip != nil && v.fading >= 0 }

// stop only ever hastens an earlier stop.
func (v *voice) stop(seconds float64) { v.fading = min(v.fading, -1/max(seconds, shortestFade)) }

// worth guesses how much it would be missed: most sounds die away as they play.
func (v *voice) worth(l *Listener) float64 {
	left := 1 - max(v.position, 0)/float64(v.Clip.Frames())
	return v.Gain * l.Carry(v.Place) * left * left
}

func (v *voice) gains(ears [2]float64) [2]float64 {
	gain := v.Gain * effects.TransitionEqualPower(v.fade)
	return [2]float64{ears[0] * gain, ears[1] * gain}
}

func (v *voice) addTo(out [][2]float64, l *Listener, t *Treatment) {
	if silent := v.ears == [2]float64{}; silent && v.fading < 0 {
		*v = voice{}
		return
	} else if silent && t.Held {
		return
	}
	ears, muffle := l.hear(v.Place)
	if !v.begun { // an attack is not softened
		v.ears, v.begun = v.gains(ears), true
	}
	from := v.ears
	v.fade = min(max(v.fade+v.fading*float64(len(out))/Rate, 0), 1)
	if v.ears = v.gains(ears); t.Held {
		v.ears = [2]float64{}
	}

	const dullest = 0.03 // of the way to each sample: a cut-off of 230 Hz
	clarity := math.Pow(dullest, min(v.Muffle+muffle, 1))
	step, frames := ratio(v.Pitch)*float64(v.Clip.Rate)/Rate, float64(v.Clip.Frames())
	if t.Reversed && v.Loop {
		step = -step
	}
	for i := range out {
		share := float64(i+1) / float64(len(out))
		for ear, sample := range v.frame() {
			v.low[ear] += (sample - v.low[ear] + notQuiteSilence) * clarity
			out[i][ear] += v.low[ear] * between(from[ear], v.ears[ear], share)
		}
		if v.position += step; v.Loop && v.position >= frames || step < 0 && v.position < 0 {
			v.position = math.Mod(math.Mod(v.position, frames)+frames, frames)
		}
	}
	if v.position >= frames || v.fade == 0 {
		*v = voice{}
	}
}

// frame reads the clip where the voice is. A sound with a place has one source, so is mono.
func (v *voice) frame() [2]float64 {
	left := v.sample(0)
	if v.Clip.Channels == 1 {
		return [2]float64{left, left}
	}
	right := v.sample(1)
	if v.Near > 0 {
		return [2]float64{(left + right) / 2, (left + right) / 2}
	}
	return [2]float64{left, right}
}

// sample follows a Catmull-Rom curve. A beep.Resampler cannot be rewound, so each voice would
// have to allocate its own.
func (v *voice) sample(channel int) float64 {
	samples, stride, whole := v.Clip.Samples, v.Clip.Channels, math.Floor(v.position)
	var p [4]float64
	for i := range p {
		at := (int(whole)+i-1)*stride + channel
		if v.Loop && at >= len(samples) || v.Loop && at < 0 && whole == 0 {
			at = (at + len(samples)) % len(samples)
		}
		if at >= 0 && at < len(samples) {
			p[i] = float64(samples[at])
		}
	}
	t := v.position - whole
	return (p[1] + t/2*(p[2]-p[0]+t*(2*p[0]-5*p[1]+4*p[2]-p[3]+t*(3*(p[1]-p[2])+p[3]-p[0])))) / (1 << 15)
}
