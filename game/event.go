package game

import (
	"tumbler/game/swarm"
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
	Rang      EventKind = "ring"    // the timer A ran its course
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
