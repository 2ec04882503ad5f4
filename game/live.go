package game

import (
	"cmp"

	"tumbler/physics"
)

// live is a physics world built from a plan and a state, with the handles of what is in it.
type live struct {
	world               *physics.World
	shapes              shapes
	bodies              []physics.Body       // by entity; zero for none
	joints              []physics.Joint      // zero once a body of it has gone
	characters, walkers []*physics.Character // a player who is out has nil
	entityAt            []EntityID           // by body index
	jointAt             []int                // by joint index
	tileDuties          []tileDuty           // by spring
}

// build makes everything where the level has it, since that is where joints are defined, and
// then moves it to where the state has it.
func build(p *plan, s *State) (_ *live, err error) {
	l := &live{bodies: make([]physics.Body, len(p.things)), joints: make([]physics.Joint, len(p.joints))}
	l.tileDuties = make([]tileDuty, len(p.tiles))
	if l.world, err = physics.NewWorld(p.world); err != nil {
		return nil, err
	}
	for _, stage := range []func(*plan, *State) error{l.makeBodies, l.makeJoints, l.place, l.makePlayers, l.makeWalkers, l.resumeVisits} {
		if err := stage(p, s); err != nil {
			l.world.Close()
			return nil, err
		}
	}
	return l, nil
}

func (l *live) makeBodies(p *plan, s *State) error {
	l.shapes = shapes{l.world, map[physics.ShapeDef]physics.Shape{}, map[*solid]physics.Shape{}}
	for id := range EntityID(len(p.things)) {
		if p.things[id].solid != nil && !s.Entities[id].Gone {
			if err := l.makeBody(&p.things[id], id, &p.start.Entities[id].BodyState); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *live) makeBody(t *thing, id EntityID, state *physics.BodyState) (err error) {
	def := t.body
	def.Position, def.Rotation, def.Velocity, def.Spin = state.Position, state.Rotation, state.Velocity, state.Spin
	if def.Shape, err = l.shapes.make(t.solid); err != nil {
		return t.at.Key("shape").Errorf("%v", err)
	}
	body, err := l.world.CreateBody(def)
	if err != nil {
		return t.at.Errorf("%v", err)
	}
	l.enrol(id, body)
	return nil
}

func (l *live) enrol(id EntityID, body physics.Body) {
	l.bodies[id] = body
	l.entityAt = setAt(l.entityAt, body.Index(), id)
}

func setAt[T any](items []T, index int, item T) []T {
	items = append(items, make([]T, max(index+1-len(items), 0))...)
	items[index] = item
	return items
}

func (l *live) makeJoints(p *plan, s *State) (err error) {
	for i, j := range p.joints {
		if s.Entities[j.a].Gone || j.b != Nothing && s.Entities[j.b].Gone {
			continue
		}
		j.def.A, j.def.Motor = l.bodies[j.a], s.Joints[i].Motor
		if j.b != Nothing {
			j.def.B = l.bodies[j.b]
		}
		if j.seat != nil {
			err = l.world.SetBodyState(j.def.A, physics.BodyState{Pose: *j.seat})
		}
		if err == nil {
			l.joints[i], err = l.world.CreateJoint(j.def)
		}
		if j.seat != nil && err == nil {
			err = l.world.SetBodyState(j.def.A, p.start.Entities[j.a].BodyState)
		}
		if err != nil {
			return j.at.Errorf("%v", err)
		}
		l.jointAt = setAt(l.jointAt, l.joints[i].Index(), i)
	}
	return nil
}

func (l *live) makePlayers(p *plan, s *State) error {
	l.characters = make([]*physics.Character, len(s.Players))
	for _, player := range s.Present() {
		if err := l.makePlayer(p, player); err != nil {
			return err
		}
	}
	return nil
}

func (l *live) makePlayer(p *plan, player *Player) (err error) {
	def := physics.CharacterDef{Layer: player.layer(), Ignore: player.Among, Build: p.physique.Build}
	l.characters[player.Entity], err = l.makeCharacter(player.Entity, def, player.CharacterState)
	return err
}

// dropPlayer takes away a player's character, if it has one.
func (l *live) dropPlayer(i int) error {
	c := l.characters[i]
	if c == nil {
		return nil
	}
	l.characters[i], l.bodies[i] = nil, 0
	return c.Destroy()
}

func (l *live) makeCharacter(id EntityID, def physics.CharacterDef, state physics.CharacterState) (*physics.Character, error) {
	def.Position = state.Position
	c, err := l.world.CreateCharacter(def)
	if err != nil {
		return nil, err
	}
	l.enrol(id, c.Body())
	return c, c.SetState(state)
}

// place sets the sleepers last, because setting anything else wakes its neighbours.
func (l *live) place(p *plan, s *State) error {
	placeBodies := func(asleep bool) error {
		for i := range p.things {
			state := s.Entities[i].BodyState
			if p.things[i].solid != nil && !s.Entities[i].Gone && state.Asleep == asleep && state != p.start.Entities[i].BodyState {
				if err := l.world.SetBodyState(l.bodies[i], state); err != nil {
					return err
				}
			}
		}
		return nil
	}
	placeJoints := func() error {
		for i, joint := range l.joints {
			if joint != 0 {
				if err := l.world.SetJointState(joint, s.Joints[i].JointState); err != nil {
					return err
				}
			}
		}
		return nil
	}
	// A joint is set twice: breaking it wakes its bodies, and placing them disturbs its turns.
	return cmp.Or(placeJoints(), placeBodies(false), placeBodies(true), placeJoints())
}

func (l *live) resumeVisits(_ *plan, s *State) error {
	for _, v := range s.Visits {
		if err := l.world.Admit(l.bodies[v.Trigger], l.bodies[v.Visitor]); err != nil {
			return err
		}
	}
	return nil
}

func (l *live) entity(body physics.Body) EntityID {
	if i := body.Index(); body != 0 && i < len(l.entityAt) && l.bodies[l.entityAt[i]] == body {
		return l.entityAt[i]
	}
	return Nothing
}

func (l *live) joint(joint physics.Joint) (int, bool) {
	if i := joint.Index(); i < len(l.jointAt) && l.joints[l.jointAt[i]] == joint {
		return l.jointAt[i], true
	}
	return 0, false
}
