package game

import (
	"tumbler/game/source"
	"tumbler/physics"
)

const (
	streamSpread, burstSpread = 0.022, 0.17 // metres aside, at most, for each that a shot flies
	burstPause                = 12          // ticks for which a burst interrupts the stream
	sightedAt                 = 20          // metres at which shots cross the line of sight

	// A burst throws the player up if it comes this soon after a jump, aimed this steeply at a floor this near.
	leapTicks, leapPitch, leapReach = 30, -40, 6
)

// GunKeys is the [gun] table.
//
// Arms every player whose hands are empty. `throw` fires a steady stream, and `turn` a burst. Shots
// fly straight, ricochet off every body, and knock those that are loose. A shot is one hit, and after
// a ricochet three. Its id is `gun`.
type GunKeys struct {
	// Shots a second in the stream, which comes to a whole number of ticks between them.
	Stream float32 `toml:"stream" range:"0.1 60" default:"20"`
	// Shots in a burst.
	Burst int `toml:"burst" range:"1 500" default:"36"`
	// Seconds from one burst to the next.
	Reload float32 `toml:"reload" range:"0.02 60" default:"0.8"`
	// Of a shot, in metres a second.
	Speed float32 `toml:"speed" range:"1 1000" default:"60"`
	// Seconds for which one flies.
	Life float32 `toml:"life" range:"0.05 60" default:"2"`
	// That one makes; the next body that it meets is its end.
	Ricochets int `toml:"ricochets" range:"0 100" default:"3"`
	// That one gives a body which it meets squarely, in newton seconds.
	Impulse float32 `toml:"impulse" range:"0 10000" default:"9"`
	// Metres that a player rises after a burst into the floor, within half a second of a jump and 40
	// degrees or more down. 0 turns that off.
	Leap float32 `toml:"leap" range:"0 100" default:"8"`
}

// Gun is the part that fires State.Shots.
type Gun struct {
	Self             EntityID
	Fired, Ricochets int
}

// Reloading is the ticks until a player's gun can fire again.
type Reloading struct{ Stream, Burst int }

const gunID = "gun"

func (k *GunKeys) addTo(p *plan, at source.Place) {
	self := p.unseen(gunID, at)
	p.addPart(self, &Gun{Self: self})
}

func (n *Gun) tick(g *Game) {
	k := g.level.Gun
	for _, p := range g.state.Present() {
		wait := &p.Reloading
		wait.Stream, wait.Burst = max(wait.Stream-1, 0), max(wait.Burst-1, 0)
		switch {
		case p.Grip.Held != Nothing || !g.state.InPlay():
		case p.Buttons&Turn != 0 && wait.Burst == 0:
			wait.Stream, wait.Burst = burstPause, ticksIn(k.Reload)
			n.fire(g, p, Blasted, k.Burst, burstSpread)
			g.recoil(p)
		case p.Buttons&Throw != 0 && wait.Stream == 0:
			wait.Stream = ticksIn(1 / k.Stream)
			n.fire(g, p, Fired, 1, streamSpread)
		}
	}
}

// fire shoots from just under the eye, which is inside the player, and so never beyond a wall.
func (n *Gun) fire(g *Game, p *Player, how EventKind, shots int, spread float32) {
	muzzle := p.Eye.Add(p.Aim.Heading().Rotate(Vec3{0.16, -0.24, 0}))
	along := p.Eye.Add(p.Aim.Direction().Mul(sightedAt)).Sub(muzzle).Normalize()
	g.emit(Event{Kind: how, A: p.Entity, B: Nothing, Point: muzzle, Normal: along})
	for range min(shots, maxShots-len(g.state.Shots)) {
		velocity := along.Add(g.state.luck(n.Self, n.Fired).Mul(spread)).Mul(g.level.Gun.Speed)
		g.state.Shots = append(g.state.Shots, Shot{From: muzzle, Position: muzzle, Velocity: velocity, Gunner: p.Entity, Punch: 1})
		n.Fired++
	}
}

// recoil throws a player up who has fired a burst into the floor just after a jump.
func (g *Game) recoil(p *Player) {
	if _, pitch := p.Aim.Degrees(); p.Legs.Fresh == 0 || pitch > leapPitch || g.level.Gun.Leap == 0 {
		return
	}
	floor := g.cast(physics.Ray{From: p.Eye, Motion: p.Aim.Direction().Mul(leapReach)}, shotFilter())
	if floor.Body != 0 && floor.Normal[1] > 0.5 {
		p.Legs.Fresh, p.Legs.Launch = 0, g.speedToRise(g.level.Gun.Leap)
		g.emit(Event{Kind: Vaulted, A: p.Entity, B: g.live.entity(floor.Body), Point: floor.Point, Speed: p.Legs.Launch})
	}
}

func (n *Gun) readings(g *Game) readings {
	return readings{
		"fired":     float64(n.Fired),            // Shots so far.
		"flying":    float64(len(g.state.Shots)), // How many are.
		"ricochets": float64(n.Ricochets),        // How many there have been.
	}
}
