package protocol

import (
	"math"
	"slices"

	"tumbler/game"
)

// This file is the list of what a client is shown. What only a swarm or a skunk has is left out.

// Clocks is how many rows change even when all is still.
const Clocks = 4

func (s *scribe) glance(g *Glance) {
	s.entities, s.routine = len(g.Entities), true
	s.counts(&g.Time, &g.Clock)
	measure(s, &g.Weather.Hour, scale{4096, 0, 24})
	measure(s, &g.Weather.Drift, amount)
	s.routine = false
	s.vector(&g.Weather.Wind, speed)
	s.counts(&g.NextHint)
	s.attempt(g.State)
	s.status(&g.Status)
	for i := range g.Players {
		s.player(&g.Players[i])
	}
	for i := range g.Lanes {
		s.lane(&g.Lanes[i])
	}
	for i := range g.Entities {
		s.entity(&g.Entities[i])
	}
	for i := range g.Joints { // which creak
		measure(s, &g.Joints[i].Position, amount)
		s.flags(&g.Joints[i].Broken)
	}
	for i := range g.Signals {
		s.flags(&g.Signals[i])
	}
	for _, part := range g.Parts {
		s.fluid(part)
	}
	s.visits(g.State)
}

func (s *scribe) attempt(state *game.State) {
	outcomes := [...]game.Outcome{game.Playing, game.Won, game.Lost}
	outcome := slices.Index(outcomes[:], state.Outcome)
	if whole(s, &outcome, 0, len(outcomes)-1); s.reading {
		state.Outcome = outcomes[outcome]
	}
	measure(s, &state.Dark, share)
	measure(s, &state.Showcase.Share, share)
	s.vector(&state.Showcase.Eye, metres)
	s.vector(&state.Showcase.Target, metres)
	r, span := &state.Rewinding, scale{16, 0, maxTick}
	s.flags(&r.On, &r.Fall)
	whole(s, &r.For, 0, math.MaxUint16)
	s.counts(&r.Ticks, &r.From)
	measure(s, &r.Back, span)
	measure(s, &r.Limit, span)
	measure(s, &r.Speed, span)
}

func (s *scribe) status(t *game.Status) {
	s.counts(&t.Rewinds, &t.Falls, &t.Retries)
	s.text(&t.Reason)
	s.id(&t.Culprit)
	for i := range t.Tallies {
		whole(s, &t.Tallies[i].Have, 0, t.Tallies[i].Of)
	}
	s.flags(&t.Key, &t.Compass.On)
	s.vector(&t.Compass.To, metres)
	s.text(&t.Compass.Label)
	whole(s, &t.Threat.Alarm, game.Calm, game.Pursued)
	s.vector(&t.Threat.At, metres)
	s.text(&t.Notice.Text)
	s.text(&t.Briefing.Text)
	s.ticks(&t.Notice.Time, &t.Briefing.From, &t.Briefing.Until)
}

// player leaves out where it is, which its entity has.
func (s *scribe) player(p *game.Player) {
	s.vector(&p.Stride, speed)
	s.vector(&p.Drift, speed)
	measure(s, &p.Press, speed)
	measure(s, &p.Give, share)
	measure(s, &p.JumpAllowed, scale{240, 0, 1})
	measure(s, &p.JumpWanted, scale{240, 0, 1})
	measure(s, &p.Legs.Launch, speed)
	s.counts(&p.Legs.AirJumps, &p.Grip.WindUp)
	s.flags(&p.Grounded, &p.Crouched, &p.Working, &p.Swimming)
	whole(s, &p.Aim.Yaw, math.MinInt16, math.MaxInt16)
	whole(s, &p.Aim.Pitch, -game.AimAt(0, game.MaxPitch).Pitch, game.AimAt(0, game.MaxPitch).Pitch)
	whole(s, &p.Balk.Forward, -game.FullTilt, game.FullTilt)
	whole(s, &p.Balk.Right, -game.FullTilt, game.FullTilt)
	whole(s, &p.Among, 0, math.MaxUint32)
	s.id(&p.Focus)
	s.id(&p.Grip.Held)
	whole(s, &p.Verb, game.Take, game.Restore)
	whole(s, &p.Refusal, 0, game.Cramped)
	whole(s, &p.Eyewear, game.NoGlasses, game.GlassesOn)
	s.colour(&p.Lenses)
}

func (s *scribe) lane(l *game.Lane) {
	s.counts(&l.Ticks, &l.Cursor, &l.Faded)
	s.flags(&l.Ended)
	whole(s, &l.Seat, 0, Seats-1)
	whole(s, &l.Count, 0, game.MostMarks)
	for i := range l.List {
		whole(s, &l.List[i].Tick, 0, maxTick)
		whole(s, &l.List[i].Feat, 0, game.Works)
	}
}

func (s *scribe) entity(e *game.Entity) {
	s.vector(&e.Position, metres)
	s.rotation(&e.Rotation)
	s.flags(&e.Gone)
	measure(s, &e.Look.Glow, share)
	s.vector(&e.Look.Size, scale{metres.steps, 0, 1e5})
	measure(s, &e.Look.Turning, amount)
	s.colour(&e.Look.Tint)
	s.text(&e.Look.Model)
	s.text(&e.Look.Text)
}

// fluid is the only state of a part that a client needs, since air and water move its player.
func (s *scribe) fluid(part game.Part) {
	switch p := part.(type) {
	case *game.Fan:
		measure(s, &p.Running, share)
		measure(s, &p.Drift, amount)
	case *game.Basin:
		measure(s, &p.Water, amount)
		measure(s, &p.Sunk, amount)
	}
}

// visits are the players' own, which cue sounds and lines.
func (s *scribe) visits(state *game.State) {
	const most = 32
	var visits [most]game.Visit
	count := 0
	for _, visit := range state.Visits {
		if int(visit.Visitor) < len(state.Players) && count < most {
			visits[count], count = visit, count+1
		}
	}
	whole(s, &count, 0, most)
	for i := range visits {
		s.id(&visits[i].Trigger)
		s.id(&visits[i].Visitor)
	}
	if s.reading {
		state.Visits = append(state.Visits[:0], visits[:count]...)
	}
}
