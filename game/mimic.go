package game

import "tumbler/physics"

// This file is an echo's hands. They follow what the player held and worked, and not the buttons, so a miss
// never turns a drop into a take.

const patience = 4 * TicksPerSecond // for which an echo waits for a thing, before it goes on without

// handiwork is what the hands ask of one tick.
type handiwork struct {
	aim      Aim
	buttons  Buttons
	busy     bool // the track must wait
	seeking  bool // for a thing
	fetching bool // and the feet are to leave it
	walk     Vec3 // at this velocity
}

// hands brings the echo's to where the trace has them. Placed tells that the feet are near enough to let go.
func (r retracer) hands(placed bool) handiwork {
	now, grip := r.now(), &r.p.Grip
	h := handiwork{aim: now.input.Aim}
	switch {
	case grip.Held != Nothing && grip.Held == now.held:
		r.windUp(&h, placed)
	case grip.Held != Nothing && now.feat == Throws && grip.WindUp > 0: // it leaves as the button comes up
	case grip.Held != Nothing && now.feat == Throws:
		r.press(&h, Throw, placed)
		h.busy = true
	case grip.Held != Nothing:
		h.busy = !r.press(&h, Use, placed)
	case now.held != Nothing:
		r.reachFor(&h, now.held, Use)
	case now.used == Nothing || now.feat == Drops || now.feat == Throws:
	case r.p.Working && r.p.Focus == now.used && now.feat == 0:
		h.buttons = now.input.Buttons & (Use | Throw)
	default:
		r.reachFor(&h, now.used, now.input.Buttons&r.g.plan.things[now.used].verb.buttons())
	}
	return h
}

// press puts buttons down if it may, and tells whether that counts. It does not if they are down already.
func (r retracer) press(h *handiwork, buttons Buttons, may bool) bool {
	may = may && buttons&^r.p.Buttons != 0
	if may {
		h.buttons |= buttons
	}
	return may
}

// windUp keeps a throw wound as far as the player's was, which a rewind may have called off.
func (r retracer) windUp(h *handiwork, placed bool) {
	switch wanted, wound := int(r.now().windUp), r.p.Grip.WindUp; {
	case wanted < wound:
		h.buttons = Steady
	case wound > 0:
		h.buttons = Throw
	case wanted > 0:
		h.busy = !r.press(h, Throw, placed)
	}
}

// reachFor takes or works a thing, wherever it is now. At the tick at which the player did, the track waits for
// that, and the echo goes to fetch it. After that it only takes what comes within reach.
func (r retracer) reachFor(h *handiwork, id EntityID, buttons Buttons) {
	const farthest, near = reach + 3, reach - 0.4 // metres
	const settling = TicksPerSecond / 2
	g, p, now := r.g, r.p, r.now()
	if g.state.Entities[id].Gone {
		return
	}
	offered := func(aim Aim) bool {
		focus, refusal := g.sought(int(p.Entity), aim)
		return focus == id && refusal == 0
	}
	h.busy = now.feat != 0 && now.grounded && r.Waited < patience
	h.seeking, h.fetching = h.busy, h.busy && r.Waited > settling // where it has come to, it stays
	if !offered(h.aim) {
		point, distance := g.Glimpse(p, id)
		way := point.Sub(p.Eye)
		if aim := AimAt(Bearing(way)); h.busy || offered(aim) {
			h.aim = aim
		}
		// What is on its way here is waited for.
		if h.busy && distance > near && distance < farthest && g.holder(id) < 0 && g.state.Entities[id].Velocity.Len() < 1 && abs(way[1]) < near {
			h.fetching, h.walk = true, physics.Unit(physics.Flat(way)).Mul(r.pace(false))
		}
	}
	if r.press(h, buttons, offered(r.turn(h.aim))) {
		h.busy, h.seeking, h.fetching = false, false, false
	}
}
