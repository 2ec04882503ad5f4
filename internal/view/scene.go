// Package view turns a game's state into a [gfx.Frame]. It draws appearances, and knows nothing
// of what an entity does.
package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

type vec3 = mgl32.Vec3

const (
	fieldOfView = 66  // degrees, from top to bottom
	insideHead  = 1.2 // metres from its eye within which the camera does not see its own player
)

// Scene shows one level, between its last two ticks.
type Scene struct {
	game      *game.Game
	weather   weather
	models    models
	fittings  []fittings // by entity
	particles particles
	flare     flare
	prompt    takePrompt

	state         *game.State
	time          int
	before, after []physics.Pose
	eye           eye

	Overview Overview // the camera of a level with no player
	Flight   *Flight  // takes the place of any other camera, unless nil
	Zoom     float32  // how many times larger things look

	ShowLines bool
	lines     []physics.Line
}

// NewScene starts from a state of the game's level, which is usually the game's own.
func NewScene(g *game.Game, state *game.State) *Scene {
	s := &Scene{game: g, state: state, weather: weatherOf(g.Level()), models: newModels(g.Outlines()), Zoom: 1}
	for id := range game.EntityID(len(state.Entities)) {
		s.fittings = append(s.fittings, fittingsOf(g, id, &state.Entities[id].Look))
	}
	s.particles = newParticles(s)
	s.Show(g, state)
	return s
}

// Show goes on with another game of the same level, keeping the models and the camera's turn.
func (s *Scene) Show(g *game.Game, state *game.State) {
	s.game, s.time = g, math.MaxInt
	s.Tick(state)
}

// Tick takes the state that a tick has left.
func (s *Scene) Tick(state *game.State) {
	cut := state.Time != s.time+1
	s.state, s.time = state, state.Time
	s.before, s.after = s.after, s.before[:0]
	for i := range state.Entities {
		s.after = append(s.after, state.Entities[i].Pose)
	}
	if cut {
		s.before = append(s.before[:0], s.after...)
	}
	if len(state.Players) > 0 {
		s.eye.follow(&state.Players[0], cut)
	} else {
		s.Overview.follow(s.game, state, cut)
	}
	s.particles.tick(s, cut)
}

// live is false for a film, which has no physics and no events.
func (s *Scene) live() bool { return s.state == s.game.State() }

// Aim is the first player's, as of the last tick.
func (s *Scene) Aim() game.Aim {
	if len(s.state.Players) == 0 {
		return game.Aim{}
	}
	return s.state.Players[0].Aim
}

// Compose replaces the frame with the scene as it is a share of the way through the last tick.
// The aim may be newer than that, so that looking around never waits for a tick.
func (s *Scene) Compose(f *gfx.Frame, share float32, aim game.Aim) error {
	seconds := (float64(s.time) + float64(share)) * game.TickSeconds
	f.Clear()
	f.Camera, f.Seconds = s.camera(share, aim), float32(seconds)
	f.Sun, f.Sky, f.Wind, f.Effects = s.weather.sun, s.weather.sky, s.weather.wind, s.weather.effects
	self, focus := game.Nothing, game.Nothing
	if len(s.state.Players) > 0 {
		p := &s.state.Players[0]
		if p.Refusal == 0 {
			focus = p.Focus
		}
		if f.Camera.Eye.Sub(s.eye.at(share)).Len() < insideHead {
			self = p.Entity
		}
		s.addThrowArc(f, p)
	}

	for id := range game.EntityID(len(s.state.Entities)) {
		e, fitted := &s.state.Entities[id], &s.fittings[id]
		if e.Gone || e.Look.Model == "" && fitted.Light == nil {
			continue
		}
		pose := physics.Between(s.before[id], s.after[id], share)
		if e.Look.Turning != 0 {
			degrees := float32(math.Mod(float64(e.Look.Turning)*seconds, 360))
			pose.Rotation = pose.Rotation.Mul(mgl32.QuatRotate(mgl32.DegToRad(degrees), vec3{0, 0, 1}))
		}
		if fitted.Light != nil {
			f.Lamps = append(f.Lamps, fitted.lamp(pose.Apply(fitted.offset), e.Look.Glow))
		}
		if e.Look.Model == "" {
			continue
		}
		in := gfx.Instance{
			Mesh: s.models.of(id, e.Look, fitted.Material), Position: pose.Position, Rotation: pose.Rotation,
			Glow: e.Look.Glow, Outlined: id == focus, Unseen: id == self,
		}
		if s.game.Moves(id) {
			in.Rim = 1
		}
		f.Instances = append(f.Instances, in)
	}
	s.particles.show(&f.Sprites, share)
	if err := s.flare.dim(f, s); err != nil {
		return err
	}
	return s.addLines(f)
}

// addThrowArc shows where a throw that is being held would go.
func (s *Scene) addThrowArc(f *gfx.Frame, p *game.Player) {
	const shownAfter, beads, spacing = 8, 24, 0.06 // ticks, count, seconds
	if p.Grip.WindUp < shownAfter {
		return
	}
	from, velocity := s.state.Entities[p.Grip.Held].Position, s.game.ThrowVelocity(0)
	bead := s.models.build(design{look: game.Appearance{Model: "bead", Size: vec3{0.06, 0.06, 0.06}}})
	for i := range beads {
		t := spacing * float32(i+1)
		at := from.Add(velocity.Mul(t)).Add(s.game.Gravity().Mul(t * t / 2))
		f.Instances = append(f.Instances, gfx.Instance{Mesh: bead, Position: at, Rotation: mgl32.QuatIdent()})
	}
}

func (s *Scene) addLines(f *gfx.Frame) (err error) {
	if !s.ShowLines || !s.live() {
		return nil
	}
	s.lines, err = s.game.Lines(s.lines)
	// The player's own capsule would be a cage round the camera.
	const girth = 0.32 // metres
	own := func(point vec3) bool {
		return s.Flight == nil && len(s.state.Players) > 0 && physics.Flat(point.Sub(s.state.Players[0].Position)).Len() < girth
	}
	for _, line := range s.lines {
		if own(line.From) && own(line.To) {
			continue
		}
		f.Lines = append(f.Lines, gfx.Line{From: line.From, To: line.To, Colour: lineColour(line.Kind)})
	}
	return err
}
