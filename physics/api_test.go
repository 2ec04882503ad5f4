package physics_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"tumbler/physics"
)

func TestBadValuesAreNamedAndChangeNothing(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	build := func() (scene, physics.Body, physics.Joint, *physics.Character) {
		s := withFloor(t)
		crate := s.add(cube, physics.BodyDef{Mass: 10, Position: vec3{0, 2, 0}, Spin: vec3{1, 2, 3}})
		return s, crate, s.join(physics.JointDef{Kind: physics.Rope, A: crate, At: vec3{1, 3, 0}, End: vec3{0, 2, 0}}), s.character(vec3{5, 0, 0})
	}
	s, crate, rope, walker := build()
	box := s.shape(cube)
	shape := func(def physics.ShapeDef) error { _, err := s.CreateShape(def); return err }
	body := func(def physics.BodyDef) error { _, err := s.CreateBody(def); return err }
	joint := func(def physics.JointDef) error { def.A = crate; _, err := s.CreateJoint(def); return err }
	character := func(def physics.CharacterDef) error { _, err := s.CreateCharacter(def); return err }
	world := func(def physics.WorldDef) error { _, err := physics.NewWorld(def); return err }
	_, badRay := s.CastRay(physics.Ray{From: vec3{nan}}, physics.Filter{})
	for want, err := range map[string]error{
		"size is 0":            shape(physics.Box{Size: vec3{1, 0, 1}}),
		"radius is -1":         shape(physics.Sphere{Radius: -1}),
		"with both caps) is 1": shape(physics.Capsule{Radius: 1, Height: 1}),
		"one plane":            shape(physics.Hull{Points: sheet(1).Points}),
		"index is 9":           shape(physics.Mesh{Points: sheet(1).Points, Triangles: [][3]int32{{0, 1, 9}}}),
		"whole number of rows": shape(physics.HeightField{Heights: make([]float32, 7), Columns: 2, Spacing: 1}),
		"children is 0":        shape(physics.Compound{}),
		"definition is nil":    shape(nil),
		"mass is -1":           body(physics.BodyDef{Shape: box, Mass: -1}),
		"position is inf":      body(physics.BodyDef{Shape: box, Position: vec3{inf}}),
		"bounce is 2":          body(physics.BodyDef{Shape: box, Material: &physics.Material{Bounce: 2}}),
		"must be static":       body(physics.BodyDef{Shape: s.shape(sheet(1)), Mass: 1}),
		"axis is zero":         joint(physics.JointDef{Kind: physics.Hinge}),
		"high limit is 0":      joint(physics.JointDef{Kind: physics.Slider, Axis: vec3{1}, Limits: physics.Limits{On: true, Low: 1}}),
		"takes no motor":       joint(physics.JointDef{Kind: physics.Ball, Motor: physics.Motor{Force: 1}}),
		"two different bodies": joint(physics.JointDef{Kind: physics.Ball, B: crate}),
		"torque is nan":        s.AddForce(crate, vec3{100}, vec3{nan}),
		"impulse is inf":       s.AddImpulse(crate, vec3{inf}, vec3{}),
		"spin is nan":          s.SetVelocity(crate, vec3{5}, vec3{nan}),
		"velocity is nan":      s.SetBodyState(crate, physics.BodyState{Pose: physics.Pose{Position: vec3{9}}, Velocity: vec3{nan}}),
		"force is -1":          s.SetMotor(rope, physics.Motor{Speed: 1, Force: -1}),
		"from is nan":          badRay,
		"room for only 0":      s.CastRays(make([]physics.Ray, 1), physics.Filter{}, nil),
		"walks at [NaN":        walker.Move(physics.Intent{Walk: vec3{nan}}),
		"not finite":           walker.SetState(physics.CharacterState{Press: inf}),
		"JumpHeight is -1":     character(physics.CharacterDef{Build: physics.Build{JumpHeight: -1}}),
		"radius is -0.5":       character(physics.CharacterDef{Build: physics.Build{Radius: -0.5}}),
		"gravity is nan":       world(physics.WorldDef{Gravity: &vec3{nan}}),
		"substeps is -2":       world(physics.WorldDef{Substeps: -2}),
	} {
		if !errors.Is(err, physics.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an ErrInvalid with %q", err, want)
		}
	}

	untouched, twin, _, _ := build()
	s.run(120)
	untouched.run(120)
	if s.read(crate) != untouched.read(twin) {
		t.Errorf("the crate is at %v, and would have been at %v", s.read(crate).Position, untouched.read(twin).Position)
	}
}

func TestStaleHandlesAreErrors(t *testing.T) {
	s := withFloor(t)
	a, b := s.crate(vec3{0, 0.5, 0}), s.crate(vec3{1.2, 0.5, 0})
	joint := s.join(physics.JointDef{Kind: physics.Fixed, A: a, B: b})
	walker := s.character(vec3{5, 0, 0})
	s.must(s.DestroyBody(a))
	s.must(s.DestroyBody(walker.Body()))
	if reused := s.crate(vec3{9, 0.5, 0}); reused.Index() > walker.Body().Index() {
		t.Errorf("the freed slots were not used again")
	}
	_, readJoint := s.Joint(joint)
	errs := []error{s.DestroyBody(a), s.DestroyJoint(joint), readJoint, s.DestroyShape(0), walker.Move(physics.Intent{}), walker.Destroy()}
	s.run(1)
	s.Close()
	_, step := s.Step()
	for i, err := range append(errs, step, s.DestroyBody(b)) {
		if !errors.Is(err, physics.ErrStale) {
			t.Errorf("call %d gave %v", i, err)
		}
	}
}

