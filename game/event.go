package game

import (
	"cmp"
	"slices"

	"tumbler/game/swarm"
	"tumbler/physics"
)

// EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	Entered   EventKind = "enter"   // B came into the trigger A
	Exited    EventKind = "exit"    // B left the trigger A
	Touched   EventKind = "contact" // A and B met, with Impulse and Speed
	Broke     EventKind = "break"   // Joint gave way
	Took      EventKind = "take"    // the player A took B
	Dropped   EventKind = "drop"
	Threw     EventKind = "throw"
	Refused   EventKind = "refuse"  // the player A could not take B, or pass it
	Jumped    EventKind = "jump"    // the player A, from B
	Landed    EventKind = "land"    // the player A, on B, with Speed
	Solved    EventKind = "won"     // by the player A
	Failed    EventKind = "lost"    // by the player A, if by any
	Found     EventKind = "find"    // the player A, the treasure B
	Worked    EventKind = "work"    // the player A, the control B
	Seated    EventKind = "seat"    // the gear B went onto the axle A, or the ball B into the socket A
	Jammed    EventKind = "jam"     // the latch A was tried under load, or the gear B did not fit the axle A
	Smashed   EventKind = "smash"   // B broke the wall A
	Returned  EventKind = "return"  // the dispenser A gave B back
	Dialled   EventKind = "dial"    // the dial A
	Denied    EventKind = "deny"    // the lock A had a wrong code
	Unlocked  EventKind = "unlock"  // the lock A burst
	Scanned   EventKind = "scan"    // the reader A, the code B
	Donned    EventKind = "glasses" // the player A put them on or off
	Alerted   EventKind = "alert"   // the guard A heard something, or glimpsed the player B
	Spotted   EventKind = "spot"    // the guard A gave chase to the player B
	Calmed    EventKind = "calm"    // the guard A gave up, and went back to his round
	Crumbled  EventKind = "crumble" // the slab A gave way
	Passed    EventKind = "pass"    // the player A, the checkpoint B
	Retried   EventKind = "retry"   // the players went back to the last of those
	Sprang    EventKind = "spring"  // the pad A threw B along Normal, at Speed
	SetUp     EventKind = "set-up"  // a reset put B and the rest back
	Splashed  EventKind = "splash"  // A, of radius Impulse, went into the water B at Speed, or with less than 0 came out
	Joined    EventKind = "join"    // the player A took its seat, at Point
	Left      EventKind = "leave"   // and left it, from Point
	Pointed   EventKind = "point"   // the player A, at the Point on B
	Restarted EventKind = "restart"
	Fell      EventKind = "fall"      // the player A, out of the level, which rewinds by itself
	Reversed  EventKind = "rewind"    // a rewind began
	Resumed   EventKind = "resume"    // it ended
	Echoed    EventKind = "echo"      // the level has wound back, and the echo A plays the run of B
	TookBack  EventKind = "take-back" // it has wound back without the echo A
	Declined  EventKind = "decline"   // the player A asked for one of those in vain
	Faded     EventKind = "fade"      // the echo A fell out of the level, or met a hazard
)

// The kinds of event in the life of an animal. Each has its Point.
const (
	Bit      EventKind = "bite"   // the player A began to eat the food B
	Ate      EventKind = "eaten"  // and finished it
	Freed    EventKind = "free"   // the food A came out from under its log, or fell from its nest, B
	Sated    EventKind = "full"   // the player A has as much as the den B asks
	Burned   EventKind = "burn"   // the player A ran off a carrot
	Winded   EventKind = "winded" // the player A ran out of breath
	Sprayed  EventKind = "spray"  // the player A
	Fizzled  EventKind = "fizzle" // the player A tried to, with too little in its belly
	Hid      EventKind = "hide"   // the player A, in the shrub B
	Cried    EventKind = "cry"    // the eagle A, at the player B
	Swooped  EventKind = "swoop"  // the eagle A began its dive
	Thwarted EventKind = "thwart" // the eagle A gave up, since B had hidden
	Repelled EventKind = "repel"  // the eagle A met the spray of B
	Seized   EventKind = "seize"  // the eagle A, the player B
	Dusk     EventKind = "dusk"   // sunset draws near at the den A
	Slept    EventKind = "sleep"  // the players lay down in the den A
	Dawned   EventKind = "dawn"   // and woke there to another day
)

