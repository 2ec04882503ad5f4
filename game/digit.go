package game

import (
	"cmp"
	"strconv"

	"tumbler/game/source"
)

// DigitKeys is a [[digit]] table.
//
// A secret from 0 to 9, which clues show and a lock asks for. It is drawn from the seed, which in
// the window is 0 for a player's first play of the level, and new for each later one.
type DigitKeys struct {
	// By which clues, locks and scripts name it.
	ID string `toml:"id" need:"yes" is:"id"`
	// Its value with seed 0. Left out, that is drawn too.
	First *int `toml:"first" range:"0 9"`
	// Those that it is drawn from. Left out, they are all ten.
	Choices []int `toml:"choices" range:"0 9"`
	// Two earlier digits, half of each of which it is the sum of. It then takes no other key.
	Halves *[2]string `toml:"halves" is:"reference"`
}

// Digit is a secret.
type Digit struct {
	Value int
	Even  bool // whatever is drawn
}

func (k DigitKeys) addTo(p *plan, at source.Place) {
	digit := new(Digit)
	if k.Halves != nil {
		p.onlyKeys(at, "a digit that is made of halves", nil, nil, "first", "choices")
		for _, name := range k.Halves {
			half := p.digit(name, at.Key("halves"))
			digit.Value += half.Value / 2
			if !half.Even {
				p.failf(at.Key("halves"), "%q may be odd, and so have no half; give it even choices", name)
			}
		}
	} else {
		digit.Value, digit.Even = k.draw(p.start.dice(len(p.start.Parts)), p.start.Seed == 0)
	}
	p.addPart(p.unseen(k.ID, at), digit)
}

func (k *DigitKeys) draw(dice dice, first bool) (value int, even bool) {
	even = len(k.Choices) > 0 && source.Or(k.First, 0)%2 == 0
	if len(k.Choices) > 0 {
		value = k.Choices[dice.IntN(len(k.Choices))]
	} else {
		value = dice.IntN(10)
	}
	for _, choice := range k.Choices {
		even = even && choice%2 == 0
	}
	if first {
		value = source.Or(k.First, value)
	}
	return value, even
}

// digit finds the one that a key names.
func (p *plan) digit(id string, at source.Place) *Digit {
	digit, _ := partNamed[*Digit](p, "digit", id, at)
	return cmp.Or(digit, new(Digit))
}

func (d *Digit) String() string { return strconv.Itoa(d.Value) }

func (d *Digit) tick(*Game) {}

func (d *Digit) readings(*Game) readings {
	return readings{
		"value": float64(d.Value), // As it was drawn.
	}
}

// Draws tells whether the seed decides any secret of the level, or its layout.
func (l *Level) Draws() bool { return len(l.Digits) > 0 || l.Terrain != nil && l.Terrain.Shuffled }
