package soundscape

import (
	"tumbler/game"
)

// world is a level's entities, sorted by how they can sound.
type world struct {
	clock   int // as of the last tick
	game    *game.Game
	state   *game.State
	time    int
	ticks   int // that have been heard, whichever way they ran
	winding winding
	rested  map[game.EventKind]int // the tick from which each blow can be heard again
	animal  bool                   // the players are

	bodies    []trail // that can move
	walkers   []walker
	guards    []walker
	machines  []machine
	hinges    []hinge
	coverings []game.EntityID
	timbres   map[game.EntityID]*material
	country   country
	fluids    fluids
}

// trail follows an entity by its poses, which are all that a film has.
type trail struct {
	id            game.EntityID
	at            vec3
	velocity, was vec3 // over the last tick, and the one before
}

func (t *trail) follow(state *game.State) {
	at := state.Entities[t.id].Position
	t.at, t.velocity, t.was = at, at.Sub(t.at).Mul(game.TicksPerSecond), t.velocity
}

func (t *trail) cut(state *game.State) { *t = trail{id: t.id, at: state.Entities[t.id].Position} }

func newWorld(g *game.Game, state *game.State) *world {
	w := &world{
		game: g, state: state, time: state.Time, timbres: timbresOf(g), rested: map[game.EventKind]int{},
		country: countryOf(state), fluids: fluidsOf(state), animal: g.Level().Physique().Animal,
	}
	for id := range game.EntityID(len(state.Entities)) {
		look := &state.Entities[id].Look
		works, known := workings[look.Model]
		if known {
			w.machines = append(w.machines, machine{id: id, working: works})
		}
		switch {
		case look.Model == game.GuardLook:
			w.guards = append(w.guards, walker{trail: trail{id: id}})
		case g.Moves(id) && look.Model != "tile" && (!known || works.loose):
			w.bodies = append(w.bodies, trail{id: id})
		case covers(look):
			w.coverings = append(w.coverings, id)
		}
	}
	for _, p := range state.Players {
		w.walkers = append(w.walkers, walker{trail: trail{id: p.Entity}})
	}
	for _, h := range g.Hinges() {
		if !workings[state.Entities[h.Body].Look.Model].oiled {
			w.hinges = append(w.hinges, hinge{Hinge: h})
		}
	}
	w.cut()
	return w
}

// filmed tells that the state is a replay's stored poses, with no events or physics behind it.
func (w *world) filmed() bool { return w.state != w.game.State() }

// whereIs an entity, through whatever it is mounted on.
func (w *world) whereIs(id game.EntityID) vec3 {
	at := w.state.Entities[id].Position
	for mount := w.game.Fittings(id).Mount; mount != nil; mount = w.game.Fittings(mount.On).Mount {
		at = w.state.Entities[mount.On].Apply(at)
	}
	return at
}

// cut forgets how things were moving, so that a restart is not heard as a leap.
func (w *world) cut() {
	for i := range w.bodies {
		w.bodies[i].cut(w.state)
	}
	for i := range w.walkers {
		w.walkers[i].cut(w.state)
	}
	for i := range w.guards {
		w.guards[i].cut(w.state)
	}
	for i := range w.machines {
		w.machines[i].cut(w.state)
	}
	for i := range w.hinges {
		w.hinges[i].angle = w.state.Joints[w.hinges[i].Joint].Position
	}
}
