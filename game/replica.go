package game

import (
	"math"

	"tumbler/physics"
)

// Replica is a game that is played elsewhere. Its state is what there is to see, a little late, but for
// its own player, who is predicted. Its physics never steps: bodies are put where they were last seen.
type Replica struct {
	*Game
	prediction prediction

	// These run on by themselves, since the picture needs them smoother than the news of them.
	time, clock int
	weather     Weather
	rewinding   bool

	poses []physics.Pose // of the plan's dynamic bodies, in the last tick
}

// Sighting is what a tick of a replica shows, beyond the last known state, which must be in State.
type Sighting struct {
	Since  float64 // ticks that have passed since that
	Goal   *State  // the next known one
	Share  float32 // of the way there
	Events []Event
}

// NewReplica starts one for the player in a seat. It must never be stepped.
func NewReplica(level *Level, options Options, seat int) (*Replica, error) {
	g, err := New(level, options)
	if err != nil {
		return nil, err
	}
	g.seat, g.replicated = seat, true
	r := &Replica{Game: g, prediction: prediction{own: g.state.Players[seat], carried: Nothing}, poses: make([]physics.Pose, len(g.plan.dynamic))}
	r.prediction.stance.ground = Nothing
	return r, nil
}

// Seat is that of the player for whom the game is shown. It is the first, except in a replica.
func (g *Game) Seat() int { return g.seat }

// Replicated tells whether it is a replica's, in which the hands answer only when the server has.
func (g *Game) Replicated() bool { return g.replicated }

// Show plays a tick, with the own player's input.
func (r *Replica) Show(sighting Sighting, in Input) error {
	s, restarted := &r.state, false
	for _, e := range sighting.Events {
		restarted = restarted || e.Kind == Restarted || e.Kind == Retried
		if own := e.A == s.Players[r.seat].Entity; !own || !foreseeable(e) {
			r.emit(e)
		}
	}
	cut := r.interpolate(&sighting, restarted)
	for i := range s.Players { // whatever it has been told
		if p := &s.Players[i]; p.Grip.Held == Nothing || r.plan.things[p.Grip.Held].solid == nil {
			p.Grip = Grip{Held: Nothing}
		}
	}
	r.findJets()
	if restarted {
		in.Aim = r.plan.start.Players[r.seat].Aim
	}
	r.predict(in, cut)
	r.inferVelocities(cut)
	r.ticks++
	r.turnPage()
	return r.takeError()
}

// interpolate tells whether the state does not follow on from the last tick's.
func (r *Replica) interpolate(sighting *Sighting, restarted bool) (cut bool) {
	const adrift, easing = 30, 1.0 / 16 // ticks; of the way in each
	s, goal, share := &r.state, sighting.Goal, sighting.Share
	if goal.Time < s.Time && !goal.Rewinding.On {
		share = 0
	}
	weather, since := s.Weather, int(math.Round(sighting.Since))
	s.approach(goal, share)
	s.stretch(goal, share)
	if s.InPlay() {
		s.Clock += since
	}
	if allowed := r.level.TicksAllowed(); allowed > 0 {
		s.Clock = min(s.Clock, allowed)
	}
	wound := r.rewinding
	r.rewinding = s.Rewinding.On
	if r.rewinding {
		if goal.Rewinding.On && goal.Rewinding.From == s.Rewinding.From {
			s.Rewinding.Back += (goal.Rewinding.Back - s.Rewinding.Back) * share
		}
		s.Time = int(s.Moment())
		return true
	}
	weather.Blow(sighting.Since)
	r.weather.Blow(1)
	r.time, r.clock, r.weather = r.time+1, max(r.clock, s.Clock), r.weather.Towards(weather, easing)
	if time := s.Time + since; wound || restarted || abs(time-r.time) > adrift {
		r.time, r.clock, r.weather, cut = time, s.Clock, weather, true
	}
	s.Time, s.Weather = r.time, r.weather
	if s.InPlay() {
		s.Clock = r.clock
	}
	return cut
}

// stretch brings the sizes of what changes its size bit by bit, such as a rope, a share of the way to a goal's.
func (s *State) stretch(goal *State, share float32) {
	for i := len(s.Players); i < len(s.Entities) && share > 0; i++ {
		if look, to := &s.Entities[i].Look, &goal.Entities[i].Look; look.Size != to.Size && look.Model == to.Model {
			look.Size = look.Size.Add(to.Size.Sub(look.Size).Mul(share))
		}
	}
}

// inferVelocities gives bodies the velocities that they are seen to have.
func (r *Replica) inferVelocities(cut bool) {
	for i, id := range r.plan.dynamic {
		e, was := &r.state.Entities[id], r.poses[i]
		r.poses[i], e.Asleep = e.Pose, cut || e.Pose == was
		if e.Asleep {
			e.Velocity, e.Spin = Vec3{}, Vec3{}
			continue
		}
		turn := e.Rotation.Mul(was.Rotation.Conjugate())
		e.Velocity = e.Position.Sub(was.Position).Mul(TicksPerSecond)
		e.Spin = turn.V.Mul(float32(math.Copysign(2*TicksPerSecond, float64(turn.W))))
	}
}

// copyBodies puts each where a state has it. What the own player holds is left out, since the
// player would walk into where it was.
func (r *Replica) copyBodies(from *State, placed []physics.Pose) {
	held := from.Players[r.seat].Grip.Held
	for id := range EntityID(len(r.plan.things)) {
		t, e, body := &r.plan.things[id], &from.Entities[id], r.live.bodies[id]
		state := physics.BodyState{Pose: e.Pose, Asleep: t.body.Mass > 0}
		switch wanted := !e.Gone && id != held; {
		case t.solid == nil:
		case !wanted && body != 0:
			r.note(r.live.world.DestroyBody(body))
			r.live.bodies[id] = 0
		case wanted && body == 0:
			r.note(r.live.makeBody(t, id, &state))
		case wanted && e.Pose != placed[id]:
			r.note(r.live.world.SetBodyState(body, state))
		}
		placed[id] = e.Pose
	}
}

// copyPlayers does the same for characters.
func (r *Replica) copyPlayers(from *State, among []physics.Layers) {
	for i := range from.Players {
		p := &from.Players[i]
		p.Position = from.Entities[p.Entity].Position
		if !from.Has(i) || p.Among != among[i] {
			r.note(r.live.dropPlayer(i))
		}
		if c := r.live.characters[i]; c != nil {
			r.note(c.SetState(p.CharacterState))
		} else if from.Has(i) {
			r.note(r.live.makePlayer(r.plan, p))
		}
		among[i] = p.Among
	}
}
