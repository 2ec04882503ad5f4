package script

import (
	"errors"
	"fmt"

	"tumbler/game"
	"tumbler/physics"
)

const (
	onTarget    = 0.5 // degrees
	standing    = 0.3 // metres a second, below which a player has stopped
	comfortable = 2.2 // metres from the eye, of the 2.5 that a player reaches
)

func (a actor) take(step *Step) (busy bool, err error) {
	id, err := step.subject(a.game)
	switch {
	case err != nil:
	case a.pressed == 0:
		err = a.approach(id)
	case a.awaits(id):
	case a.player.Grip.Held != id:
		err = errors.New("it did not come to hand")
	default:
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("expected to take %s, but %w", step.Take, err)
	}
	return true, nil
}

// awaits tells whether to give a server longer to leave the hands with a thing, or with Nothing.
func (a actor) awaits(held game.EntityID) bool {
	const patience = 2 * game.TicksPerSecond
	a.pressed++
	return a.game.Replicated() && a.player.Grip.Held != held && a.pressed < patience
}

// operate ends with use still down, so that the next step can go on holding it.
func (a actor) operate(step *Step) (busy bool, err error) {
	id, err := step.subject(a.game)
	switch {
	case err != nil:
	case a.pressed == 0:
		err = a.approach(id)
	case a.player.Grip.Held == id:
		err = errors.New("it is a loose thing, and is now in hand")
	case a.pressed < a.slip.ticks(step.Seconds):
		a.input.Buttons |= game.Use
		a.pressed++
	default:
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("expected to operate %s, but %w", step.Operate, err)
	}
	return true, nil
}

func (s *Step) subject(g *game.Game) (game.EntityID, error) {
	if s.Subject != nil {
		return *s.Subject, nil
	}
	return g.Find(s.Take + s.Operate)
}

// approach turns to an entity and walks up to it, and presses use once that would act on it.
func (a actor) approach(id game.EntityID) error {
	p := a.player
	if p.Grip.Held != game.Nothing {
		return fmt.Errorf("%s was already in hand", a.game.Describe(p.Grip.Held))
	}
	if a.game.State().Entities[id].Gone {
		return errors.New("it had been removed")
	}
	point, distance := a.game.Glimpse(p, id)
	way := physics.Flat(point.Sub(p.Eye))
	yaw, pitch := game.Bearing(point.Sub(p.Eye))
	left := a.ease(yaw+a.slip.yaw, pitch+a.slip.pitch)
	stuck := a.stuck(distance + float32(left)/90)
	inReach := p.Focus == id && p.Refusal != game.TooFar
	halted := a.tick-a.closestAt > stuckTicks/6

	const nearlyFacing = 5 // degrees, which a moving thing may stay ahead by
	switch {
	case inReach && p.Refusal != 0 && left < nearlyFacing:
		return errors.New(refusals[p.Refusal])
	case inReach && (distance <= comfortable || halted):
		if left < nearlyFacing && p.Stride.Len() < standing {
			a.press(game.Use)
		} else if stuck {
			return errors.New("the player never came to rest facing it")
		}
	case stuck && distance > comfortable:
		return fmt.Errorf("got stuck at %.2f, %.2f m from it", p.Position, distance)
	case stuck && p.Focus != game.Nothing:
		return fmt.Errorf("%s was in the way", a.game.Describe(p.Focus))
	case stuck:
		return fmt.Errorf("from %.2f it was hidden, or is nothing that hands can work", p.Position)
	case distance > comfortable:
		a.stride(physics.Unit(way).Mul(min(distance-comfortable+arrived, way.Len())), a.pace(left))
	case left < onTarget && halted: // something hides it, which a nearer view may clear
		a.stride(way, 0.25)
	}
	return nil
}

var refusals = map[game.Refusal]string{
	game.TooHeavy: "it is too heavy", game.Underfoot: "it was underfoot", game.Taken: "another player had it",
	game.Afloat: "the player was swimming",
}

// pace is the share of full speed at which to walk with so many degrees still to turn. It builds up
// over the step's first ticks.
func (a actor) pace(degrees float64) float32 {
	const sideways, buildUp = 70, 10 // degrees, ticks
	return float32(min(max(1-degrees/sideways, 0), float64(a.tick+1)/buildUp))
}

// press puts a button down, unless it is still down from the last tick and so would not count.
func (a actor) press(button game.Buttons) {
	if a.player.Buttons&button == 0 {
		a.input.Buttons |= button
		a.pressed = 1
	}
}
