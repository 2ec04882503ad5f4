package audio

import (
	"cmp"

	"github.com/gopxl/beep/v2"
)

// Bus is a family of sounds, which share a volume and a treatment.
type Bus int

// The buses.
const (
	Effects Bus = iota
	Music
	Speech
	Menu // as loud as the effects, but apart from them so that it sounds on through a pause
	busCount
)

// Treatment is what is done to a whole bus. The zero Treatment does nothing.
type Treatment struct {
	Pitch    float64 // and speed, as a ratio; zero: 1
	Echo     float64 // the gain of the first repeat
	Duck     float64 // the share of the gain that is taken away
	Muffle   float64 // the share that is heard only through water
	Reversed bool    // its loops run backwards
	Held     bool    // its voices wait where they are, while its echo dies away
}

// EchoSeconds is the time between an echo's repeats.
const EchoSeconds = 0.24

const (
	echoFeedback    = 0.45
	treatmentGlide  = 0.08 // seconds
	volumeGlide     = 0.015
	resampleQuality = 2 // cubic
	lowestPitch     = 1.0 / 16
	highestPitch    = 16
)

type bus struct {
	wanted             Treatment
	voices             *beep.Resampler
	volume, duck, echo float64
	echoes             [][2]float64 // a ring
	next               int
	muffle             float64
	bass               [2]float64 // of each ear
}

func newBus(volume float64, voices beep.Streamer) bus {
	return bus{
		voices: beep.ResampleRatio(resampleQuality, 1, voices),
		volume: volume, echoes: make([][2]float64, EchoSeconds*Rate),
	}
}

func ratio(pitch float64) float64 { return min(max(cmp.Or(pitch, 1), lowestPitch), highestPitch) }

func (b *bus) addTo(out, dry *block, volume float64) {
	b.voices.SetRatio(glide(b.voices.Ratio(), ratio(b.wanted.Pitch), treatmentGlide))
	b.voices.Stream(dry[:])
	b.drown(dry)

	gainBefore, echoBefore := b.volume*(1-b.duck), b.echo
	b.volume = glide(b.volume, volume, volumeGlide)
	b.duck = glide(b.duck, b.wanted.Duck, treatmentGlide)
	b.echo = glide(b.echo, b.wanted.Echo, volumeGlide)
	for i := range dry {
		share := float64(i+1) / float64(len(dry))
		gain, echo := between(gainBefore, b.volume*(1-b.duck), share), between(echoBefore, b.echo, share)
		for ear, repeat := range b.echoes[b.next] {
			out[i][ear] += (dry[i][ear] + repeat) * gain
			b.echoes[b.next][ear] = dry[i][ear]*echo + repeat*echoFeedback + notQuiteSilence
		}
		b.next = (b.next + 1) % len(b.echoes)
	}
}

// drown takes the treble out of a block, as far as the bus is muffled.
func (b *bus) drown(dry *block) {
	const follows, unheard = 0.05, 1e-4 // the share of a step that passes in a sample, which is 390 Hz
	before := b.muffle
	if b.muffle = glide(b.muffle, b.wanted.Muffle, treatmentGlide); b.muffle < unheard {
		return
	}
	for i := range dry {
		muffle := between(before, b.muffle, float64(i+1)/float64(len(dry)))
		for ear, sample := range dry[i] {
			b.bass[ear] += (sample-b.bass[ear])*follows + notQuiteSilence
			dry[i][ear] = between(sample, b.bass[ear], muffle)
		}
	}
}