func TestMassProperties(t *testing.T) {
	s := weightless(t)
	inertia := func(def physics.ShapeDef) vec3 { return s.read(s.add(def, physics.BodyDef{Mass: 12})).Inertia.Diag() }
	brick := vec3{1, 2, 3}
	s.nearPoint("a hull's inertia", inertia(physics.Hull{Points: corners(brick)}), vec3{13, 10, 5}, 1e-3)
	s.nearPoint("that of a capsule with no tube", inertia(physics.Capsule{Radius: 1, Height: 2}), vec3{4.8, 4.8, 4.8}, 1e-3)
	s.near("a thin capsule's, as a rod's", inertia(physics.Capsule{Radius: 0.002, Height: 4})[0], 16, 0.05)
	half := s.shape(physics.Box{Size: vec3{1, 1, 3}})
	halves := physics.Compound{Children: []physics.Child{{Shape: half}, {Shape: half, Pose: physics.Pose{Position: vec3{0, 1, 0}}}}}
	s.nearPoint("a compound's", inertia(halves), vec3{13, 10, 5}, 1e-3)

	pyramid := s.read(s.add(physics.Hull{Points: append(sheet(1).Points, vec3{0, 4, 0})}, physics.BodyDef{Mass: 1, Position: vec3{5, 0, 0}}))
	s.nearPoint("a pyramid's centre, a quarter of the way up", pyramid.Centre, vec3{5, 1, 0}, 1e-4)
	s.nearPoint("its origin", pyramid.Position, vec3{5, 0, 0}, 1e-5)
}

func TestForcesLastOneTickAndImpulsesActAtOnce(t *testing.T) {
	s := weightless(t)
	crate := s.crate(vec3{})
	s.must(s.AddForce(crate, vec3{600, 0, 0}, vec3{}))
	s.run(2)
	s.near("F t / m", s.read(crate).Velocity[0], 1, 1e-5)
	s.must(s.AddImpulseAt(crate, vec3{0, 0, 10}, s.read(crate).Centre.Add(vec3{0.5, 0, 0})))
	s.nearPoint("r x J / I", s.read(crate).Spin, vec3{0, -0.5 * 10 / (10.0 / 6), 0}, 1e-4)
}

func TestLayers(t *testing.T) {
	const grate, person = 2, 4
	s := newScene(t, physics.WorldDef{})
	bars := s.add(physics.Box{Size: vec3{9, 1, 9}}, physics.BodyDef{Position: vec3{0, -0.5, 0}, Layer: grate})
	held := s.crate(vec3{0, 0.5, 0})
	passing := s.add(cube, physics.BodyDef{Mass: 1, Position: vec3{2, 0.5, 0}, Ignore: grate})
	ghost, err := s.CreateCharacter(physics.CharacterDef{Position: vec3{-2, 0, 0}, Layer: person, Ignore: grate})
	s.must(err)
	s.run(60)
	s.near("the crate on the grate", s.read(held).Position[1], 0.5, 0.001)
	s.near("the one that ignores it", s.read(passing).Velocity[1], -physics.Gravity, 0.001)
	s.near("the character that does", ghost.State().Position[1], -physics.Gravity/2, 0.001)
	for filter, want := range map[physics.Filter]physics.Body{{}: bars, {Ignore: grate}: 0, {Skip: [2]physics.Body{bars}}: 0} {
		if hit, _ := s.CastRay(physics.Ray{From: vec3{4, 1, 4}, Motion: vec3{0, -3, 0}}, filter); hit.Body != want {
			t.Errorf("with %+v the ray hit %v, not %v", filter, hit.Body, want)
		}
	}
}

func TestAContactEventHasItsPointNormalAndImpulse(t *testing.T) {
	s := weightless(t)
	wall := s.add(cube, physics.BodyDef{Position: vec3{3, 0, 0}})
	ball := s.add(physics.Sphere{Radius: 0.1}, physics.BodyDef{Mass: 2, Position: vec3{0, 0.2, 0}, Velocity: vec3{5, 0, 0}, Material: &physics.Material{Bounce: 0.5}})
	events := s.run(60)
	if len(events) != 1 || events[0].Kind != physics.Contact || events[0].A != ball || events[0].B != wall {
		t.Fatalf("the events were %+v", events)
	}
	s.nearPoint("the point", events[0].Point, vec3{2.5, 0.2, 0}, 1e-3)
	s.nearPoint("the normal", events[0].Normal, vec3{-1, 0, 0}, 1e-3)
	s.near("m v (1 + e)", events[0].Impulse, 15, 0.01)
	s.near("the speed", events[0].Speed, 5, 0.01)
}

