package main

import (
	"io/fs"
	"math"
	"regexp"

	"github.com/pelletier/go-toml/v2"

	"tumbler/assets"
	"tumbler/assets/sound"
)

// narration reads each built-in level's intro and outro, and those of its lines, and of the ending's, that name no recording.
func narration() (recipes []recipe) {
	paths, err := fs.Glob(assets.Rooms, "rooms/*.toml")
	must(err)
	texts := [][]byte{assets.Opening, assets.Beyond}
	for _, path := range paths {
		text, err := assets.Rooms.ReadFile(path)
		must(err)
		texts = append(texts, text)
	}
	for _, text := range texts {
		type line struct{ Text, Clip string }
		var room struct {
			Intro, Outro string
			Narration    []line
		}
		must(toml.Unmarshal(text, &room))
		for _, l := range append(room.Narration, line{Text: room.Intro}, line{Text: room.Outro}) {
			if l.Text != "" && l.Clip == "" {
				recipes = append(recipes, recipe{sound.LineName(l.Text), 0, -14, mono(func(d dice) wave { return narrate(d, l.Text) })})
			}
		}
	}
	return recipes
}

// narrate is an automaton: its works click into gear, and it speaks through a fluttering reed and
// a short brass horn. Both are slight, so that the words stay clear.
func narrate(d dice, words string) wave {
	speech := run([]byte(sayable(words)), "espeak-ng", "-v", "en-gb-x-rp", "-s", "148", "-p", "42", "-a", "70", "--stdin", "--stdout")
	voice := unpack(sox(speech, append([]string{"-t", "wav", "-"}, raw(1, rate)...)...), 1, 1)[0].
		shaped(func(t float64) float64 { return 1 + 0.12*math.Sin(2*math.Pi*34*t) })
	horn := voice.times(1).add(0.0026, 0.3, voice).add(0.0052, 0.1, voice).band(110, 7000)
	return ratchet(d, 3, 0.15, 1500).times(0.16).add(0.22, 1, horn.unit()).placed()
}

// sayable spells out the units, which espeak-ng would read as letters.
func sayable(words string) string {
	return metres.ReplaceAllString(kilograms.ReplaceAllString(words, "$1 kilograms"), "$1 metres")
}

var kilograms, metres = regexp.MustCompile(`(\d) kg\b`), regexp.MustCompile(`(\d) m\b`)
