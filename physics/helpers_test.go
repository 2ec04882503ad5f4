package physics_test

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"tumbler/physics"
)

type vec3 = physics.Vec3

// tester is a *testing.T or a *rapid.T.
type tester interface {
	Helper()
	Cleanup(func())
	Fatal(...any)
	Errorf(string, ...any)
}

// scene is a world whose every failure ends the test.
type scene struct {
	*physics.World
	t tester
}

func newScene(t tester, def physics.WorldDef) scene {
	t.Helper()
	world, err := physics.NewWorld(def)
	s := scene{world, t}
	s.must(err)
	t.Cleanup(world.Close)
	return s
}

func weightless(t tester) scene { return newScene(t, physics.WorldDef{Gravity: &vec3{}}) }

func withFloor(t tester) scene {
	s := newScene(t, physics.WorldDef{})
	s.add(physics.Box{Size: vec3{200, 2, 200}}, physics.BodyDef{Position: vec3{0, -1, 0}})
	return s
}

func (s scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s scene) shape(def physics.ShapeDef) physics.Shape {
	s.t.Helper()
	shape, err := s.CreateShape(def)
	s.must(err)
	return shape
}

func (s scene) add(shape physics.ShapeDef, def physics.BodyDef) physics.Body {
	s.t.Helper()
	def.Shape = s.shape(shape)
	body, err := s.CreateBody(def)
	s.must(err)
	return body
}

func (s scene) crate(at vec3) physics.Body {
	s.t.Helper()
	return s.add(cube, physics.BodyDef{Mass: 10, Position: at})
}

func (s scene) join(def physics.JointDef) physics.Joint {
	s.t.Helper()
	joint, err := s.CreateJoint(def)
	s.must(err)
	return joint
}

func (s scene) character(at vec3) *physics.Character {
	s.t.Helper()
	c, err := s.CreateCharacter(physics.CharacterDef{Position: at})
	s.must(err)
	return c
}

func (s scene) read(body physics.Body) physics.BodyInfo {
	s.t.Helper()
	info, err := s.Body(body)
	s.must(err)
	return info
}

// run steps, and returns all the events.
func (s scene) run(ticks int) (events []physics.Event) {
	s.t.Helper()
	for range ticks {
		report, err := s.Step()
		s.must(err)
		events = append(events, report.Events...)
	}
	return events
}

func (s scene) near(what string, got, want, within float32) {
	s.t.Helper()
	if !(mgl32.Abs(got-want) <= within) {
		s.t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}

func (s scene) nearPoint(what string, got, want vec3, within float32) {
	s.t.Helper()
	if !(got.Sub(want).Len() <= within) {
		s.t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}

var cube = physics.Box{Size: vec3{1, 1, 1}}

func corners(size vec3) (points []vec3) {
	for i := range 8 {
		points = append(points, vec3{size[0] * (float32(i&1) - 0.5), size[1] * (float32(i>>1&1) - 0.5), size[2] * (float32(i>>2) - 0.5)})
	}
	return points
}

// sheet is a square of two triangles in the plane y = 0.
func sheet(half float32) physics.Mesh {
	return physics.Mesh{
		Points:    []vec3{{-half, 0, -half}, {half, 0, -half}, {half, 0, half}, {-half, 0, half}},
		Triangles: [][3]int32{{0, 2, 1}, {0, 3, 2}},
	}
}

// between draws evenly; rapid's own floats crowd towards zero.
func between(t *rapid.T, low, high float32) float32 {
	return low + (high-low)*float32(rapid.Uint64().Draw(t, "share")*0x9e3779b97f4a7c15>>40)/(1<<24)
}

func vectorWithin(t *rapid.T, most float32) vec3 {
	return vec3{between(t, -most, most), between(t, -most, most), between(t, -most, most)}
}

func anyRotation(t *rapid.T) physics.Quat {
	return mgl32.AnglesToQuat(between(t, 0, 2*math.Pi), between(t, 0, 2*math.Pi), between(t, 0, 2*math.Pi), mgl32.XYZ)
}

func anyConvex(t *rapid.T, smallest, largest float32) physics.ShapeDef {
	size := vec3{between(t, smallest, largest), between(t, smallest, largest), between(t, smallest, largest)}
	return rapid.SampledFrom([]physics.ShapeDef{
		physics.Box{Size: size},
		physics.Sphere{Radius: size[0] / 2},
		physics.Capsule{Radius: size[0] / 4, Height: size[0]/2 + size[1]/2},
		physics.Cylinder{Radius: size[0] / 2, Height: size[1]},
		physics.Hull{Points: corners(size)[1:]},
	}).Draw(t, "shape")
}

func (s scene) anySolid(t *rapid.T, smallest, largest float32) physics.ShapeDef {
	if rapid.IntRange(0, 5).Draw(t, "compound") < 5 {
		return anyConvex(t, smallest, largest)
	}
	var compound physics.Compound
	for range 2 {
		pose := physics.Pose{Position: vectorWithin(t, smallest/4), Rotation: anyRotation(t)}
		compound.Children = append(compound.Children, physics.Child{Shape: s.shape(anyConvex(t, smallest, largest)), Pose: pose})
	}
	return compound
}
