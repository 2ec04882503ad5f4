// Package view turns a game's state into a [gfx.Frame]. It draws appearances, and knows nothing
// of what an entity does.
package view

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

type vec3 = mgl32.Vec3

const (
	fieldOfView = 66  // degrees, from top to bottom
	insideHead  = 0.8 // metres from its eye within which the camera does not see its own player
)

// Scene shows one level, between its last two ticks.
type Scene struct {
	game      *game.Game
	weather   weather
	models    models
	figures   []figure // by entity
	heroes    []hero   // by player
	fault     error    // in loading the cast, which the first frame reports
	particles particles
	flare     flare
	prompt    takePrompt

	state         *game.State
	time          int
	before, after []physics.Pose
	eye           eye
	orbit         orbit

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
		look := &state.Entities[id].Look
		if int(id) < len(state.Players) { // whatever a film says
			look = &g.State().Entities[id].Look
		}
		figure, err := newFigure(g.Fittings(id), look)
		s.figures, s.fault = append(s.figures, figure), cmp.Or(s.fault, err)
	}
	for i := 0; i < len(state.Players) && s.fault == nil; i++ {
		s.heroes = append(s.heroes, hero{figure: &s.figures[i]})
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
		if s.eye.follow(&state.Players[0], cut); cut {
			s.orbit = orbit{}
		}
	} else {
		s.Overview.follow(s.game, state, cut)
	}
	for i := range s.heroes {
		s.heroes[i].posed(s.seconds(0))
		s.heroes[i].follow(s, &state.Players[i], cut)
	}
	s.particles.tick(s, cut)
}

func (s *Scene) seconds(share float32) float64 {
	return (float64(s.time) + float64(share)) * game.TickSeconds
}

// Orbits tells whether the camera follows the player from behind.
func (s *Scene) Orbits() bool {
	return s.game.Level().Camera.Kind == "orbit" && len(s.state.Players) > 0
}

// Magnification is how far the zoom narrows the view. An orbit comes closer instead.
func (s *Scene) Magnification() float32 {
	if s.Orbits() && s.Flight == nil {
		return 1
	}
	return s.Zoom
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
	camera, err := s.camera(share, aim)
	if err = cmp.Or(s.fault, err); err != nil {
		return err
	}
	f.Clear()
	f.Camera, f.Seconds = camera, float32(s.seconds(share))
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

	for id := range game.EntityID(len(s.figures)) {
		s.addEntity(f, id, share, self, focus)
	}
	s.particles.show(&f.Sprites, share)
	if err := s.flare.dim(f, s); err != nil {
		return err
	}
	return s.addLines(f)
}

func (s *Scene) addEntity(f *gfx.Frame, id game.EntityID, share float32, self, focus game.EntityID) {
	look, figure := &s.state.Entities[id].Look, &s.figures[id]
	if look.Model == "" && figure.Light == nil {
		return
	}
	pose, root := s.place(id, share)
	if root == game.Nothing {
		return
	}
	if figure.Light != nil {
		f.Lamps = append(f.Lamps, figure.lamp(pose.Apply(figure.source), look.Glow))
	}
	if look.Model == "" {
		return
	}
	in := gfx.Instance{Position: pose.Position, Rotation: pose.Rotation, Glow: look.Glow, Outlined: id == focus, Unseen: root == self}
	if figure.Model != nil {
		in.Position, in.Scale = pose.Apply(figure.Offset), vec3{1, 1, 1}.Mul(figure.Scale)
		if len(figure.Model.Bones) > 0 {
			in.Bones = figure.posed(s.seconds(share)).Bones()
		}
	}
	if s.game.Moves(id) || look.Model == playerLook {
		in.Rim = 1
	}
	s.models.dress(figure, *look)
	for _, in.Mesh = range figure.meshes {
		f.Instances = append(f.Instances, in)
	}
}

// addThrowArc shows where a throw that is being held would go.
func (s *Scene) addThrowArc(f *gfx.Frame, p *game.Player) {
	const shownAfter, beads, spacing = 8, 24, 0.06 // ticks, count, seconds
	if p.Grip.WindUp < shownAfter {
		return
	}
	from, velocity := s.state.Entities[p.Grip.Held].Position, s.game.ThrowVelocity(0)
	bead := s.models.build(design{look: game.Appearance{Model: "bead", Size: vec3{0.06, 0.06, 0.06}}})[0]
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
