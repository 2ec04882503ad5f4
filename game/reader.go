package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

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
	reader := &Reader{Body: p.add(t, k.frame(), Appearance{Model: "reader", Size: size, Text: kilograms(mass)})}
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
		heldUp := card.Position.Sub(g.state.Entities[r.Body].Position).Len() < near
		if aim := p.aimsAlong(way); aim > nearest && heldUp && !g.walledOff(p.Eye, way) {
			faced, found, nearest = code, true, aim
		}
	}
	return faced, found
}

func (r *Reader) tick(g *Game) {
	const reading = 50 // ticks
	if g.befell(r.Body, Took) {
		g.notify("A reader: hold it up to a QR code")
	}
	code, found := r.facing(g)
	r.Held++
	if !found || code.card != r.Card {
		r.Held, r.Card = 0, code.card
	}
	g.glow(r.Body, found)
	if r.Held == reading {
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
