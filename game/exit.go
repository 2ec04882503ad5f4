package game

import (
	"slices"
	"strings"

	"tumbler/game/source"
)

const (
	exitWidth, exitHeight = 1.6, 2.6 // metres, inside the arch
	pinLift               = 1.1
	pinSpeed              = 0.7 // metres a second
	steppingBack          = 0.9 // seconds that the view takes to show the pin
)

// ExitKeys is an [[exit]] table.
//
// A keyhole that wins the level for a player who steps into it. In a level with treasure it is
// barred until all of that is found.
type ExitKeys struct {
	StandKeys
}

// Exit is a keyhole that wins the room for the player who steps into it. Its pin then lifts.
type Exit struct {
	Doorway, Pin EntityID
	Bars         EntityID // across it, until all treasure is found; Nothing after that
	Open         bool
	Lifted       float32 // metres
}

func (k ExitKeys) addTo(p *plan, at source.Place) {
	const post, depth = 0.4, 0.6
	frame, size := k.frame(), Vec3{exitWidth, exitHeight, depth}
	exit := &Exit{Bars: Nothing}
	exit.Doorway = p.add(
		thing{id: k.ID, at: at, solid: box(Vec3{exitWidth, 2, depth}), body: playerTrigger()},
		offset(frame, up.Mul(1)), Appearance{})
	p.dress(frame, Appearance{Model: "keyhole", Size: size, Glow: 1})
	exit.Pin = p.dress(offset(frame, up.Mul(exitHeight+post)), Appearance{Model: "pin", Size: Vec3{0.45, 2 * pinLift, 0.45}})
	for _, side := range [...]float32{-1, 1} {
		p.block(at, offset(frame, Vec3{side * (exitWidth + post) / 2, exitHeight / 2, 0}), Vec3{post, exitHeight, depth})
	}
	if bars := (Vec3{exitWidth, exitHeight, 0.1}); len(p.start.Tallies) > 0 {
		exit.Bars = p.add(thing{at: at, solid: box(bars)}, offset(frame, up.Mul(exitHeight/2)), Appearance{Model: "bars", Size: bars})
	}
	p.addPart(exit.Doorway, exit)
}

func (e *Exit) tick(g *Game) {
	if e.Bars != Nothing {
		e.bar(g)
	} else if g.state.Outcome == Playing && len(g.guests(e.Doorway)) > 0 {
		doorway, winner, eye := g.state.Entities[e.Doorway].Pose, g.guests(e.Doorway)[0].Visitor, Vec3{0.7, 1.2, 4.6}
		if doorway.Local(g.state.Entities[winner].Position)[2] < 0 { // the keyhole would hide one who came from behind
			eye[2] = -eye[2]
		}
		e.Open, g.state.Showcase = true, Showcase{Eye: doorway.Apply(eye), Target: doorway.Apply(Vec3{0, 1.7, 0})}
		g.win(winner)
	}
	if e.Open {
		g.state.Showcase.Share = min(g.state.Showcase.Share+TickSeconds/steppingBack, 1)
	}
	if e.Open && g.state.Showcase.Share > 0.6 {
		rise := min(pinSpeed*TickSeconds, pinLift-e.Lifted)
		e.Lifted += rise
		g.state.Entities[e.Pin].Position[1] += rise
		g.glow(e.Pin, true)
	}
}

// bar says what is missing to a player who comes too soon, and shows the way once nothing is.
func (e *Exit) bar(g *Game) {
	if !slices.ContainsFunc(g.state.Tallies, Tally.short) {
		g.remove(e.Bars)
		e.Bars, g.state.Compass = Nothing, Compass{On: true, To: g.state.Entities[e.Doorway].Position}
		g.notify("The way out is open")
		return
	}
	for event := range g.eventsOf(e.Doorway, Entered) {
		if int(event.B) < g.plan.seats {
			g.emit(Event{Kind: Refused, A: event.B, B: e.Doorway})
			g.notify("Still to find: " + strings.Join(g.state.unfound(), ", "))
		}
	}
}

func (e *Exit) readings(*Game) readings {
	return readings{
		"barred": truth(e.Bars != Nothing), // Whether treasure is still to be found.
	}
}
