package game

import (
	"slices"

	"tumbler/physics"
)

// This file predicts a replica's own player. From the newest that is known of it, the inputs that had not yet
// been played then are played again, by the same walk, among copies of the bodies as they then were.

const (
	longestPrediction = 2 * TicksPerSecond
	slackKept         = 0.85 // each tick
	mostSlack         = 12   // metres, beyond which the player is simply put right; a catapult gives less
)

type prediction struct {
	newest *State // nil until there is one
	played int    // the replica's tick whose input that has had
	stale  bool   // the copies are not yet where it has them
	placed []physics.Pose
	among  []physics.Layers

	inputs []Input // of the last ticks, up to this one
	own    Player
	stance stance
	slack  Vec3 // by which it is still shown where it was wrongly thought to be

	carried EntityID     // now or lately
	hold    float32      // how far that goes with the prediction, from 0 to 1
	lead    physics.Pose // takes it there from where it is seen
}

// stance is where the feet are on what they stand on, so that they stay with that as it is shown.
type stance struct {
	ground EntityID // Nothing if that never moves
	feet   Vec3
}

func (st stance) in(s *State) Vec3 {
	if st.ground == Nothing {
		return st.feet
	}
	return s.Entities[st.ground].Apply(st.feet)
}

// foreseeable events of the own player's come from the prediction, so that they are heard at once.
func foreseeable(e Event) bool { return e.Kind == Jumped || e.Kind == Landed }

// Follow takes the newest state that is known, and the replica's tick whose input was the last that it had.
// The state must stay as it is until the next.
func (r *Replica) Follow(newest *State, played int) {
	f := &r.prediction
	if f.newest == nil {
		f.placed = make([]physics.Pose, len(r.plan.things))
		f.among = make([]physics.Layers, len(newest.Players))
		for id := range f.placed {
			if !r.plan.things[id].moves() { // the rest must be stopped, if not moved
				f.placed[id] = r.plan.start.Entities[id].Pose
			}
		}
		for i, p := range r.plan.start.Players {
			f.among[i] = p.Among
		}
	}
	f.newest, f.played, f.stale = newest, played, true
}

// predict puts the own player where its input has taken it, unless the game has taken over.
func (r *Replica) predict(in Input, cut bool) {
	f, p := &r.prediction, &r.state.Players[r.seat]
	f.inputs = append(f.inputs, in)
	if len(f.inputs) > longestPrediction {
		f.inputs = slices.Delete(f.inputs, 0, 1)
	}
	if f.newest == nil {
		return
	}
	stale, seen, before := f.stale, *p, f.stance.in(&r.state)
	f.stale = false
	if stale {
		r.copyBodies(f.newest, f.placed)
		r.copyPlayers(f.newest, f.among)
	}
	if r.state.Rewinding.On || f.newest.Rewinding.On || !f.newest.InPlay() || !f.newest.Has(r.seat) || !r.state.Has(r.seat) {
		f.stance = (stance{Nothing, seen.Position})
		if !r.state.Rewinding.On && r.state.InPlay() {
			p.Aim = in.Aim
		}
		f.own, f.slack = seen, before.Add(f.slack).Sub(seen.Position).Mul(slackKept)
		r.showFeet(cut)
		return
	}
	if stale {
		r.catchUp()
		f.slack = f.slack.Add(before.Sub(f.stance.in(&r.state)))
	}
	lag := f.stance.in(&r.state).Sub(f.own.Position)
	r.foresee(in, true)
	if ground := r.Ground(r.seat); ground != f.stance.ground {
		f.stance = r.stanceOn(ground)
		f.slack = f.slack.Add(lag).Sub(f.stance.in(&r.state).Sub(f.own.Position))
	}
	f.stance, f.slack = r.stanceOn(r.Ground(r.seat)), f.slack.Mul(slackKept)
	p.Grip, p.Working = seen.Grip, seen.Working
	if p.Grip.Held != Nothing || p.Working {
		p.Focus, p.Verb, p.Refusal = seen.Focus, seen.Verb, seen.Refusal
	}
	r.showFeet(cut)
	r.carryAlong(&seen)
}

// catchUp plays again all the inputs that the newest state has not had, but for this tick's.
func (r *Replica) catchUp() {
	f := &r.prediction
	this := len(f.inputs) - 1
	first := min(max(this-(r.ticks-f.played), 0), this)
	f.own = f.newest.Players[r.seat]
	if first > 0 {
		f.own.Buttons = f.inputs[first-1].Buttons
	}
	for _, in := range f.inputs[first:this] {
		r.foresee(in, false)
	}
	f.stance = r.stanceOn(r.Ground(r.seat))
}

func (r *Replica) foresee(in Input, heard bool) {
	f, p, told := &r.prediction, &r.state.Players[r.seat], len(r.coming)
	*p = f.own
	r.walk(r.seat, in, p.receive(in), 0)
	r.settle(r.seat)
	f.own = *p
	r.coming = r.coming[:told+len(slices.DeleteFunc(r.coming[told:], func(e Event) bool { return !heard || !foreseeable(e) }))]
}

func (r *Replica) stanceOn(ground EntityID) stance {
	f := &r.prediction
	if !r.Moves(ground) {
		return stance{Nothing, f.own.Position}
	}
	return stance{ground, f.newest.Entities[ground].Local(f.own.Position)}
}

func (r *Replica) showFeet(cut bool) {
	f, p := &r.prediction, &r.state.Players[r.seat]
	if cut || f.slack.Len() > mostSlack {
		f.slack = Vec3{}
	}
	e := &r.state.Entities[p.Entity]
	e.Position = f.stance.in(&r.state).Add(f.slack)
	p.Position, p.Eye = e.Position, EyeOf(e)
}

// carryAlong keeps what the player holds in front of it, rather than in front of where it is seen.
func (r *Replica) carryAlong(seen *Player) {
	const taking, leaving = 1.0 / 6, 1.0 / 12 // of the hold, each tick
	f, p := &r.prediction, &r.state.Players[r.seat]
	if held := p.Grip.Held; held != Nothing {
		_, pitch := p.Aim.Degrees()
		_, seenPitch := seen.Aim.Degrees()
		height, _ := r.Hang(p, pitch)
		seenHeight, _ := r.Hang(p, seenPitch)
		turn, at := p.Aim.Heading().Mul(seen.Aim.Heading().Conjugate()), r.state.Entities[held].Position
		to := p.Eye.Add(turn.Rotate(at.Sub(seen.Eye))).Add(up.Mul(height - seenHeight))
		f.carried = held
		f.hold = min(f.hold+taking, 1)
		f.lead = physics.Pose{Position: to.Sub(at), Rotation: turn}
	} else if f.hold = max(f.hold-leaving, 0); f.hold == 0 {
		return
	}
	e := &r.state.Entities[f.carried]
	e.Pose = physics.Between(e.Pose, physics.Pose{Position: e.Position.Add(f.lead.Position), Rotation: f.lead.Rotation.Mul(e.Rotation)}, f.hold)
}
