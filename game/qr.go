package game

import (
	"slices"
	"strings"

	"tumbler/game/source"
	"tumbler/physics"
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
	code.card = p.add(thing{id: k.ID, at: at}, physics.BodyState{Pose: k.frame()},
		Appearance{Model: "qr", Size: Vec3{k.Width, k.Width, 0.02}, Text: k.Text + code.digit, Tint: k.Colour})
	p.codes = append(p.codes, code)
}

// ReaderKeys is a [[reader]] table.
//
// A loose gadget that reads a `[[qr]]` code, once a player has held it up to one for a moment, and
// then shows its digit. `at` is its centre, and it is 0.3 across.
type ReaderKeys struct {
	StandKeys
}

// Reader reads the QR code that it is held up to.
type Reader struct {
	Body, Screen EntityID
	Card         EntityID // that it is held up to
	Held         int      // ticks
}

func (k ReaderKeys) addTo(p *plan, at source.Place) {
	const mass = 2 // kilograms
	size := Vec3{0.3, 0.3, 0.3}
	t := thing{id: k.ID, at: at, solid: box(size), body: physics.BodyDef{Mass: mass, Layer: thingLayer}, takeable: true, upright: true}
	reader := &Reader{Body: p.add(t, physics.BodyState{Pose: k.frame()}, Appearance{Model: "reader", Size: size, Text: kilograms(mass)})}
	reader.Screen = p.dressOn(reader.Body, k.frame(), Appearance{Model: "screens", Size: size})
	p.addPart(reader.Body, reader)
}

// facing finds the code that it is held up to, which is the one nearest its holder's aim.
func (r *Reader) facing(g *Game) (faced writtenCode, found bool) {
	const near = 1.8         // metres
	nearest := float32(0.85) // the cosine of the angle by which the player may look aside
	holder := g.holder(r.Body)
	if holder < 0 {
		return faced, false
	}
	p := &g.state.Players[holder]
	for _, code := range g.plan.codes {
		card := &g.state.Entities[code.card]
		way := card.Apply(Vec3{0, 0, 0.05}).Sub(p.Eye)
		if aim := physics.Unit(way).Dot(p.Aim.Direction()); aim > nearest && card.Position.Sub(g.state.Entities[r.Body].Position).Len() < near && !g.walledOff(p.Eye, way) {
			faced, found, nearest = code, true, aim
		}
	}
	return faced, found
}

func (r *Reader) tick(g *Game) {
	const reading = 50 // ticks
	if slices.ContainsFunc(g.coming, func(e Event) bool { return e.Kind == Took && e.B == r.Body }) {
		g.notify("A reader: hold it up to a QR code")
	}
	code, found := r.facing(g)
	if r.Held++; !found || code.card != r.Card {
		r.Held, r.Card = 0, code.card
	}
	if g.glow(r.Body, found); r.Held == reading {
		screen, card := &g.state.Entities[r.Screen].Look, &g.state.Entities[code.card]
		screen.Text, screen.Tint = code.digit, card.Look.Tint
		g.emit(Event{Kind: Scanned, A: r.Body, B: code.card, Point: card.Position})
		g.notify("The reader says: " + card.Look.Text)
	}
}

func (r *Reader) readings(g *Game) readings {
	shown := float64(blank)
	if text := g.state.Entities[r.Screen].Look.Text; text != "" {
		shown = float64(text[0] - '0')
	}
	return readings{
		"shows": shown, // The digit, or -1.
	}
}
