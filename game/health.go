package game

import (
	"tumbler/game/swarm"
	"tumbler/physics"
)

const (
	// GraceTicks follow a hurt, and in them nothing hurts again.
	GraceTicks = 42
	// LowHealth is the share below which a player's heart is seen and heard.
	LowHealth = 0.5
	// HeartbeatTicks are those from one beat of it to the next.
	HeartbeatTicks = 48

	// A hurt and a hard landing each throw the swarm back, from a ball that then shrinks. They are metres.
	hurtWard, slamWard, wardShrinking = 4.5, 9, 12 * TickSeconds
	slamDrop                          = 5 // the least fall that makes a landing hard
)

// Vigour is how a player stands up to a swarm.
type Vigour struct {
	Health float32
	Grace  int     // ticks
	Ward   float32 // metres within which swarmers are thrown back

	Stung Vec3 // the way to what last hurt it
}

// Health is that of the player who has least.
type Health struct {
	On    bool    // the level has any
	Share float32 // from 1 down to 0
}

// quarry is a player as the swarm sees it.
func (g *Game) quarry(i int) swarm.Quarry {
	p, c := &g.state.Players[i], g.live.characters[i]
	return swarm.Quarry{
		Centre: p.Position.Add(up.Mul(c.Height() / 2)), Velocity: p.Velocity(),
		Height: c.Height(), Radius: c.Build().Radius, Ward: p.Vigour.Ward,
	}
}

func (g *Game) hurt(i int, harm float32, from Vec3, by *Swarm) {
	p := &g.state.Players[i]
	v := &p.Vigour
	if !g.state.Health.On || v.Grace > 0 || !g.state.InPlay() {
		return
	}
	v.Health, v.Grace, v.Ward = max(v.Health-harm, 0), GraceTicks, max(v.Ward, hurtWard)
	v.Stung = physics.Unit(from.Sub(p.Eye))
	g.emit(Event{Kind: Hurt, A: p.Entity, B: by.Self, Point: from, Normal: v.Stung, Impulse: harm})
	if v.Health == 0 {
		g.lose(p.Entity, by.Self, by.Reason)
	}
}

// mend tells whether there was anything to.
func (g *Game) mend(p *Player, health float32) bool {
	was := p.Vigour.Health
	if g.state.InPlay() {
		p.Vigour.Health = min(was+health, g.level.Player.Health)
	}
	return p.Vigour.Health > was
}

// recuperate ends a tick for players who can be hurt.
func (g *Game) recuperate() {
	if !g.state.Health.On {
		return
	}
	for _, e := range g.coming {
		if e.Kind == Landed && e.Speed > g.speedToRise(slamDrop) {
			g.state.Players[g.PlayerOf(e.A)].Vigour.Ward = slamWard
			g.emit(Event{Kind: Slammed, A: e.A, B: e.B, Point: e.Point, Speed: e.Speed})
		}
	}
	g.state.Health.Share = 1
	for _, p := range g.state.Present() {
		p.Vigour.Grace, p.Vigour.Ward = max(p.Vigour.Grace-1, 0), max(p.Vigour.Ward-wardShrinking, 0)
		g.mend(p, g.level.Player.Mends*TickSeconds)
		g.state.Health.Share = min(g.state.Health.Share, p.Vigour.Health/g.level.Player.Health)
	}
}
