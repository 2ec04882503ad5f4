package soundscape

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"tumbler/assets/sound"
	"tumbler/game"
	"tumbler/game/source"
	"tumbler/internal/audio"
)

// A level's own sounds may have this many samples in all, which is 22 minutes of stereo at 48 kHz.
const mostSamples = 128 << 20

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
	tone audio.Tone
	loop bool
}

// Check finds what would be at fault in entering a level.
func Check(level *game.Level, folder fs.FS) error {
	_, err := newBank().soundtrack(level, folder)
	return err
}

func (b bank) soundtrack(level *game.Level, folder fs.FS) (*soundtrack, error) {
	const introAfter = 0.6 // seconds, by when the picture has faded in
	shelf, at := shelf{bank: b, folder: folder, files: map[string]*takes{}}, level.Source
	music, ambience := level.Music, level.Ambience
	if level.Player != nil {
		music, ambience = cmp.Or(music, defaultMusic), cmp.Or(ambience, defaultAmbience)
	}
	t := &soundtrack{music: shelf.find(music, at.Key("music")), ambience: shelf.find(ambience, at.Key("ambience"))}
	for i, k := range level.Sounds {
		p := placed{cued{takes: shelf.find(k.Clip, at.Key("sound").Index(i).Key("clip")), keys: k.CueKeys}, audio.Tone{Gain: 1}, k.Loop}
		if k.Volume != nil {
			p.tone.Gain = float64(*k.Volume)
		}
		if k.At != nil {
			p.tone.Place = audio.Place{At: *k.At, Near: cmp.Or(k.Near, near)}
		}
		t.sounds = append(t.sounds, p)
	}
	if intro := b.builtIn[sound.LineName(level.Intro)]; intro != nil {
		t.lines = append(t.lines, line{cued{takes: intro, keys: game.CueKeys{After: introAfter}}, level.Intro})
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
		case !p.done && p.takes.clip(0) != nil:
			p.done = true
			s.playExactly(p.takes, p.tone, 0)
		}
	}
}

// shelf finds the sounds that one level names.
type shelf struct {
	bank
	folder  fs.FS
	files   map[string]*takes
	samples int
	err     error // the first fault
}

// find takes a name with a dot in it for a file's.
func (s *shelf) find(name string, at source.Place) *takes {
	folded := source.Fold(name)
	if s.err != nil || folded == "" || folded == "none" {
		return s.builtIn[folded]
	}
	if strings.Contains(name, ".") {
		found, err := s.file(path.Clean(strings.ReplaceAll(strings.TrimSpace(name), `\`, "/")))
		if err != nil {
			s.err = at.Errorf("%v", err)
		}
		return found
	}
	if s.builtIn[folded] == nil {
		s.err = at.Errorf("there is no built-in sound %.64q, and a file's name needs its .wav or .ogg%s",
			name, source.Suggest(name, slices.Sorted(maps.Keys(s.builtIn))))
	}
	return s.builtIn[folded]
}

func (s *shelf) file(name string) (*takes, error) {
	switch {
	case s.files[name] != nil:
		return s.files[name], nil
	case !fs.ValidPath(name):
		return nil, fmt.Errorf("%.200q is outside the level's folder", name)
	case s.folder == nil:
		return nil, fmt.Errorf("%.200q is a file, but this level has no folder", name)
	}
	clip, err := sound.Read(s.folder, name)
	if errors.Is(err, fs.ErrNotExist) {
		beside, _ := fs.Glob(s.folder, path.Join(path.Dir(name), "*.[oOwW][gGaA][gGvV]")) // only for a hint
		return nil, fmt.Errorf("there is no file %.200q in the level's folder%s", name, source.Suggest(name, beside))
	} else if err != nil {
		return nil, err
	}
	if s.samples += len(clip.Samples); s.samples > mostSamples {
		return nil, fmt.Errorf("%s takes the level's sounds over the limit of %d MiB, decoded", name, 2*mostSamples>>20)
	}
	s.files[name] = ready(clip)
	return s.files[name], nil
}
