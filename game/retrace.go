package game

import "tumbler/physics"

// This file is how an echo keeps to its track. It gives the input that was given, and adds what closes the gap
// between its feet and those of the trace. When that is not enough the track waits for it, and it makes up the
// time where the player stood idle.

// In metres.
const (
	exactly   = 0.003 // within which a moving echo needs no steering
	restfully = 0.015 // and a still one
	inPlace   = 0.15  // within which it jumps, or lets go of a thing, at once
	nearPlace = 0.8   // and after a while
	leash     = 0.5   // by which its track may get ahead
	longLeash = 1.4   // round another player, or as it pushes
)

// In ticks.
const (
	fussing   = 3 * TicksPerSecond / 2 // for which it tries to get exactly in place
	homing    = 10 * TicksPerSecond    // and, at the end, to where the player stopped
	foresight = 10
)

// retracer is one echo in one tick.
type retracer struct {
	*Lane
	g     *Game
	p     *Player
	track track
}

func (g *Game) retracer(i int) retracer {
	return retracer{&g.state.Lanes[i], g, &g.state.Players[i], g.tracks.echoes[i-g.plan.seats]}
}

func (r retracer) now() *trace { return &r.track[r.Cursor] }

func (r retracer) atEnd() bool { return r.Cursor == len(r.track)-1 }

// due tells whether the echo should be in the game.
func (r retracer) due() bool { return r.Ticks > 0 && r.Faded <= fadingTicks && r.now().present }

// playEchoes has each that is in the game act, and runs on the tracks of the others.
func (g *Game) playEchoes() {
	for i := g.plan.seats; i < g.plan.seats+g.state.EchoesMade(); i++ {
		switch r, look := g.retracer(i), &g.state.Entities[i].Look; {
		case !g.state.Has(i):
			r.goOn(r.Faded == 0)
		case r.Faded > 0:
			r.Faded, look.Glow = r.Faded+1, min(look.Glow+1.0/fadingTicks, 1)
			g.act(i, Input{Aim: r.p.Aim})
		default:
			look.Glow = max(look.Glow-1.0/fadingTicks, 0)
			g.act(i, r.input())
		}
	}
}

func (r retracer) goOn(ready bool) {
	r.Waited++
	if ready && !r.atEnd() {
		r.Cursor, r.Waited = r.Cursor+1, 0
	}
}

// input is the echo's for this tick. It moves the cursor on, unless the echo must wait.
func (r retracer) input() Input {
	r.catchUp()
	r.flyEarly()
	now := r.now()
	r.followThrough()
	way := physics.Flat(r.place(now).Add(r.Shift).Sub(r.p.Position))
	aloft := !now.grounded && !r.p.Grounded
	placed := aloft || way.Len() < inPlace || way.Len() < nearPlace && r.Waited > fussing

	hands := r.hands(placed)
	in := Input{Aim: r.turn(hands.aim), Buttons: hands.buttons | now.input.Buttons&(Crouch|Turn|Spray)}
	if r.atEnd() && (r.Ended || !now.grounded || r.Shift != (Vec3{}) || r.Waited > homing || way.Len() < restfully && r.p.Stride.Len() < 0.5) {
		r.Ended = true
		r.goOn(false)
		return in
	}

	other := r.inTheWay(way)
	ready := !hands.busy && r.keepsUp(way, placed, other != nil)
	wish := r.closing(way, ready, !hands.seeking)
	if hands.fetching {
		wish = hands.walk
	}
	if other != nil {
		wish = r.goRound(other, way, wish)
	}
	if r.heldBack(way, wish, hands.fetching) {
		ready, wish = false, Vec3{}
	}
	if ready {
		in.Buttons |= now.input.Buttons & (Jump | commands)
	} else if r.hops(now) {
		in.Buttons |= Jump
	}
	r.tilt(&in, wish)
	r.goOn(ready)
	return in
}

// place is where a trace's feet are now: on its ground, wherever that is, if the echo stands on that too.
func (r retracer) place(t *trace) Vec3 {
	if t.ground != Nothing && t.ground == r.g.Ground(int(r.p.Entity)) {
		return r.g.state.Entities[t.ground].Apply(t.onGround)
	}
	return t.feet
}

// keepsUp tells whether the feet are near enough for the track to go on.
func (r retracer) keepsUp(way Vec3, placed, passing bool) bool {
	switch now := r.now(); {
	case r.atEnd():
		return false
	case !now.grounded || r.p.Grip.WindUp > 0: // neither a flight nor a throw can wait
		return true
	case now.input.Buttons&Jump != 0:
		return placed && (r.p.Grounded || r.p.JumpAllowed > TickSeconds || r.Waited > fussing)
	case passing || r.g.Mass(now.pushed) > heaviest:
		return way.Len() < longLeash
	default:
		return way.Len() < leash
	}
}

// catchUp skips ticks in which the player did nothing, while the echo is behind.
func (r retracer) catchUp() {
	const most, calm = 3, 20 // ticks that are skipped in one, and that are left before the next deed
	const glance = 0.3 * aimPerDegree
	for range most {
		if r.Cursor >= r.g.state.Time || r.Cursor+calm >= len(r.track) || r.Waited > 0 {
			return
		}
		for i := r.Cursor; i < r.Cursor+calm; i++ {
			if !r.track[i].idle() || r.track[i].input.Aim.from(r.track[i+1].input.Aim) > glance {
				return
			}
		}
		r.Cursor++
	}
}

func (t *trace) walks() bool { return t.input.Forward != 0 || t.input.Right != 0 }

func (t *trace) idle() bool {
	return t.grounded && !t.walks() && t.used == Nothing && t.input.Buttons&^(Crouch|Sprint) == 0
}

// movesAt tells whether the feet got anywhere in a tick.
func (t track) movesAt(tick int) bool {
	const creeping = 0.2 // metres a second
	return tick+1 < len(t) && t[tick+1].feet.Sub(t[tick].feet).Len() >= creeping*TickSeconds
}
