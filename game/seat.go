package game

import (
	"iter"
)

// This file is how players come into a game and go out of it. State.Players never changes its length: one who
// is out has an entity that is Gone, and no character in the physics.

// Seats is how many of the players are people, who come first. Step takes an input for each.
func (g *Game) Seats() int { return g.plan.seats }

// Has tells whether a player is in the game.
func (s *State) Has(player int) bool { return !s.Entities[s.Players[player].Entity].Gone }

// Present goes through the players who are in the game, with their indices.
func (s *State) Present() iter.Seq2[int, *Player] {
	return func(yield func(int, *Player) bool) {
		for i := range s.Players {
			if s.Has(i) && !yield(i, &s.Players[i]) {
				return
			}
		}
	}
}

// people is Present without the echoes.
func (s *State) people() iter.Seq2[int, *Player] {
	return func(yield func(int, *Player) bool) {
		for i, p := range s.Present() {
			if p.Echo > 0 || !yield(i, p) {
				return
			}
		}
	}
}

// whoever is the index of the first player in the game of whom something is true, or -1.
func (s *State) whoever(is func(*Player) bool) int {
	for i, p := range s.Present() {
		if is(p) {
			return i
		}
	}
	return -1
}

func (s *State) anyone(is func(*Player) bool) bool { return s.whoever(is) >= 0 }

// foremost is the first player in the game, or nil. It is the one that a single notice or compass is for.
func (s *State) foremost() *Player {
	for _, p := range s.Present() {
		return p
	}
	return nil
}

// takeSeats lets players in and out as their inputs say, and echoes as their tracks do.
func (g *Game) takeSeats(inputs []Input) {
	for i := range g.state.Players {
		switch p, absent := &g.state.Players[i], g.absent(i, inputs); {
		case absent && g.state.Has(i):
			g.emitAt(Left, p)
			g.leave(i)
		case !absent && !g.state.Has(i):
			g.enter(i)
			g.emitAt(Joined, p)
		}
	}
}

func (g *Game) absent(i int, inputs []Input) bool {
	if i >= g.plan.seats {
		return !g.retracer(i).due()
	}
	return g.InputOf(i, inputs).Buttons.Command() == Absent
}

// retakeSeats is for a state that play has not led up to, in which nobody is seen or heard to come or go.
func (g *Game) retakeSeats(inputs []Input) {
	heard := len(g.coming)
	g.takeSeats(inputs)
	g.coming = g.coming[:heard]
}

func (g *Game) leave(i int) {
	p := &g.state.Players[i]
	if p.Grip.Held != Nothing {
		g.drop(p)
	}
	g.note(g.live.dropPlayer(i))
	g.endVisits(p.Entity)
	g.putBack(i)
	g.state.Entities[p.Entity].Gone = true
}

// enter brings a player in where it was put back, and an echo where its track is.
func (g *Game) enter(i int) {
	p := &g.state.Players[i]
	if p.Echo > 0 {
		now := g.retracer(i).now()
		p.Position, p.Aim = now.feet, now.input.Aim
	}
	g.state.Entities[p.Entity].Gone = false
	g.mingle(p)
	g.embody(i)
	if g.live.characters[i] != nil {
		g.settle(i)
	}
}

// embody gives a player a new character, which takes over its visits.
func (g *Game) embody(i int) {
	p := &g.state.Players[i]
	g.note(g.live.dropPlayer(i))
	g.note(g.live.makePlayer(g.plan, p))
	if g.live.characters[i] == nil {
		return
	}
	for _, v := range g.state.Visits {
		if v.Visitor == p.Entity {
			g.note(g.live.world.Admit(g.live.bodies[v.Trigger], g.live.bodies[v.Visitor]))
		}
	}
}

// putBack makes a player as it was at the start, but for what it has found. The physics is not told.
func (g *Game) putBack(i int) {
	p, start := &g.state.Players[i], &g.plan.start
	kept, e := *p, &g.state.Entities[p.Entity]
	*p = start.Players[i]
	p.Eyewear, p.Lenses, p.Food, p.Fat = kept.Eyewear, kept.Lenses, kept.Food, kept.Fat
	e.BodyState, e.Look = start.Entities[p.Entity].BodyState, start.Entities[p.Entity].Look
}

// PlayerOf gives the index of the player that an entity is, or -1. Players are the first entities.
func (g *Game) PlayerOf(id EntityID) int {
	if id >= 0 && int(id) < len(g.state.Players) {
		return int(id)
	}
	return -1
}
