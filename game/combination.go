package game

import (
	"fmt"
	"slices"
	"strconv"

	"tumbler/physics"
)

// This file is how a lock's code is put in, and tried.

// enter types a digit, and tells whether the code should now be tried.
func (l *Lock) enter(g *Game, digit int) bool {
	wasFilled := l.filled()
	l.show(g, l.Lit, digit)
	l.Lit, l.Run = (l.Lit+1)%l.Dials, l.Run+1
	if l.Run < l.Dials {
		// What may be the middle of a whole code must not cost time.
		return !wasFilled && l.filled() && (l.Run == 1 || l.Shown == l.Code)
	}
	typed := l.Shown
	for dial := 0; dial < l.Dials && l.Lit > 0; dial++ {
		l.show(g, dial, typed[(l.Lit+dial)%l.Dials])
	}
	l.Lit, l.Run = 0, 0
	return true
}

func (l *Lock) turn(g *Game, dial int, forwards bool) {
	l.Lit, l.Run = dial, 0
	if forwards {
		l.show(g, dial, (l.Shown[dial]+1)%10)
	} else {
		l.show(g, dial, (max(l.Shown[dial], 0)+9)%10)
	}
}

func (l *Lock) show(g *Game, dial, digit int) {
	e := &g.state.Entities[l.First+EntityID(dial)]
	l.Shown[dial], e.Look.Text = digit, strconv.Itoa(digit)
	g.emit(Event{Kind: Dialled, A: l.First + EntityID(dial), B: Nothing, Point: e.Position})
}

func (l *Lock) filled() bool { return !slices.Contains(l.Shown[:l.Dials], blank) }

func (l *Lock) try(g *Game) {
	middle := l.middle(g)
	switch {
	case !l.filled():
		g.notify("Every dial needs a digit")
	case l.Shown != l.Code:
		l.Wrong++
		g.state.Clock += l.Penalty
		g.emit(Event{Kind: Denied, A: l.Handle, B: Nothing, Point: middle.Position})
		g.notify("Wrong code")
		if l.Penalty > 0 {
			g.notify(fmt.Sprintf("Wrong code: that cost %.4g seconds", float32(l.Penalty)*TickSeconds))
		}
	default:
		l.Open = true
		for id := l.Handle; id < l.Cubes.From; id++ {
			g.remove(id)
		}
		g.emit(Event{Kind: Unlocked, A: l.Handle, B: Nothing, Point: middle.Position})
		// A fountain, which stays before the eyes of whoever stands at the lock.
		behind := middle.Apply(Vec3{-dialPitch / 2, 0, -0.3})
		l.Cubes.scatter(g, func(at Vec3) Vec3 { return physics.Flat(at.Sub(behind)).Mul(1.5).Add(up.Mul(3.6)) })
	}
}

// faces tells whether it is the lock, in reach and in plain sight, that is nearest a player's aim.
func (l *Lock) faces(g *Game, p *Player) bool {
	if l.aimedAt(g, p) == 0 {
		return false
	}
	var faced *Lock
	var nearest float32
	for lock := range partsOf[*Lock](g.plan, &g.state) {
		if aim := lock.aimedAt(g, p); aim > nearest {
			faced, nearest = lock, aim
		}
	}
	return faced == l
}

// aimedAt is the cosine of the angle from a player's aim to it, or zero if the player could not type into it.
func (l *Lock) aimedAt(g *Game, p *Player) float32 {
	const widest = 0.7
	way := l.middle(g).Apply(Vec3{0, 0, 0.2}).Sub(p.Eye)
	aim := p.aimsAlong(way)
	if l.Open || aim <= widest || way.Len() >= reach+dialPitch*float32(l.Dials)/2 || g.walledOff(p.Eye, way) {
		return 0
	}
	return aim
}
