package soundscape

import (
	"slices"

	"tumbler/assets/sound"
	"tumbler/internal/audio"
)

const (
	mostHums        = 12
	humIn, humFades = 0.03, 0.09 // seconds
)

// hum is a loop that lasts for as long as it is asked for, tick after tick.
type hum struct {
	source int // an entity, a joint or, if negative, a [[sound]]; with the clip, it tells one hum from another
	clip   *sound.Clip
	tone   audio.Tone
	voice  audio.Voice
}

func (h hum) is(other hum) bool { return h.source == other.source && h.clip == other.clip }

type hums struct {
	wanted  loudest[hum]
	playing []hum
}

func newHums() hums { return hums{newLoudest[hum](mostHums), make([]hum, 0, mostHums)} }

// hum asks for a loop. Of those with one source and clip, the loudest is heard.
func (s *Soundscape) hum(source int, t *takes, tone audio.Tone) {
	level := s.heard(tone)
	if level < faintest || t.clip(0) == nil {
		return
	}
	h, wanted := hum{source: source, clip: t.clip(0), tone: tone}, &s.hums.wanted
	if i := slices.IndexFunc(wanted.kept, h.is); i >= 0 {
		wanted.challenge(i, h, level)
	} else {
		wanted.offer(h, level)
	}
}

// play brings the mixer into line with what was asked for since the last time.
func (h *hums) play(mixer *audio.Mixer) {
	wanted := h.wanted.take()
	for _, old := range h.playing {
		if i := slices.IndexFunc(wanted, old.is); i >= 0 {
			wanted[i].voice = old.voice
		} else {
			mixer.Stop(old.voice, humFades)
		}
	}
	for i := range wanted {
		if w := &wanted[i]; !mixer.Tune(w.voice, w.tone) {
			w.voice = mixer.Play(audio.Sound{Clip: w.clip, Tone: w.tone, Loop: true, FadeIn: humIn})
		}
	}
	h.playing = append(h.playing[:0], wanted...)
}
