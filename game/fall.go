package game

import (
	"slices"
)

// Safe ground is a moment well inside a stand: a stretch of time for which a player stood or walked
// on ground that was still.
const (
	stillGround  = 0.03 // metres a second
	settledTicks = 20   // of the stand before the moment
	marginTicks  = 30   // of the stand after it: two metres, at a walk

	recoveryTicks = TicksPerSecond     // that the way back takes
	firstRetreat  = 2 * TicksPerSecond // farther back, if safe ground proves not to be
)

// stand has the times of its first tick and its last.
type stand struct{ from, to int }

func (s stand) safe() bool { return s.to-s.from >= settledTicks+marginTicks }

// falls is what it takes to find safe ground.
type falls struct {
	stands  [MaxPlayers][]stand // oldest first
	idle    bool                // nobody has walked since a fall was undone
	landing int                 // the time at which that ended
	retreat int                 // how far before it to look, next time
}

// Tilt is a push of the stick, or of the keys that walk.
type Tilt struct{ Forward, Right int8 }

// halt brings a player to rest after a fall.
func (p *Player) halt(in Input) {
	p.Stride, p.JumpWanted, p.Balk = Vec3{}, 0, Tilt{in.Forward, in.Right}
}

// heed gives the tilt that a player obeys. One that was held through a fall would lead straight
// over the edge again, so it counts for nothing until it is let go or turned aside.
func (p *Player) heed(in Input) Tilt {
	held := Vec3{float32(p.Balk.Forward), float32(p.Balk.Right)}
	now := Vec3{float32(in.Forward), float32(in.Right)}
	if held.Dot(now) > held.Len()*now.Len()/2 { // within 60 degrees
		return Tilt{}
	}
	p.Balk = Tilt{}
	return Tilt{in.Forward, in.Right}
}

// Fallen tells whether a player is beyond saving.
func (l *Level) Fallen(p *Player) bool {
	if l.Bounds == nil {
		return p.Plummets()
	}
	return p.Position[1] < l.Bounds[0][1]
}

// watchFeet notes who stands safely, and starts the way back if anyone has fallen.
func (g *Game) watchFeet(inputs []Input) {
	for i, p := range g.state.people() {
		in := g.InputOf(i, inputs)
		if p.Balk == (Tilt{}) && (in.Forward != 0 || in.Right != 0) {
			g.past.idle = false
		}
		if ground := g.Ground(i); p.Grounded && ground != Nothing && !g.plan.things[ground].sags && g.stillUnder(ground, p.Position) {
			g.past.stands[i] = extended(g.past.stands[i], g.state.Time)
		}
	}
	for _, p := range g.state.Present() {
		if p.Echo > 0 && g.level.Fallen(p) {
			g.fade(p)
		}
	}
	if i := g.state.whoever(g.level.Fallen); i >= 0 && i < g.plan.seats {
		g.undoFall(i)
	}
}

func (g *Game) stillUnder(ground EntityID, feet Vec3) bool {
	if !g.Moves(ground) {
		return g.PlayerOf(ground) < 0
	}
	body := g.bodyInfo(ground)
	return body.VelocityAt(feet).Len() < stillGround && body.Spin.Len() < stillGround // the middle of a seesaw only turns
}

func extended(stands []stand, time int) []stand {
	switch last := len(stands) - 1; {
	case last >= 0 && stands[last].to == time-1:
		stands[last].to = time
		return stands
	case last >= 0 && !stands[last].safe():
		stands = stands[:last]
	case last >= 0 && stands[0].to < time-LongestRewind:
		stands = slices.Delete(stands, 0, 1)
	}
	return append(stands, stand{time, time})
}

// undoFall heads for the player's last safe ground. A player who falls from there without having
// walked is taken ever farther back, and loses when there is nowhere left to go.
func (g *Game) undoFall(player int) {
	f, p := &g.past.falls, &g.state.Players[player]
	latest := g.state.Time
	switch {
	case !f.idle:
		f.retreat = firstRetreat
	case f.landing <= g.past.moments.First():
		g.lose(p.Entity, Nothing, "There was no safe ground to go back to.")
		return
	default:
		latest, f.retreat = f.landing-f.retreat, 2*f.retreat
	}
	g.state.Falls++
	g.emitAt(Fell, p)
	g.beginRewind()
	r := &g.state.Rewinding
	r.Fall = true
	for _, s := range slices.Backward(f.stands[player]) {
		if safe := min(s.to-marginTicks, latest); safe >= s.from+settledTicks {
			r.Limit = min(r.Limit, float32(r.From-safe))
			return
		}
	}
}

// resume drops what came after the time at which a rewind ended.
func (f *falls) resume(time int, fall bool) {
	f.idle, f.landing = fall, time
	for i, stands := range f.stands {
		stands = slices.DeleteFunc(stands, func(s stand) bool { return s.from > time })
		if last := len(stands) - 1; last >= 0 {
			stands[last].to = min(stands[last].to, time)
		}
		f.stands[i] = stands
	}
}
