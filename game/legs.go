package game

import "math"

// GaitKeys change how the players move.
type GaitKeys struct {
	// Of a walk, in metres a second. A crouch is half of it, and the player gathers speed to match.
	Speed float32 `toml:"speed" range:"0.5 40" default:"4"`
	// Multiplies that while sprint is held.
	Sprint float32 `toml:"sprint" range:"1 2" default:"1.5"`
	// The height of one.
	Jump float32 `toml:"jump" range:"0.1 50" default:"1.2"`
	// That the player can make before landing again. Each adds the height of a jump.
	AirJumps int `toml:"air_jumps" range:"0 100"`
	// The acceleration in the air, in metres a second each second.
	AirControl float32 `toml:"air_control" range:"0.1 1000" default:"8.5"`
}

// Legs are what a player's jumps have come to.
type Legs struct {
	AirJumps int     // made since it last stood
	Fresh    int     // ticks for which its jump from the ground can still be turned into a leap
	Launch   float32 // metres a second at which it is thrown up in the next tick
}

// launch is the upward speed that a player is to have at least, beyond what its character would jump.
func (g *Game) launch(i int, pressed Buttons) (speed float32) {
	p, gait := &g.state.Players[i], &g.level.Player.GaitKeys
	speed, p.Legs.Launch, p.Legs.Fresh = p.Legs.Launch, 0, max(p.Legs.Fresh-1, 0)
	switch jumps := pressed&Jump != 0; {
	case p.Grounded:
		p.Legs.AirJumps = 0
		if (jumps || p.JumpWanted > TickSeconds) && g.spring(g.Ground(i)) != nil { // a tile that is sinking must not spoil the jump
			return g.speedToRise(g.plan.physique.JumpHeight)
		}
	case jumps && p.JumpAllowed <= TickSeconds && p.Legs.AirJumps < gait.AirJumps:
		p.Legs.AirJumps++
		speed = float32(math.Hypot(float64(max(speed, p.Drift[1], 0)), float64(g.speedToRise(gait.Jump))))
		g.emit(Event{Kind: AirJumped, A: p.Entity, B: Nothing, Point: p.Position, Speed: speed})
	}
	return speed
}
