package game

import (
	"fmt"

	"tumbler/game/source"
	"tumbler/physics"
)

const (
	mostDials = 8
	dialPitch = 0.3 // metres from one to the next
	blank     = -1
)

// LockKeys is a [[lock]] table.
//
// A row of dials and a handle, whose centre is at `at`. A player who faces it types a digit into the
// lit dial, which is the one last looked at, and the light moves on. A whole code typed in one go is
// read from the left, wherever it began, and is tried; so is a code whose last blank is typed into.
// `use` and `throw` turn a dial up and down, and the handle tries the code too. The right one bursts
// the lock into small cubes.
type LockKeys struct {
	StandKeys
	// From left to right; 1 to 8.
	Dials []LockDialKeys `toml:"dials" need:"yes"`
	// That it sends once it has burst.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// Seconds that a wrong code puts on the clock. A player who faces the lock is warned.
	Penalty float32 `toml:"penalty" range:"0 3600"`
}

// LockDialKeys is one dial of a lock.
//
// It asks for a digit.
type LockDialKeys struct {
	// By which scripts look at it.
	ID string `toml:"id" is:"id"`
	// That it must show.
	Digit string `toml:"digit" need:"yes" is:"reference"`
	// Of its rim.
	Colour Colour `toml:"colour" need:"yes"`
	// Of the right half of that, if it differs.
	Half Colour `toml:"half"`
	// That is stamped under it, for those who cannot tell colours.
	Glyph source.Word `toml:"glyph" oneof:"circle triangle square diamond cross star"`
}

// Lock opens to a code.
type Lock struct {
	Handle, First EntityID // the dials follow the first, and their rims' halves follow them
	Dials         int
	Code, Shown   [mostDials]int
	Lit, Seen     int // dials; the second was looked at in the last tick
	Run           int // digits typed since the player last looked at another dial, or away
	Cubes         Debris
	Signal        int
	Penalty       int    // ticks
	Warning       string // of that
	Wrong         int
	Open          bool
}

func (k LockKeys) addTo(p *plan, at source.Place) {
	if len(k.Dials) == 0 || len(k.Dials) > mostDials {
		p.failf(at.Key("dials"), "a lock has from 1 to %d dials, not %d", mostDials, len(k.Dials))
		return
	}
	lock := &Lock{Dials: len(k.Dials), Signal: p.sends(k.Signal, at, "signal"), Penalty: ticksIn(k.Penalty), Seen: blank}
	if k.Penalty > 0 {
		lock.Warning = fmt.Sprintf("A wrong code costs %.4g seconds", k.Penalty)
	}
	slot := func(i int) physics.Pose {
		return offset(k.frame(), Vec3{(float32(i) - float32(lock.Dials)/2) * dialPitch, 0, 0})
	}
	size := Vec3{dialPitch, dialPitch * 1.4, 0.12}
	lock.Handle = p.control(k.ID, at, Try, slot(lock.Dials), Appearance{Model: "handle", Size: size})
	lock.First = lock.Handle + 1
	for i, dial := range k.Dials {
		place := at.Key("dials").Index(i)
		lock.Code[i], lock.Shown[i] = p.digit(dial.Digit, place.Key("digit")).Value, blank
		p.control(dial.ID, place, Spin, slot(i), Appearance{Model: "tumbler", Size: size})
	}
	for i, dial := range k.Dials {
		if !dial.Half.Set {
			dial.Half = dial.Colour
		}
		for side, colour := range [...]Colour{dial.Colour, dial.Half} {
			p.dress(slot(i), Appearance{Model: [...]string{"bezel", "bezel-right"}[side], Size: size, Tint: colour, Text: string(dial.Glyph)})
		}
	}
	const cubesEach, cube = 8, 0.07
	for i := range lock.Dials * cubesEach {
		colour := p.start.Entities[lock.First+EntityID(lock.Dials+i/cubesEach*2+i%2)].Look.Tint
		corner := Vec3{float32(i%2) - 0.5, float32(i/2%4) - 1.5, 0.9}.Mul(cube * 1.4)
		lock.Cubes.add(p, at, 0.1, offset(slot(i/cubesEach), corner), Appearance{Model: "cube", Size: Vec3{cube, cube, cube}, Tint: colour})
	}
	p.addPart(lock.Handle, lock)
}

func (l *Lock) tick(g *Game) {
	if l.Open {
		g.send(l.Signal, true)
		l.Cubes.sweep(g, false)
		return
	}
	tried, seen := g.befell(l.Handle, Worked), blank
	for _, p := range g.state.Present() {
		if dial := int(p.Focus - l.First); dial >= 0 && dial < l.Dials && p.Refusal == 0 {
			seen = dial
			if dial != l.Seen {
				l.Lit, l.Run = dial, 0
			}
			if g.workedBy(p, p.Focus) {
				l.turn(g, dial, p.Buttons&Use != 0)
			}
		}
		if digit, typed := p.Buttons.Digit(); typed && l.faces(g, p) {
			tried = l.enter(g, digit) || tried
		}
	}
	if !g.state.anyone(func(p *Player) bool { return l.faces(g, p) }) {
		l.Run = 0
	} else if l.Warning != "" {
		g.remind(l.Warning, noticeTicks)
	}
	l.Seen = seen
	for dial := range l.Dials {
		g.glow(l.First+EntityID(dial), dial == l.Lit)
	}
	if tried && g.state.InPlay() {
		l.try(g)
	}
}

func (l *Lock) middle(g *Game) physics.Pose {
	return g.state.Entities[l.First+EntityID(l.Dials/2)].Pose
}

func (l *Lock) readings(*Game) readings {
	return readings{
		"open":  truth(l.Open),    // Whether it has burst.
		"wrong": float64(l.Wrong), // How many wrong codes it has had.
	}
}
