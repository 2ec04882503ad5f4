package game

import (
	"strings"

	"tumbler/game/source"
)

// EagleLook is the Model of an eagle, and its name in the cast. Its Text is the clip that it plays, and it glows as it hunts.
const EagleLook = "eagle"

const (
	sprayReach  = 12  // metres
	eagleSees   = 5   // metres from which it sees that its prey has hidden
	wheeling    = 0.4 // the share of its warning in which it gets into place
	carryTicks  = 100 // before the attempt is lost
	leaveTicks  = 3 * TicksPerSecond
	unevenShare = 0.3 // by which a wait may be longer or shorter
)

// EagleKeys is an [[eagle]] table.
//
// Circles so that its shadow falls near a player. At uneven times it cries, wheels round in front of that player and dives,
// and cannot be outrun. It gives up if the player is in a shrub or a den, or under a roof, as it arrives, and a skunk's spray
// drives it off from 12 m. Otherwise it carries the player away, which loses the attempt. While every player is in a den, it waits.
type EagleKeys struct {
	// By which scripts read it.
	ID string `toml:"id" is:"id"`
	// Where it starts, and carries its prey towards.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// Seconds from one cry to the next, give or take three tenths.
	Every float32 `toml:"every" range:"5 3600" default:"20"`
	// Seconds from its cry to its strike.
	Warning float32 `toml:"warning" range:"1 60" default:"5.5"`
	// That it sends from its cry until it has given up.
	Signal source.Word `toml:"signal" is:"signal"`
	// What a player whom it catches is told.
	Reason string `toml:"reason" is:"text" default:"The eagle caught you."`
}

// Eagle hunts the players.
type Eagle struct {
	Bird           EntityID
	Signal, Prey   int
	Every, Warning float32 // seconds
	Hunt           Hunt
	Age, Span      int  // ticks of this stage so far, and in all
	Wait           int  // until its next cry
	Perch          Vec3 // where its dive began, from its prey
	Bank           float32
	Cries          int
	Thwarts        int
	Repulses       int
	Reason         string
}

func (k EagleKeys) addTo(p *plan, at source.Place) {
	e := &Eagle{Signal: p.sends(k.Signal, at, "signal"), Every: k.Every, Warning: k.Warning, Reason: strings.TrimSpace(k.Reason)}
	if e.Reason == "" {
		p.failf(at.Key("reason"), "the eagle's reason is empty")
	}
	e.Bird = p.add(thing{id: k.ID, at: at, cast: EagleLook}, standing(k.At, 0), Appearance{Model: EagleLook, Text: "glide"})
	e.bide(&p.start)
	p.addPart(e.Bird, e)
}

// bide draws the time to its next cry.
func (e *Eagle) bide(s *State) {
	const purpose = 1 << 24 // clear of the plan's own
	luck := s.dice(purpose + int(e.Bird)<<10 + e.Cries).Float32()
	e.Wait = ticksIn(e.Every * (1 + unevenShare*(2*luck-1)))
}

func (e *Eagle) turnTo(hunt Hunt, ticks int) { e.Hunt, e.Age, e.Span = hunt, 0, max(ticks, 1) }

func (e *Eagle) tick(g *Game) {
	if len(g.state.Players) == 0 {
		return
	}
	if g.state.InPlay() && g.state.anyone(func(p *Player) bool { return !g.atHome(p) }) {
		e.Wait--
	}
	prey, bird := &g.state.Players[e.Prey], &g.state.Entities[e.Bird]
	e.Age++
	switch {
	case e.Hunt == Circling && e.Wait <= 0 && g.state.InPlay() && g.state.foremost() != nil:
		e.cry(g)
	case e.Hunt == Leaving && e.Age >= e.Span:
		e.turnTo(Circling, 0)
	case e.Hunt == Carrying && prey.Deed != Dangling: // it has gone back to a checkpoint, or left
		e.turnTo(Leaving, leaveTicks)
	case e.Hunt == Carrying:
		e.carry(g, prey)
	case e.Hunting():
		e.press(g, prey)
	}
	e.fly(g)
	bird.Look.Glow = float32(truth(e.Hunting()))
	g.send(e.Signal, e.Hunting())
	if e.Hunting() {
		if threat := &g.state.Threat; threat.Alarm != Pursued || e.distance(g, prey) < threat.At.Sub(prey.Position).Len() {
			*threat = Threat{Pursued, bird.Position, "The eagle"}
		}
		prey.Beset = prey.Beset || e.Near(g)
	}
}

func (e *Eagle) reason() string { return e.Reason }

func (e *Eagle) readings(g *Game) readings {
	return readings{
		"hunting":  truth(e.Hunting()),  // Whether it has cried, and not yet struck or given up.
		"near":     truth(e.Near(g)),    // Whether a spray would reach it.
		"cries":    float64(e.Cries),    // How many hunts it has begun.
		"thwarts":  float64(e.Thwarts),  // How many it has given up, since its prey had hidden.
		"repulses": float64(e.Repulses), // How many a spray has ended.
	}
}
