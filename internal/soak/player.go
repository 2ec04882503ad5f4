package soak

import (
	"math"
	"math/rand/v2"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/game/source"
)

// player is curious and careless. Each of its whims is a few steps of a script.
type player struct {
	*rand.Rand
	game *game.Game
	// What it may take; what else it may try to work; and all that it may climb, crawl under or aim at.
	loose, fixtures, sights []game.EntityID
	patient                 bool // it is led only once, and restarts only after a win or a loss
}

func newPlayer(g *game.Game, random *rand.Rand) *player {
	p := &player{Rand: random, game: g}
	for id := range game.EntityID(len(g.State().Entities)) {
		switch {
		case g.PlayerOf(id) >= 0 || !g.Moves(id) && g.ID(id) == "":
			continue
		case g.Liftable(id):
			p.loose = append(p.loose, id)
		case g.ID(id) != "":
			p.fixtures = append(p.fixtures, id)
		}
		p.sights = append(p.sights, id)
	}
	return p
}

type (
	steps = []script.Step
	held  = []source.Word
)

func (p *player) whim() steps {
	type urge struct {
		empty, laden int // how likely it is, with nothing in hand and with something
		steps        func() steps
	}
	echoing := 8 * min(p.game.Level().Echoes, 1)
	restarting := 1
	if p.patient {
		restarting = 0
	}
	urges := [...]urge{
		{45, 0, p.fetch},
		{12, 0, p.work},
		{0, 20, p.stack},
		{0, 16, p.hurl},
		{0, 8, p.swing},
		{0, 5, p.ride},
		{12, 8, p.climb},
		{8, 5, p.crawl},
		{12, 12, p.dash},
		{8, 6, p.mash},
		{5, 4, p.rewind},
		{restarting, restarting, p.restart},
		{echoing, echoing, p.echo},
	}
	var chosen func() steps
	total := 0
	for _, u := range urges {
		weight := u.empty
		if p.self().Grip.Held != game.Nothing {
			weight = u.laden
		}
		if total += weight; weight > 0 && p.IntN(total) < weight {
			chosen = u.steps
		}
	}
	return chosen()
}

func (p *player) fetch() steps {
	if len(p.loose) == 0 {
		return p.dash()
	}
	id := p.near(p.loose)
	return steps{{Take: p.game.Describe(id), Subject: &id, Hold: p.gait()}}
}

func (p *player) work() steps {
	if len(p.fixtures) == 0 {
		return p.dash()
	}
	id := p.near(p.fixtures)
	return steps{{Operate: p.game.Describe(id), Subject: &id, Seconds: max(p.between(-2, 4), 0)}}
}

func (p *player) stack() steps {
	return steps{{Put: new(p.sight(0.3).Add(game.Vec3{0, float32(p.between(0.2, 1.2)), 0})), Hold: p.gait()}}
}

// hurl throws at a thing, or runs as far as it can and throws on from there: over an edge, or at a wall.
func (p *player) hurl() steps {
	throw := script.Step{Hold: held{"throw"}, Seconds: max(p.between(-1, 1), game.TickSeconds)}
	if p.IntN(2) == 0 {
		return steps{{Toss: new(p.sight(0.5))}, throw}
	}
	return steps{p.look(-10, 70), {Hold: held{"forward", "sprint"}, Seconds: p.between(0, 3)}, {Hold: p.gait(), Seconds: 0.2}, throw}
}

func (p *player) swing() steps {
	whirl := p.look(-60, 60)
	whirl.Look[0] += p.between(-720, 720)
	whirl.Seconds, whirl.Hold = p.between(0.3, 2), held{"forward", "turn"}
	return steps{p.look(-30, 30), {Hold: held{"forward", "sprint"}, Seconds: p.between(0, 2)}, whirl}
}

func (p *player) ride() steps {
	return steps{p.look(-89, -60), {Hold: held{"forward", "hop"}, Seconds: p.between(0.2, 2)}, {Press: "use"}, {Press: "jump"}, {Press: "use"}}
}

// climb gets on top of something, and jumps off it.
func (p *player) climb() steps {
	return steps{
		{Goto: new(p.sight(0.2)), Hold: held{"hop"}},
		p.look(-30, 30),
		{Wait: new(p.between(0, 0.8))},
		{Hold: held{"forward", "sprint", "hop"}, Seconds: p.between(0.3, 1.5)},
	}
}

// crawl gets under something or up against it, lingers, and tries to stand.
func (p *player) crawl() steps {
	return steps{{Goto: new(p.sight(0.2)), Hold: held{"crouch"}}, {Hold: held{"crouch"}, Seconds: p.between(0, 1.5)}, {Wait: new(p.between(0, 1))}}
}

func (p *player) dash() steps {
	if p.IntN(2) == 0 {
		return steps{{Goto: new(p.sight(3)), Hold: append(p.gait(), "sprint")}}
	}
	return steps{p.look(-40, 40), {Hold: append(p.gait(), "forward", "sprint"), Seconds: p.between(0.3, 3)}}
}

func (p *player) mash() (all steps) {
	for range 6 {
		step := p.look(-89, 89)
		for _, action := range (held{"forward", "back", "left", "right", "jump", "crouch", "sprint", "use", "throw", "turn", "spray"}) {
			if p.IntN(3) == 0 {
				step.Hold = append(step.Hold, action)
			}
		}
		all = append(all, step)
	}
	return all
}

func (p *player) rewind() steps {
	if !p.game.CanRewind() {
		return p.mash()
	}
	return steps{{Hold: append(p.gait(), "rewind"), Seconds: 3 * math.Pow(p.Float64(), 2)}}
}

// echo mostly makes one, and the more there are, the likelier it is to take one back.
func (p *player) echo() steps {
	if made := p.game.State().EchoesMade(); p.IntN(2*p.game.Level().Echoes) <= made {
		return steps{{Press: "take-back"}}
	}
	return steps{{Press: "echo", Hold: p.gait()}}
}

func (p *player) restart() steps { return steps{{Press: "restart"}} }

func (p *player) self() *game.Player { return &p.game.State().Players[0] }

func (p *player) between(low, high float64) float64 { return low + (high-low)*p.Float64() }

func (p *player) gait() held {
	return [...]held{nil, nil, nil, {"hop"}, {"hop"}, {"crouch"}}[p.IntN(6)]
}

// look turns any way, to a pitch between two.
func (p *player) look(low, high float64) script.Step {
	yaw, _ := p.self().Aim.Degrees()
	return script.Step{Look: &[2]float64{yaw + p.between(-180, 180), p.between(low, high)}, Seconds: p.between(0.02, 0.3)}
}

// near picks the nearer of two, so that it mostly tries what it can get to.
func (p *player) near(among []game.EntityID) game.EntityID {
	a, b := among[p.IntN(len(among))], among[p.IntN(len(among))]
	away := func(id game.EntityID) float32 { return p.game.Centre(id).Sub(p.self().Position).Len() }
	if away(b) < away(a) {
		return b
	}
	return a
}

// sight is a point within so many metres of something worth a look.
func (p *player) sight(within float64) game.Vec3 {
	at := p.self().Position
	if len(p.sights) > 0 {
		at = p.game.Centre(p.near(p.sights))
	}
	return at.Add(game.Vec3{float32(p.between(-within, within)), 0, float32(p.between(-within, within))})
}
