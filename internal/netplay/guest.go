package netplay

import (
	"tumbler/game"
	"tumbler/internal/netplay/protocol"
)

// guest is a client in a seat. Only the server's own goroutine touches it.
type guest struct {
	*peer
	name     string
	arrival  int // the earliest of those present leads
	reported int // the server's tick at its last report
	standing
}

// standing is how far a guest has come in the present round.
type standing struct {
	invited    int // the tick at which it was told of that
	ready      bool
	inbox      inbox
	seen, sent int // the ticks of updates
	heard      int // as the last update gave it
	paid       int // how much of its traffic the budget has paid for
	events     []game.Event
}

// invite tells the guest of a round.
func (g *guest) invite(m *match, seat, now int) {
	if len(g.choices) > 0 { // a second click
		<-g.choices
	}
	round := m.Round
	round.Seat, g.standing = seat, standing{invited: now}
	replace(g.rounds, Round{Round: round, parcel: m.parcel})
}

// listen takes in the reports that have come, and tells why the guest must go, if it must.
func (g *guest) listen(m *match, now int) error {
	for range len(g.reports) {
		report := <-g.reports
		if g.reported = now; report.Round != m.Number {
			continue
		}
		if report.Seen > now {
			return ErrMalformed
		}
		if !g.ready { // the level itself is not counted
			g.ready, g.paid = true, g.traffic()
		}
		g.seen = max(g.seen, report.Seen)
		if err := g.inbox.hear(&report, now); err != nil {
			return err
		}
	}
	if now-g.reported > ticksOf(stall) || !g.ready && now-g.invited > ticksOf(slowestLoad) {
		return ErrStalled
	}
	return nil
}

// update sends one if there is news that the guest may lack, and the budget allows.
func (g *guest) update(m *match, now int, u *protocol.Update) {
	const saved = budget / 16 // so that a moment of bustle is shown in full
	traffic := g.traffic()
	g.paid = min(g.paid+budget*sampleEvery/game.TicksPerSecond, traffic+saved)
	news := m.sheet.News() > g.seen || len(g.events) > 0 || len(g.inbox.waiting) > 0 || g.inbox.heard > g.heard+1 && !atRest(g.inbox.input)
	if traffic > g.paid || len(g.updates) > 0 || !news && now-g.sent < heartbeat {
		return
	}
	u.Round, u.Tick, u.Quiet, u.Heard, u.Played, u.Events = m.Number, now, m.quiet, g.inbox.heard, g.inbox.played, g.events
	m.sheet.Since(g.seen, u)
	g.updates <- u.Append(nil)
	g.sent, g.heard, g.events = now, g.inbox.heard, g.events[:0]
}
