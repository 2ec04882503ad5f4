package soundscape

import (
	"cmp"
	"slices"
	"strings"

	"tumbler/assets/sound"
	"tumbler/game"
	"tumbler/game/source"
	"tumbler/internal/audio"
)

// theme is what is heard throughout a wing.
type theme struct{ music, ambience string }

// The first wing's is also that of the menus, and of any wing with none of its own.
var (
	firstTheme = theme{"first-waltz", "courtyard"}
	themes     = map[string]theme{
		"weight": firstTheme, "hinges and ropes": {"mill-shanty", "rigging"}, "momentum": {"skaters-round", "snowfield"},
		"wind and water": {"barcarolle", "harbour"}, "echoes": {"answering-round", "great-clock"},
	}
	openTheme = theme{"long-grass", "pasture"} // out of doors, where a courtyard's birds would sing all night
)

// soundtrack is what a level's keys ask for.
type soundtrack struct {
	music, ambience *takes
	sounds          []placed
	lines           []line
}

// cued is something that waits for a cue.
type cued struct {
	takes *takes
	keys  game.CueKeys
	cue   game.Cue
	done  bool
}

// placed is a [[sound]].
type placed struct {
	cued
	tone    audio.Tone
	loop    bool
	caption string
}

func (b bank) soundtrack(level *game.Level) (*soundtrack, error) {
	const introAfter = 0.6 // seconds, by when the picture has faded in
	shelf, at := shelf{bank: b, folder: folderOf(level)}, level.Source
	music, ambience := level.Music, level.Ambience
	if level.Player != nil {
		usual := firstTheme
		if outdoors(level) {
			usual = openTheme
		}
		usual = cmp.Or(themes[source.Fold(level.Wing)], usual)
		music, ambience = cmp.Or(music, usual.music), cmp.Or(ambience, usual.ambience)
	}
	t := &soundtrack{music: shelf.find(music, at.Key("music")), ambience: shelf.find(ambience, at.Key("ambience"))}
	for i, k := range level.Sounds {
		p := placed{cued{takes: shelf.find(k.Clip, at.Key("sound").Index(i).Key("clip")), keys: k.CueKeys}, audio.Tone{Gain: float64(*k.Volume)}, k.Loop, strings.TrimSpace(k.Caption)}
		if k.At != nil {
			p.tone.Place = audio.Place{At: *k.At, Near: k.Near}
		}
		t.sounds = append(t.sounds, p)
	}
	if intro := b.builtIn[sound.LineName(level.Intro)]; intro != nil {
		t.lines = append(t.lines, line{cued{takes: intro, keys: game.CueKeys{After: introAfter}}, level.Intro})
	}
	if outro := b.builtIn[sound.LineName(level.Outro)]; outro != nil {
		t.lines = append(t.lines, line{cued{takes: outro, keys: game.CueKeys{Ending: "won"}}, level.Outro})
	}
	for i, k := range level.Narration {
		voice := b.builtIn[sound.LineName(k.Text)]
		if k.Clip != "" {
			voice = shelf.find(k.Clip, at.Key("narration").Index(i).Key("clip"))
		}
		t.lines = append(t.lines, line{cued{takes: voice, keys: k.CueKeys}, strings.Join(strings.Fields(k.Text), " ")})
	}
	return t, shelf.err
}

func (t *soundtrack) has(sound *takes) bool {
	return sound == t.music || sound == t.ambience ||
		slices.ContainsFunc(t.sounds, func(p placed) bool { return p.takes == sound }) ||
		slices.ContainsFunc(t.lines, func(l line) bool { return l.takes == sound })
}

// cue starts the soundtrack afresh, and has its sounds decoded before they are due.
func (t *soundtrack) cue(g *game.Game) {
	for i := range t.sounds {
		t.sounds[i].cue, t.sounds[i].done = g.Cue(t.sounds[i].keys), false
		t.sounds[i].takes.clip(0)
	}
	for i := range t.lines {
		t.lines[i].cue, t.lines[i].done = g.Cue(t.lines[i].keys), false
		t.lines[i].takes.clip(0)
	}
}

// hearCues keeps a loop going while its cue holds, and plays any other sound each time that begins.
func (s *Soundscape) hearCues() {
	for i := range s.soundtrack.sounds {
		switch p := &s.soundtrack.sounds[i]; {
		case !p.cue.Holds(s.world.state):
			p.done = false
		case p.loop:
			s.hum(-1-i, p.takes, p.tone)
			if !p.done {
				p.done = true
				s.caption(p.caption, p.tone.Place)
			}
		case !p.done && p.takes.clip(0) != nil:
			p.done = true
			if p.keys.Ends() && !s.paused { // on the bus that rings on under the menu
				s.start(effect{p.takes, audio.Sound{Bus: audio.Menu, Tone: p.tone}})
			} else {
				s.playExactly(p.takes, p.tone, 0)
			}
			s.caption(p.caption, p.tone.Place)
		}
	}
}
