package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/physics"
)

// figure is all that the scene keeps for one entity.
type figure struct {
	game.Fittings
	source  vec3 // of its light or its particles, in its own frame
	always  bool // its light is on whether it glows or not
	burns   bool // and flickers
	jetting bool // its emitter is on whether it glows or not, and points as it does

	look   game.Appearance // that the meshes were made for
	livery game.Colour     // that tells a friend from the others
	meshes []*mesh.Mesh

	actor   *mesh.Actor // nil if it has no bones
	seconds float64     // that the actor has come to
	mimes   bool        // it plays the clip that its text names
}

func (f *figure) start() {
	if f.Model != nil && len(f.Model.Nodes) > 0 {
		f.actor = mesh.NewActor(f.Model)
		f.actor.Play(f.Clip, mesh.Loop, 1, 0)
	}
}

// posed is its actor at a time of the scene.
func (f *figure) posed(seconds float64) *mesh.Actor {
	if f.actor != nil && seconds != f.seconds && (f.Clip != nil || f.mimes || f.look.Model == playerLook) {
		f.actor.Advance(float32(seconds - f.seconds))
	}
	f.seconds = seconds
	return f.actor
}

// place is where an entity is drawn, a share of the way through the last tick. It also gives what
// that is fixed to in the end, which may be itself, or nothing if any link of the chain has gone.
func (s *Scene) place(id game.EntityID, share float32) (pose physics.Pose, root game.EntityID) {
	e := &s.state.Entities[id]
	if e.Gone {
		return pose, game.Nothing
	}
	pose = physics.Between(s.before[id], s.after[id], share)
	if int(id) < len(s.heroes) { // players are the first entities
		pose.Rotation = s.heroes[id].rotation(share)
	}
	if e.Look.Turning != 0 {
		degrees := float32(math.Mod(float64(e.Look.Turning)*s.secondsTurned(id, share), 360))
		pose.Rotation = pose.Rotation.Mul(mgl32.QuatRotate(mgl32.DegToRad(degrees), vec3{0, 0, 1}))
	}
	if e.Look.Model == pendulumLook {
		pose = physics.Within(pose, swung(e.Look.Size[1], s.seconds(share)))
	}
	if s.figures[id].Wind == "points" {
		pose.Rotation = s.weather.vane(pose.Position, share)
	}
	mount := s.figures[id].Mount
	if mount == nil || int(mount.On) >= len(s.figures) {
		return pose, id
	}
	frame, root := s.place(mount.On, share)
	if host := &s.figures[mount.On]; mount.Node >= 0 && host.actor != nil {
		node := host.posed(s.seconds(share)).Node(mount.Node)
		frame = physics.Within(frame, physics.Pose{Position: node.Origin().Mul(host.Scale).Add(host.Offset), Rotation: node.Rotation()})
	}
	return physics.Within(frame, pose), root
}

// secondsTurned is for how long an entity has spun at its usual rate.
func (s *Scene) secondsTurned(id game.EntityID, share float32) float64 {
	const usualWind = 5 // metres a second
	if s.figures[id].Wind == "spins" {
		return s.weather.at(share).Drift / usualWind
	}
	return s.seconds(share)
}
