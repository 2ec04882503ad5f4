package soundscape

import (
	"unicode/utf8"

	"tumbler/game"
	"tumbler/internal/audio"
)

// A subtitle stays until its recording has ended, and for long enough to be read.
const (
	lettersPerSecond = 15
	subtitleLingers  = 0.8 // seconds
)

// line is something for the narrator to say, once in a visit to a level.
type line struct {
	cued
	text string
}

// narrator says one line at a time. It counts ticks, so subtitles need no sound device.
type narrator struct {
	waiting   []*line
	speaking  *line
	voice     audio.Voice
	ticksLeft int
}

// Subtitle is what the narrator is saying, if anything.
func (s *Soundscape) Subtitle() string {
	if s.narrator.speaking == nil {
		return ""
	}
	return s.narrator.speaking.text
}

// SkipIntro cuts the narrator short, and leaves the level's intro unsaid. Other lines that were
// waiting their turn wait for their cues again.
func (s *Soundscape) SkipIntro() {
	for _, l := range s.narrator.waiting {
		l.done = false
	}
	s.interrupt()
	for i := range s.soundtrack.lines {
		l := &s.soundtrack.lines[i]
		l.done = l.done || l.text == s.world.game.Level().Intro
	}
}

func (s *Soundscape) interrupt() {
	s.mixer.StopSounds(audio.Speech, quickFade)
	s.narrator, s.captions = narrator{}, s.captions[:0]
}

func (s *Soundscape) narrate() {
	n := &s.narrator
	for i := range s.soundtrack.lines {
		l := &s.soundtrack.lines[i]
		switch holds := !s.world.winding.on && l.cue.Holds(s.world.state); {
		case l.keys.Ends() && !holds:
			l.done = false
		case l.keys.After > 0 && !l.keys.Ends() && !s.world.state.InPlay(): // its moment has gone
		case holds && !l.done:
			if l.keys.Ends() && n.speaking != nil && !n.speaking.keys.Ends() {
				s.SkipIntro()
			}
			l.done, n.waiting = true, append(n.waiting, l)
		}
	}
	if n.ticksLeft--; n.ticksLeft <= 0 && n.speaking != nil {
		s.mixer.Stop(n.voice, quickFade) // it is still there if ticks were skipped
		n.speaking = nil
	}
	if n.speaking != nil || len(n.waiting) == 0 {
		return
	}
	next := n.waiting[0]
	clip, seconds := next.takes.clip(0), float64(utf8.RuneCountInString(next.text))/lettersPerSecond
	if clip != nil {
		seconds = max(seconds, clip.Seconds())
	} else if next.takes != nil {
		return // it is being decoded
	}
	n.speaking, n.waiting, n.ticksLeft = next, n.waiting[1:], int((seconds+subtitleLingers)*game.TicksPerSecond)
	if !s.paused {
		n.voice = s.mixer.Play(audio.Sound{Clip: clip, Bus: audio.Speech, Tone: audio.Tone{Gain: 1}})
	}
}
