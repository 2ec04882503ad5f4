package script

import (
	"errors"
	"math"

	"tumbler/game"
	"tumbler/physics"
)

// forager eats the nearest food until it has enough, hides from an eagle or else sprays it, and goes
// home. It pushes logs and branches over for what they keep.
type forager struct {
	rambler
	meal    int         // the part that it makes for, or negative
	spent   int         // ticks, on that
	shunned map[int]int // meals that it could not get, and the day on which it could not
	shrubs  []game.Vec3
}

func newForager() bot { return &forager{rambler: rambler{side: 1}, meal: -1, shunned: map[int]int{}} }

func (f *forager) play(a actor) (busy bool, err error) {
	s, p := a.game.State(), a.player
	if a.tick == 0 {
		f.survey(a.game)
	}
	var hunter *game.Eagle
	f.den = nil
	for _, part := range s.Parts {
		switch part := part.(type) {
		case *game.Den:
			f.den = part
		case *game.Eagle:
			if part.Hunting() && s.Players[part.Prey].Entity == p.Entity {
				hunter = part
			}
		}
	}
	switch {
	case f.den == nil:
		return false, errors.New("the forager needs a [[den]] to go home to")
	case hunter != nil:
		f.flee(a, hunter)
	case p.Deed != "":
	case p.Food >= s.Outing.Food:
		f.head(a, s.Entities[f.den.Bed].Position)
	default:
		f.feed(a)
	}
	return true, nil
}

func (f *forager) survey(g *game.Game) {
	for id, e := range g.State().Entities {
		if g.Cover(game.EntityID(id)) {
			f.shrubs = append(f.shrubs, e.Position)
		}
	}
}

// flee runs for the nearest cover, and sprays if it will not get there.
func (f *forager) flee(a actor, eagle *game.Eagle) {
	const reaction, lastMoment, slack = 20, 25, 1.0 // ticks, ticks, seconds
	p, walk := a.player, a.game.Level().Physique().Walk
	cover, far := game.Vec3{}, float32(math.MaxFloat32)
	for _, shrub := range f.shrubs {
		if way := f.length(a, shrub); way < far {
			cover, far = shrub, way
		}
	}
	switch {
	case eagle.Hunt == game.Wheeling && eagle.Age < reaction || p.Hidden && far < 0.6:
	case !p.Hidden && eagle.Hunt == game.Diving && eagle.Strikes() < lastMoment && p.Stench == 0 && p.Food >= game.SprayCost:
		a.press(game.Spray)
	case len(f.shrubs) > 0:
		f.head(a, cover)
		if !p.Hidden && far/walk+slack > float32(eagle.Strikes())*game.TickSeconds {
			a.input.Buttons |= game.Sprint
		}
	}
}

func (f *forager) feed(a actor) {
	const patience = 15 * game.TicksPerSecond
	s := a.game.State()
	f.spent++
	if f.meal >= 0 && f.spent > patience {
		f.shunned[f.meal] = s.Outing.Day
	}
	if f.meal < 0 || !f.wants(s, f.meal) {
		f.choose(a)
	}
	if f.meal < 0 {
		return
	}
	food, _ := s.Parts[f.meal].(*game.Food)
	switch {
	case a.player.Verb == game.Eat && a.player.Focus != game.Nothing:
		a.input.Buttons |= game.Use
	case food.Cache.Shut:
		f.shove(a, food)
	default:
		f.head(a, s.Entities[food.Root].Position)
	}
}

func (f *forager) wants(s *game.State, part int) bool {
	food, is := s.Parts[part].(*game.Food)
	return is && food.Ripe && f.shunned[part] != s.Outing.Day
}

// choose takes the meal that costs the least way for each carrot. The last ones should be on the way home.
func (f *forager) choose(a actor) {
	const eating, shoving = 3, 8 // as metres
	s, cheapest := a.game.State(), float32(math.MaxFloat32)
	home, needed := f.den.Porch(a.game), s.Outing.Food-a.player.Food
	f.meal, f.spent = -1, 0
	for i, part := range s.Parts {
		if !f.wants(s, i) {
			continue
		}
		food, _ := part.(*game.Food)
		at := s.Entities[food.Root].Position
		cost := f.length(a, at) + eating + at.Sub(home).Len()/float32(1+needed)
		if food.Cache.Shut {
			cost += shoving
		}
		cost /= float32(min(food.Worth, needed))
		if cost < cheapest {
			f.meal, cheapest = i, cost
		}
	}
}

// shove walks into a branch, or round to the side of a log and then into that.
func (f *forager) shove(a actor, food *game.Food) {
	const standOff, square, near = 1.3, 0.6, 2.2 // metres
	lid := &a.game.State().Entities[food.Cache.Lid]
	way := physics.Flat(lid.Position.Sub(a.player.Position))
	along := physics.Flat(lid.Rotation.Rotate(game.Vec3{0, 1, 0}))
	if aside := way.Dot(along); !food.Cache.Nest && max(aside, -aside) > square {
		across := physics.Unit(way.Sub(along.Mul(aside)))
		f.head(a, lid.Position.Sub(across.Mul(standOff)))
	} else if way.Len() > near {
		f.head(a, lid.Position)
	} else {
		f.stride(a, way)
	}
}
