package protocol

import (
	"encoding/binary"
	"math"
	"slices"

	"tumbler/game"
)

// MaxEvents is the most in one update, of which only the hardest few are contacts.
const MaxEvents, maxContacts = 64, 6

// told is a kind of event that a client can see or hear, and the entities that it must name.
type told struct {
	kind           game.EventKind
	needsA, needsB bool
}

var tellable = [...]told{
	{game.Touched, false, false},
	{game.Broke, false, false},
	{game.Took, true, true},
	{game.Dropped, true, true},
	{game.Threw, true, true},
	{game.Refused, true, true},
	{game.Jumped, true, false},
	{game.Landed, true, false},
	{game.Pointed, true, false},
	{game.Solved, false, false},
	{game.Failed, false, false},
	{game.Found, true, true},
	{game.Worked, true, true},
	{game.Seated, true, true},
	{game.Jammed, true, false},
	{game.Smashed, true, false},
	{game.Returned, true, false},
	{game.Dialled, true, false},
	{game.Denied, true, false},
	{game.Unlocked, true, false},
	{game.Scanned, true, false},
	{game.Donned, true, false},
	{game.Alerted, true, false},
	{game.Spotted, true, false},
	{game.Calmed, true, false},
	{game.Crumbled, true, false},
	{game.Passed, true, true},
	{game.Retried, false, false},
	{game.Sprang, true, true},
	{game.SetUp, false, false},
	{game.Splashed, true, true},
	{game.Joined, true, false},
	{game.Left, true, false},
	{game.Restarted, false, false},
	{game.Reversed, false, false},
	{game.Resumed, false, false},
	{game.Fell, true, false},
	{game.Echoed, true, true},
	{game.TookBack, true, false},
	{game.Declined, true, false},
	{game.Faded, true, false},
	{game.Rang, true, false},
}

func numberOf(kind game.EventKind) int {
	return slices.IndexFunc(tellable[:], func(t told) bool { return t.kind == kind })
}

// Gather adds a tick's events to those that wait for the next update.
func Gather(waiting, events []game.Event) []game.Event {
	const softest = 0.25 // metres a second, under which a contact makes no sound
	for _, e := range events {
		if e.Kind == game.Touched && e.Speed >= softest {
			waiting = withContact(waiting, e)
		} else if e.Kind != game.Touched && numberOf(e.Kind) >= 0 && len(waiting) < MaxEvents {
			waiting = append(waiting, e)
		}
	}
	return waiting
}

// withContact makes room, if need be, by dropping a softer one.
func withContact(waiting []game.Event, contact game.Event) []game.Event {
	contacts, softest := 0, -1
	for i, e := range waiting {
		if e.Kind != game.Touched {
			continue
		}
		if contacts++; softest < 0 || e.Impulse < waiting[softest].Impulse {
			softest = i
		}
	}
	if contacts < maxContacts && len(waiting) < MaxEvents {
		return append(waiting, contact)
	}
	if softest >= 0 && waiting[softest].Impulse < contact.Impulse {
		waiting[softest] = contact
	}
	return waiting
}

// EventsFit tells whether events name only the entities of a level that has so many, and all that they must.
func EventsFit(events []game.Event, entities int) bool {
	return !slices.ContainsFunc(events, func(e game.Event) bool {
		t := tellable[numberOf(e.Kind)]
		return int(max(e.A, e.B)) >= entities || t.needsA && e.A == game.Nothing || t.needsB && e.B == game.Nothing
	})
}

const eventSteps = 60 // to a unit of each of its numbers, so that a normal's take a byte each

func numbersOf(e *game.Event) [8]*float32 {
	return [...]*float32{&e.Point[0], &e.Point[1], &e.Point[2], &e.Normal[0], &e.Normal[1], &e.Normal[2], &e.Speed, &e.Impulse}
}

func appendEvent(b []byte, e *game.Event) []byte {
	b = appendCounts(b, numberOf(e.Kind), int(e.A)+1, int(e.B)+1)
	for _, number := range numbersOf(e) {
		steps := float64(*number) * eventSteps
		if number == &e.Impulse { // a marble's is tiny, and must not be none
			steps = math.Ceil(steps)
		}
		b = binary.AppendVarint(b, int64(math.Round(steps)))
	}
	return b
}

func readEvent(c *cursor) game.Event {
	const largest = 1e6
	e := game.Event{Kind: tellable[c.count(len(tellable)-1)].kind}
	e.A, e.B = game.EntityID(c.count(game.MaxEntities)-1), game.EntityID(c.count(game.MaxEntities)-1)
	for _, number := range numbersOf(&e) {
		*number = min(max(float32(c.word())/eventSteps, -largest), largest)
	}
	return e
}
