package game

import (
	"cmp"
	"fmt"

	"tumbler/game/source"
	"tumbler/physics"
)

// Meddle reaches into the world, as regression scenes may and players cannot.
type Meddle struct {
	Tick   int32 // after which it was done
	Kind   MeddleKind
	Entity EntityID
	Vector Vec3
}

// MeddleKind says what is done to the entity.
type MeddleKind uint8

// The kinds of meddling.
const (
	Remove   MeddleKind = iota // with its joints
	Teleport                   // to Vector, at rest
	Push                       // with the impulse Vector, through its centre of mass
)

// Meddles lists all the meddling so far, for a replay to repeat.
func (g *Game) Meddles() []Meddle { return g.meddles }

// CanMeddle tells why an entity does not allow a kind of meddling, if it does not.
func (g *Game) CanMeddle(kind MeddleKind, id EntityID) error {
	if kind > Push || id < 0 || int(id) >= len(g.plan.things) {
		return fmt.Errorf("there is no meddling of kind %d with entity %d", kind, id)
	}
	t, player := &g.plan.things[id], g.PlayerOf(id) >= 0
	switch {
	case player && kind == Remove:
		return fmt.Errorf("%s cannot be removed", t.id)
	case player:
		return nil
	case t.solid == nil:
		return fmt.Errorf("%s is not a body", t.id)
	case g.state.Entities[id].Gone:
		return fmt.Errorf("%s has been removed", t.id)
	case kind == Push && t.body.Mass == 0:
		return fmt.Errorf("%s has no mass, so it cannot be pushed", t.id)
	}
	return nil
}

// Meddle does something between two ticks. It ends a rewind.
func (g *Game) Meddle(kind MeddleKind, id EntityID, vector Vec3) error {
	if err := g.CanMeddle(kind, id); err != nil {
		return err
	}
	if g.state.Rewinding.On {
		g.endRewind(g.filled(nil))
	}
	if g.state.Entities[id].Gone {
		return cmp.Or(g.takeError(), fmt.Errorf("%s is not in the game", g.Describe(id)))
	}
	g.meddles = append(g.meddles, Meddle{int32(g.ticks), kind, id, vector})
	switch i := g.PlayerOf(id); {
	case kind == Remove:
		g.remove(id)
	case i >= 0:
		g.meddleWithPlayer(i, kind, vector)
	case kind == Push:
		g.knock(id, vector)
	default:
		g.place(id, physics.BodyState{Pose: physics.Pose{Position: vector, Rotation: g.state.Entities[id].Rotation}})
	}
	return g.takeError()
}

// CanTakeAway tells why an id names nothing that [Game.TakeAway] takes, if it does not.
func (g *Game) CanTakeAway(name string) error {
	if n, known := g.plan.names[source.Fold(name)]; known && n.joint >= 0 {
		return nil
	}
	id, err := g.Find(name)
	if err == nil && g.plan.things[id].solid == nil {
		return fmt.Errorf("%s has no body or joint to take away", g.ID(id))
	}
	return err
}

// TakeAway breaks the joint and removes the body that an id names, unless that is done already. It
// is for asking what a level is like without them, and no replay keeps it.
func (g *Game) TakeAway(name string) error {
	if err := g.CanTakeAway(name); err != nil {
		return err
	}
	n := g.plan.names[source.Fold(name)]
	if n.joint >= 0 {
		g.setHolding(n.joint, false)
	}
	if n.entity != Nothing && g.plan.things[n.entity].solid != nil {
		g.remove(n.entity)
	}
	return g.takeError()
}

func (g *Game) meddleWithPlayer(i int, kind MeddleKind, vector Vec3) {
	c := g.live.characters[i]
	s := c.State()
	if kind == Push {
		s.Drift, s.Grounded = s.Drift.Add(vector.Mul(1/c.Build().Mass)), false
	} else {
		s = physics.CharacterState{Position: vector, Grounded: true, Crouched: s.Crouched}
	}
	g.note(c.SetState(s))
	g.settle(i)
}
