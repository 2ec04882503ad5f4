package game

import (
	"strings"

	"tumbler/game/source"
)

const longestQR = 100 // bytes, which make a code of 57 squares a side

// QRKeys is a [[qr]] table.
//
// A QR code on a card, whose centre is at `at`. A phone can scan it from the screen, and a
// `[[reader]]` reads it in the game.
type QRKeys struct {
	StandKeys
	// What it says, in up to 100 bytes.
	Text string `toml:"text" is:"text"`
	// That it says after that.
	Digit string `toml:"digit" is:"reference"`
	// Of the card.
	Width float32 `toml:"width" range:"0.1 20" default:"0.9"`
	// Of its squares. It must be dark to scan.
	Colour Colour `toml:"colour" default:"#201c20"`
}

// writtenCode is what a reader needs to know of a QR code.
type writtenCode struct {
	card  EntityID
	digit string
}

func (k QRKeys) addTo(p *plan, at source.Place) {
	var code writtenCode
	if at.Has("digit") {
		code.digit = p.digit(k.Digit, at.Key("digit")).String()
	}
	if text := strings.TrimSpace(k.Text + code.digit); text == "" || len(text) > longestQR {
		p.failf(at, "a QR code needs a digit, or text of up to %d bytes", longestQR)
	}
	code.card = p.add(thing{id: k.ID, at: at}, k.frame(),
		Appearance{Model: "qr", Size: Vec3{k.Width, k.Width, 0.02}, Text: k.Text + code.digit, Tint: k.Colour})
	p.codes = append(p.codes, code)
}
