package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// addLanding lays a blot on whatever is straight under an orbited hero, and rings it during a jump.
// A low sun's shadow falls too far away to tell where that will end.
func (s *Scene) addLanding(f *gfx.Frame, share float32) {
	const deepest, hover, ringedFrom = 14, 0.035, 0.2 // metres
	if !s.Orbits() || s.physique.Animal || !s.live() || s.reel.on || s.own().Swimming {
		return
	}
	id := s.own().Entity
	feet := physics.Between(s.before[id], s.after[id], share).Position
	floor, found := s.game.Floor(feet.Add(vec3{0, 0.5, 0}), deepest)
	if !found {
		return
	}
	in := gfx.Instance{Position: floor.Point.Add(floor.Normal.Mul(hover)), Rotation: mgl32.QuatBetweenVectors(vec3{0, 1, 0}, floor.Normal)}
	add := func(model string, across, clearness float32) {
		in.Mesh, in.Clearness = s.models.prop(game.Appearance{Model: model, Size: vec3{across, hover, across}}), clearness
		f.Instances = append(f.Instances, in)
	}
	if add("blot", 0.75, 0.55); feet[1]-floor.Point[1] > ringedFrom {
		add("halo", 0.9, 0)
	}
}