// The kinds of event in a fight. Where a player does the deed, that is A.
const (
	Fired      EventKind = "fire"     // a shot of the stream, from Point along Normal
	Blasted    EventKind = "burst"    // a burst, likewise
	Ricocheted EventKind = "ricochet" // a shot met the body B
	Dented     EventKind = "dent"     // a shot struck the spawner B, or else a swarmer that lives on
	Slew       EventKind = "slay"     // a swarmer was shot down, or burst on the player
	Arrived    EventKind = "arrive"   // the spawner B began to come down
	Released   EventKind = "release"  // it began to pour out a brood
	Wrecked    EventKind = "wreck"    // it was destroyed
	Surged     EventKind = "wave"     // a wave began
	Hurt       EventKind = "hurt"     // the player A lost Impulse of health to what was at Point
	Mended     EventKind = "mend"     // the core B began to mend the player A
	Overran    EventKind = "overrun"  // the core B went out
	AirJumped  EventKind = "air-jump"
	Vaulted    EventKind = "burst-jump" // off B
	Slammed    EventKind = "slam"       // the player A landed hard enough to scatter a swarm
)

// Event is something that happened in a tick.
type Event struct {
	Kind    EventKind
	A, B    EntityID
	Joint   int
	Point   Vec3
	Normal  Vec3 // of a contact, from B to A
	Impulse float32
	Speed   float32 // at which the two were closing
	Breed   swarm.Breed
}

func (g *Game) emit(e Event) { g.coming = append(g.coming, e) }

// emitSome is for ricochets, dents and kills, of which a tick may have thousands, and reports the first few.
func (g *Game) emitSome(e Event) {
	const most = 96
	if g.crowded++; g.crowded <= most {
		g.emit(e)
	}
}

// hear turns an event of the physics into the game's.
func (g *Game) hear(e physics.Event) {
	a, b := g.live.entity(e.A), g.live.entity(e.B)
	switch e.Kind {
	case physics.Enter, physics.Exit:
		if a != Nothing && b != Nothing { // the visits of what was removed have ended already
			g.setVisit(Visit{a, b}, e.Kind == physics.Enter)
		}
	case physics.Contact:
		g.emit(Event{Kind: Touched, A: a, B: b, Point: e.Point, Normal: e.Normal, Impulse: e.Impulse, Speed: e.Speed})
	case physics.Break:
		if joint, known := g.live.joint(e.Joint); known {
			g.emit(Event{Kind: Broke, A: a, B: b, Joint: joint})
		}
	}
}

func compareVisits(a, b Visit) int {
	return cmp.Or(cmp.Compare(a.Trigger, b.Trigger), cmp.Compare(a.Visitor, b.Visitor))
}

func (g *Game) setVisit(v Visit, inside bool) {
	if g.plan.things[v.Trigger].choosy && g.PlayerOf(v.Visitor) < 0 {
		return
	}
	i, known := slices.BinarySearchFunc(g.state.Visits, v, compareVisits)
	if inside && !known {
		g.state.Visits = slices.Insert(g.state.Visits, i, v)
		g.state.Entities[v.Trigger].Enters++
		g.emit(Event{Kind: Entered, A: v.Trigger, B: v.Visitor})
	} else if known && !inside {
		g.state.Visits = slices.Delete(g.state.Visits, i, i+1)
		g.emit(Event{Kind: Exited, A: v.Trigger, B: v.Visitor})
	}
}

func (g *Game) visits(trigger EntityID) []Visit {
	from, _ := slices.BinarySearchFunc(g.state.Visits, Visit{trigger, Nothing}, compareVisits)
	to, _ := slices.BinarySearchFunc(g.state.Visits, Visit{trigger + 1, Nothing}, compareVisits)
	return g.state.Visits[from:to]
}

const slowestBlow = 1.2 // metres a second, under which a thing has only been put down

// hardestBlow finds the hardest that an entity has been struck in this tick, with the entity as A.
func (g *Game) hardestBlow(id EntityID) (blow Event) {
	for _, e := range g.coming {
		if e.Kind == Touched && e.B == id {
			e.A, e.B, e.Normal = e.B, e.A, e.Normal.Mul(-1)
		}
		if e.Kind == Touched && e.A == id && e.Impulse > blow.Impulse {
			blow = e
		}
	}
	return blow
}
