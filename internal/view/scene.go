// Package view turns a game's state into a [gfx.Frame]. It draws appearances, and knows nothing
// of what an entity does.
package view

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/physics"
)

type vec3 = mgl32.Vec3

const (
	fieldOfView = 66   // degrees, from top to bottom, unless the player chooses another
	insideHead  = 0.65 // metres from its eye within which the camera does not see its own player
)

// Scene shows one level, between its last two ticks.
type Scene struct {
	game      *game.Game
	weather   weather
	models    *models
	figures   []figure // by entity
	heroes    []hero   // by player
	physique  game.Physique
	fault     error // in loading the cast, which the first frame reports
	particles particles
	fluids    *fluids // nil for a ghost
	flare     flare
	jolt      jolt
	gun       gun
	thread    thread
	flocks    flocks
	info      spell // as of this frame

	state         *game.State
	reel          reel
	before, after []physics.Pose
	eye           eye
	orbit         orbit

	Overview Overview // the camera of a level with no player
	Flight   *Flight  // takes the place of any other camera, unless nil
	Ghost    *Ghost   // is shown within it, unless nil
	Zoom     float32  // how many times larger things look

	Taste Taste

	lines []physics.Line
}

// NewScene starts from a state of the game's level, which is usually the game's own.
func NewScene(g *game.Game, state *game.State) *Scene {
	s := newScene(g, state, newModels(g))
	s.particles, s.fluids = newParticles(s), newFluids(s)
	s.Show(g, state)
	return s
}

// newScene has no particles, and has still to be shown a state.
func newScene(g *game.Game, state *game.State, models *models) *Scene {
	s := &Scene{game: g, state: state, weather: weatherOf(g.Level()), models: models, Zoom: 1, Taste: UsualTaste()}
	s.physique = g.Level().Physique()
	for id := range game.EntityID(len(state.Entities)) {
		look := &state.Entities[id].Look
		if int(id) < len(state.Players) { // whatever a film says
			look = &g.State().Entities[id].Look
		}
		figure, err := newFigure(g.Fittings(id), look, &s.physique)
		figure.livery = liveryOf(g, id)
		s.figures, s.fault = append(s.figures, figure), cmp.Or(s.fault, err)
	}
	for i := 0; i < len(state.Players) && s.fault == nil; i++ {
		s.heroes = append(s.heroes, hero{figure: &s.figures[i]})
	}
	return s
}

// Show goes on with another game of the same level, keeping the models and the camera's turn.
func (s *Scene) Show(g *game.Game, state *game.State) {
	s.game, s.reel, s.flocks.ticks = g, reel{moment: math.MaxInt32}, 0
	s.Tick(state)
}

// Tick takes the state that a tick has left.
func (s *Scene) Tick(state *game.State) {
	cut := s.reel.follow(state, s.game.Seat(), &s.Taste)
	s.state = state
	s.weather.follow(state.Weather, cut)
	s.before, s.after = s.after, s.before[:0]
	for i := range state.Entities {
		s.after = append(s.after, state.Entities[i].Pose)
	}
	if cut {
		s.before = append(s.before[:0], s.after...)
	}
	if len(state.Players) > 0 {
		if s.eye.follow(s.own(), s.reel.step, cut); cut {
			s.orbit = orbit{}
		}
	} else {
		s.Overview.follow(s.game, state, cut)
	}
	for i := range s.heroes {
		s.heroes[i].posed(s.seconds(0))
		s.heroes[i].follow(s, &state.Players[i], cut)
	}
	s.mime()
	s.particles.tick(s, cut)
	if s.fluids != nil {
		s.fluids.tick(s, cut)
	}
	s.jolt.tick(s, cut)
	s.gun.tick(s, cut)
	s.thread.follow(state, cut)
}

// Build makes the meshes that the first frame would, and tells how far it has come, up to 1.
func (s *Scene) Build(progress func(float32)) {
	for id := range s.figures {
		if look := s.state.Entities[id].Look; look.Model != "" {
			s.models.dress(&s.figures[id], look)
		}
		progress(float32(id+1) / float32(len(s.figures)))
	}
}

func (s *Scene) seconds(share float32) float64 {
	return (s.reel.moment + 1 - float64(s.reel.step)*float64(1-share)) * game.TickSeconds
}

// Orbits tells whether the camera follows the player from behind.
func (s *Scene) Orbits() bool {
	return s.game.Level().Camera.Orbits() && len(s.state.Players) > 0
}

// Magnification is how far the zoom narrows the view. An orbit comes closer instead.
func (s *Scene) Magnification() float32 {
	if s.Orbits() && s.Flight == nil {
		return 1
	}
	return s.Zoom
}

// Level is the one that it shows.
func (s *Scene) Level() *game.Level { return s.game.Level() }

// State is the one that it shows.
func (s *Scene) State() *game.State { return s.state }

// Seat is that of the player whom it is shown to.
func (s *Scene) Seat() int { return s.game.Seat() }

// own is that player, in a level that has any.
func (s *Scene) own() *game.Player { return &s.state.Players[s.Seat()] }

// Crown is just over a player's head, a share of the way through the last tick.
func (s *Scene) Crown(player int, share float32) game.Vec3 {
	id := s.state.Players[player].Entity
	return physics.Between(s.before[id], s.after[id], share).Position.Add(vec3{0, s.state.Entities[id].Look.Size[1] + 0.1, 0})
}

// live is false for a film, which has no physics and no events.
func (s *Scene) live() bool { return s.state == s.game.State() }

// events are those of the last tick.
func (s *Scene) events() []game.Event {
	if !s.live() {
		return nil
	}
	return s.game.Events()
}

// Aim is the own player's, as of the last tick.
func (s *Scene) Aim() game.Aim {
	return s.reel.aimNow
}
