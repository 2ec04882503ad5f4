package audio_test

import (
	"testing"

	"tumbler/assets/sound"
	"tumbler/internal/audio"
	"tumbler/internal/audio/audiotest"
)

func TestAReversedBusPlaysItsLoopsBackwards(t *testing.T) {
	ramp := &sound.Clip{Rate: audio.Rate, Channels: 1, Samples: make([]int16, audio.Rate/10)}
	for i := range ramp.Samples {
		ramp.Samples[i] = int16(i)
	}
	m := playing(audio.Sound{Clip: ramp, Bus: audio.Music, Tone: audio.Tone{Gain: 1}, Loop: true})
	m.Treat(audio.Music, audio.Treatment{Reversed: true})
	tape, falling := audiotest.Record(m, 0.5), 0
	for i := range len(tape) - 1 {
		if tape[i+1][0] < tape[i][0] {
			falling++
		}
	}
	near(t, "the share of samples that fall", float64(falling)/float64(len(tape)), 1, 0.02)
}