func TestRestingBodiesReportTheirWeightAndThenNothing(t *testing.T) {
	s := withFloor(t)
	crate := s.crate(vec3{0, 0.5, 0})
	s.run(30)
	touches, err := s.Touches(crate, nil)
	s.must(err)
	var weight float32
	for _, touch := range touches {
		weight += touch.Force * touch.Normal[1]
	}
	s.near("the weight", weight, 10*physics.Gravity, 0.1)
	if events := s.run(60); len(events) > 0 {
		t.Errorf("resting gave %+v", events)
	}
	if report, _ := s.Step(); len(report.Moves) > 0 || !s.read(crate).Asleep {
		t.Errorf("asleep, it still moved: %+v", report.Moves)
	}
}

func TestTriggerVisitsEndWithEitherSide(t *testing.T) {
	kinds := func(events []physics.Event) (kinds []physics.EventKind) {
		for _, e := range events {
			kinds = append(kinds, e.Kind)
		}
		return kinds
	}
	for name, end := range map[string]func(s scene, zone, crate physics.Body) error{
		"body destroyed":    func(s scene, _, crate physics.Body) error { return s.DestroyBody(crate) },
		"trigger destroyed": func(s scene, zone, _ physics.Body) error { return s.DestroyBody(zone) },
		"trigger moved": func(s scene, zone, _ physics.Body) error {
			return s.SetBodyState(zone, physics.BodyState{Pose: physics.Pose{Position: vec3{1.1, 0, 0}}})
		},
	} {
		s := weightless(t)
		crate := s.add(cube, physics.BodyDef{Mass: 1, Asleep: true})
		zone := s.add(cube, physics.BodyDef{Kind: physics.Trigger})
		events := s.run(90)
		s.must(end(s, zone, crate))
		if got := kinds(append(events, s.run(90)...)); !slices.Equal(got, []physics.EventKind{physics.Enter, physics.Exit}) {
			t.Errorf("%s: the events were %v", name, got)
		}
	}
}

func TestABreakIsReportedOnce(t *testing.T) {
	s := newScene(t, physics.WorldDef{})
	joint := s.join(physics.JointDef{Kind: physics.Ball, A: s.crate(vec3{}), BreakForce: 90})
	if events := s.run(30); len(events) != 1 || events[0].Kind != physics.Break || events[0].Joint != joint {
		t.Errorf("the events were %+v", events)
	}
}

func TestDebugLinesShowShapesContactsAndJoints(t *testing.T) {
	s := withFloor(t)
	s.add(cube, physics.BodyDef{Kind: physics.Trigger})
	s.add(cube, physics.BodyDef{Mass: 1, Position: vec3{5, 5, 0}, Asleep: true})
	s.join(physics.JointDef{Kind: physics.Rope, A: s.crate(vec3{0, 0.5, 0}), At: vec3{0, 3, 0}, End: vec3{0, 1, 0}, Slack: 1})
	s.run(5)
	lines, err := s.Lines(nil)
	s.must(err)
	counts := map[physics.LineKind]int{}
	for _, line := range lines {
		counts[line.Kind]++
	}
	for kind, want := range map[physics.LineKind]int{
		physics.StaticLine: 12, physics.TriggerLine: 12, physics.AsleepLine: 12, physics.AwakeLine: 12, physics.ContactLine: 4, physics.JointLine: 1,
	} {
		if counts[kind] != want {
			t.Errorf("there are %d lines of kind %d, not %d", counts[kind], kind, want)
		}
	}
}

// A heap sleeps in parts, and what rests on a part that goes must still fall.
func TestAGreatHeapFallsWhenUndermined(t *testing.T) {
	const side = 16
	s := newScene(t, physics.WorldDef{Bodies: 3 * side * side})
	table := s.add(physics.Box{Size: vec3{60, 1, 60}}, physics.BodyDef{Kind: physics.Kinematic, Position: vec3{0, -0.5, 0}})
	var crates []physics.Body
	for layer := range 3 {
		for i := range (side - layer) * (side - layer) {
			across := func(n int) float32 { return (float32(n) + float32(layer)/2) * 1.05 }
			crates = append(crates, s.crate(vec3{across(i % (side - layer)), 0.5 + float32(layer), across(i / (side - layer))}))
		}
	}
	s.run(60)
	if !s.read(crates[0]).Asleep {
		t.Fatal("the heap did not sleep")
	}
	s.must(s.SetVelocity(table, vec3{0, -0.5, 0}, vec3{}))
	s.run(120)
	s.near("the top crate", s.read(crates[len(crates)-1]).Position[1], 1.5, 0.05)
}

func TestThousandsOfBodiesInOnePlaceAreRefused(t *testing.T) {
	s := weightless(t)
	shape := s.shape(cube)
	for range 1500 {
		_, err := s.CreateBody(physics.BodyDef{Shape: shape, Mass: 1})
		s.must(err)
	}
	if _, err := s.Step(); !errors.Is(err, physics.ErrInvalid) {
		t.Errorf("got %v", err)
	}
}
