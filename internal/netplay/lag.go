package netplay

import "slices"

// lag follows a peer's clock from as close behind as its packets allow. It goes by the latest of those
// that came lately, so that jitter, loss and a slow frame rate each lengthen it for a while.
type lag struct {
	arrivals []arrival // oldest first; each has more lead than the one before
}

type arrival struct {
	at   int // by the own clock
	lead int // of what was known of the peer's over that, just before
}

// arrive takes a packet that brings the peer's ticks after `known`, at a tick of the own clock.
func (l *lag) arrive(known, now int) {
	const lately, hitch = 150, 30 // ticks
	lead := known - now
	l.arrivals = append(slices.DeleteFunc(l.arrivals, func(a arrival) bool {
		return a.lead >= lead || a.at < now-lately || a.lead < lead-hitch
	}), arrival{now, lead})
}

// due is the peer's tick that is all but sure to be known by a tick of the own clock.
func (l *lag) due(now int) int {
	if len(l.arrivals) == 0 {
		return 0
	}
	return now + l.arrivals[0].lead
}
