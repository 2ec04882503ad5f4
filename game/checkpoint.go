package game

import (
	"slices"

	"tumbler/game/source"
)

// CheckpointKeys is a [[checkpoint]] table.
//
// A green ring on the floor, seen only while checkpoints are on, which lights when a player comes near.
// After any loss but one on time or in a [den](#den)'s night, players who have [chosen to](playing.md#checkpoints) can go back to
// the last that they passed, or else to the start. They keep what they have found, and the clock runs on.
type CheckpointKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Where it lies on the floor.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
	// That a player who comes back to it has; 0 faces -Z.
	Yaw float32 `toml:"yaw" is:"yaw" range:"-360 360"`
	// Within which it notices a player.
	Radius float32 `toml:"radius" range:"0.5 50" default:"2"`
}

// Checkpoint is somewhere to come back to.
type Checkpoint struct {
	Zone, Ring EntityID
	Yaw        float32
	Latest     bool
}

func (k CheckpointKeys) addTo(p *plan, at source.Place) {
	const height = 3
	frame := standing(k.At, k.Yaw)
	zone := p.add(thing{id: k.ID, at: at, solid: cylinder(k.Radius, height), body: playerTrigger()},
		offset(frame, up.Mul(height/2)), Appearance{})
	p.addPart(zone, &Checkpoint{Zone: zone, Ring: p.dress(frame, Appearance{Model: "checkpoint", Size: Vec3{1.7, 0.04, 1.7}}), Yaw: k.Yaw})
}

func (c *Checkpoint) tick(g *Game) {
	for e := range g.eventsOf(c.Zone, Entered) {
		if int(e.B) >= g.plan.seats || c.Latest || g.state.Outcome != Playing {
			continue
		}
		if last := g.checkpoint(); last != nil {
			last.Latest = false
		}
		c.Latest = true
		g.emit(Event{Kind: Passed, A: e.B, B: c.Zone})
	}
	g.glow(c.Ring, c.Latest)
}

func (c *Checkpoint) readings(*Game) readings {
	return readings{
		"latest": truth(c.Latest), // Whether it is the last that was passed.
	}
}

// checkpoint is the last that was passed, or nil.
func (g *Game) checkpoint() *Checkpoint {
	for c := range partsOf[*Checkpoint](g.plan, &g.state) {
		if c.Latest {
			return c
		}
	}
	return nil
}

// CanRetry tells whether that button would do anything.
func (g *Game) CanRetry() bool {
	s := &g.state
	benighted := s.Outing.Days > 0 && (s.Outing.Left <= 0 || s.Outing.Night > 0)
	return len(g.level.Checkpoints) > 0 && s.Outcome == Lost && !s.Rewinding.On && g.hasTime() && !benighted
}

// retry puts the players at the last checkpoint as they stood at the start, and the guards at theirs.
// All else goes on as it was.
func (g *Game) retry() {
	s := &g.state
	for i, p := range s.people() {
		g.putBack(i)
		p.Position = g.plan.grounded(g.level.Player.At)
		if c := g.checkpoint(); c != nil {
			_, pitch := p.Aim.Degrees()
			p.Position, p.Aim = g.plan.grounded(s.Entities[c.Ring].Position), AimAt(float64(c.Yaw), pitch)
		}
	}
	for guard := range partsOf[*Guard](g.plan, s) {
		guard.recall(g)
	}
	s.Visits = slices.DeleteFunc(s.Visits, func(v Visit) bool { return int(v.Visitor) < g.plan.seats })
	s.Outcome, s.Reason, s.Culprit = Playing, "", g.plan.start.Culprit
	s.Showcase, s.Threat = Showcase{}, Threat{}
	s.Retries++
	s.Time++
	g.note(g.lineUp())
	for i := range s.Present() {
		g.settle(i)
	}
	g.forget()
	g.announce(Retried)
}
