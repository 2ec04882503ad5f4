package netplay

import (
	"tumbler/game"
	"tumbler/internal/netplay/protocol"
)

// playhead shows the server's game from just far enough behind that there is nearly always an update
// on either side of the moment.
type playhead struct {
	lag    lag
	moment float64 // in the server's ticks

	from, to     *protocol.Sheet
	fromTick     int
	next         *protocol.Update   // that `to` has come to, or nil if that is still `from`
	later        []*protocol.Update // oldest first
	glance, goal protocol.Glance    // are read from the two
	events       []game.Event       // whose time has come
}

func newPlayhead(start *protocol.Sheet, shown *game.State) playhead {
	return playhead{from: start.Clone(), to: start.Clone(), glance: protocol.Glance{State: shown}, goal: protocol.Glance{State: new(shown.Clone())}}
}

// add takes an update that is newer than the last, at a tick of the client's.
func (p *playhead) add(u *protocol.Update, last, now int) {
	const longest = 20 // ticks that it will wait for an update; a gap of more is a hitch
	if last = max(last, u.Quiet); last == u.Tick || u.Tick-last > longest {
		last = u.Tick - sampleEvery
	}
	p.lag.arrive(last, now)
	p.later = append(p.later, u)
}

// advance goes on by about a tick, and leaves the shown state at the last update that it has passed.
// The share is how far it has come from there to the goal.
func (p *playhead) advance(now int) (share float32) {
	const adrift, easing = 30, 0.1 // ticks; of a tick in each
	p.moment++
	if behind := float64(p.lag.due(now)) - p.moment; max(behind, -behind) > adrift {
		p.moment += behind
	} else {
		p.moment += min(max(behind, -easing), easing)
	}
	for p.aim(); p.next != nil && float64(p.next.Tick) <= p.moment; p.aim() {
		_ = p.from.Apply(p.next) // the session has seen that it fits
		p.fromTick, p.events, p.next = p.next.Tick, append(p.events, p.next.Events...), nil
	}
	if p.from.Read(&p.glance); p.next == nil {
		return 0
	}
	start := p.fromTick
	if p.next.Quiet < p.next.Tick { // it began to move only then
		start = max(start, p.next.Quiet)
	}
	return float32(max(p.moment-float64(start), 0) / float64(p.next.Tick-start))
}

// aim takes up the next update, if it has none.
func (p *playhead) aim() {
	if p.next == nil && len(p.later) > 0 {
		p.next, p.later = p.later[0], p.later[1:]
		_ = p.to.Apply(p.next) // likewise
		p.to.Read(&p.goal)
	}
}

// since is the ticks that have passed since the shown state was true.
func (p *playhead) since() float64 {
	if p.fromTick == 0 { // it has passed no update yet
		return 0
	}
	return max(p.moment-float64(p.fromTick), 0)
}
