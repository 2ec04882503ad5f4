package game

import (
	"strings"
	"unicode/utf8"

	"tumbler/assets/mesh"
	"tumbler/game/source"
)

// NumeralKeys is a [[numeral]] table.
//
// A digit or a short sum that is painted in the air, with its centre at `at`.
type NumeralKeys struct {
	StandKeys
	// That it shows.
	Digit string `toml:"digit" is:"reference"`
	// That it shows before that: up to 24 digits, spaces and signs, of `+=/.½□◇◖◗`.
	Text string `toml:"text" is:"text"`
	// Its own.
	Height float32 `toml:"height" range:"0.02 100" default:"0.5"`
	// Its paint, which shines a little.
	Colour Colour `toml:"colour" default:"cream"`
	// True: it is seen only through glasses.
	Veiled bool `toml:"veiled"`
}

func (k NumeralKeys) addTo(p *plan, at source.Place) {
	const longest = 24
	unknown := func(sign rune) bool { return sign != ' ' && mesh.Strokes(sign, 1) == nil }
	if strings.ContainsFunc(k.Text, unknown) || utf8.RuneCountInString(k.Text) > longest {
		p.failf(at.Key("text"), "a numeral's text takes up to %d digits, spaces and signs, of +=/.½□◇◖◗", longest)
	}
	if at.Has("digit") {
		k.Text += p.digit(k.Digit, at.Key("digit")).String()
	} else if strings.TrimSpace(k.Text) == "" {
		p.failf(at, "a numeral needs a digit, or text")
	}
	p.add(thing{id: k.ID, at: at, fittings: Fittings{Veiled: k.Veiled}}, k.frame(),
		Appearance{Model: "numeral", Size: Vec3{k.Height, k.Height, 0.01}, Text: k.Text, Tint: k.Colour})
}
