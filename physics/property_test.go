package physics_test

import (
	"testing"

	"pgregory.net/rapid"

	"tumbler/internal/seeded"
	"tumbler/physics"
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }

func TestNothingTunnels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := weightless(t)
		frame := physics.Pose{Position: vectorWithin(t, 20), Rotation: anyRotation(t)}
		wall := rapid.SampledFrom([]physics.ShapeDef{sheet(150), physics.Box{Size: vec3{300, 0.02, 300}}}).Draw(t, "wall")
		s.add(wall, physics.BodyDef{Position: frame.Position, Rotation: frame.Rotation})
		speed := between(t, 3, 300)
		body := s.add(s.anySolid(t, 0.03, 1), physics.BodyDef{
			Mass: 1, Position: frame.Apply(vec3{0, between(t, 1, 3), 0}), Rotation: anyRotation(t),
			Velocity: frame.Rotation.Rotate(vec3{between(t, -speed, speed), -speed, 0}), Spin: vectorWithin(t, 50),
			Material: &physics.Material{Friction: between(t, 0, 1), Bounce: between(t, 0, 1)},
		})
		for tick := range 12 {
			s.run(1)
			if at := frame.Local(s.read(body).Centre); at[1] < 0 {
				t.Fatalf("at tick %d the body is %v m through the wall", tick+1, -at[1])
			}
		}
	})
}

func TestNoTwoBodiesPassThroughEachOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := weightless(t)
		plate := s.add(physics.Box{Size: vec3{0.02, 60, 60}}, physics.BodyDef{Mass: between(t, 1, 50), Velocity: vec3{between(t, 0, 100), 0, 0}})
		shot := s.add(s.anySolid(t, 0.03, 1), physics.BodyDef{
			Mass: between(t, 1, 50), Position: vec3{between(t, 1, 3), 0, 0}, Rotation: anyRotation(t),
			Velocity: vec3{-between(t, 3, 200), 0, 0}, Spin: vectorWithin(t, 20), Material: &physics.Material{Bounce: between(t, 0, 1)},
		})
		for tick := range 12 {
			s.run(1)
			if at := s.read(plate).Local(s.read(shot).Centre); at[0] < 0 {
				t.Fatalf("at tick %d the shot is %v m through the plate", tick+1, -at[0])
			}
		}
	})
}

func TestABounceRisesByTheSquareOfItsShare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := withFloor(t)
		radius, fall, bounce := between(t, 0.01, 1), between(t, 0.5, 10), between(t, 0.5, 1)
		ball := s.add(physics.Sphere{Radius: radius}, physics.BodyDef{
			Mass: between(t, 0.01, 100), Position: vec3{0, radius + fall, 0}, Material: &physics.Material{Bounce: bounce},
		})
		for _, rising := range []bool{false, true} {
			for s.run(1); (s.read(ball).Velocity[1] > 0) == rising; {
				s.run(1)
			}
		}
		s.near("the rise over e^2 h", (s.read(ball).Position[1]-radius)/(bounce*bounce*fall), 1, 0.05)
	})
}

func TestAClosedSceneGainsNoEnergy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := withFloor(t)
		var previous physics.Body
		for i := range rapid.IntRange(1, 8).Draw(t, "bodies") {
			at := vec3{between(t, -0.4, 0.4), 1 + 1.8*float32(i), between(t, -0.4, 0.4)}
			body := s.add(s.anySolid(t, 0.3, 0.9), physics.BodyDef{
				Mass: between(t, 1, 20), Position: at, Rotation: anyRotation(t), Velocity: vectorWithin(t, 2), Spin: vectorWithin(t, 4),
				Material: &physics.Material{Friction: between(t, 0, 1), Bounce: between(t, 0, 0.9)},
			})
			kind := rapid.SampledFrom([]physics.JointKind{physics.Hinge, physics.Ball, physics.Rope}).Draw(t, "kind")
			if previous != 0 && rapid.IntRange(0, 3).Draw(t, "jointed") == 3 {
				s.join(physics.JointDef{Kind: kind, A: body, B: previous, At: at.Sub(vec3{0, 0.9, 0}), End: at, Axis: vec3{0, 0, 1}})
			}
			previous = body
		}
		start, err := s.Energy()
		s.must(err)
		for tick := range 240 {
			s.run(1)
			now, err := s.Energy()
			if s.must(err); now > start*1.001 {
				t.Fatalf("at tick %d the energy is %v J, up from %v", tick+1, now, start)
			}
		}
	})
}

func TestEveryShapeComesToRestOnEveryFloor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newScene(t, physics.WorldDef{})
		floor := rapid.SampledFrom([]physics.ShapeDef{
			sheet(40),
			physics.Box{Size: vec3{80, 0.002, 80}},
			physics.Hull{Points: append(sheet(40).Points, vec3{0, -9, 0})},
			physics.Cylinder{Radius: 40, Height: 0.002},
			physics.HeightField{Heights: make([]float32, 81*81), Columns: 81, Spacing: 0.7},
		}).Draw(t, "floor")
		s.add(floor, physics.BodyDef{})
		shape := s.anySolid(t, 0.1, 1.5)
		body := s.add(shape, physics.BodyDef{
			Mass: between(t, 0.1, 100), Position: vec3{between(t, -2, 2), 2, 0}, Rotation: anyRotation(t),
			Material: &physics.Material{Friction: 0.5, Rolling: 0.05},
		})
		for tick := 0; !s.read(body).Asleep; tick++ {
			if s.run(1); tick > 20*60 {
				t.Fatalf("it is still moving after 20 s: %+v", s.read(body))
			}
		}
		overlaps, err := s.FindOverlap(physics.Probe{Shape: s.shape(shape), Pose: s.read(body).Pose, Reach: 1}, physics.Filter{Skip: [2]physics.Body{body}}, nil)
		if s.must(err); len(overlaps) != 1 {
			t.Fatalf("it came to rest at %v, away from the floor", s.read(body).Position)
		}
		s.near("the gap", overlaps[0].Distance, 0, 0.005)
	})
}

func TestACharacterStaysOutOfTheScenery(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := withFloor(t)
		for range 14 {
			at := vec3{between(t, -4, 4), between(t, -0.5, 2), between(t, -4, 4)}
			s.add(s.anySolid(t, 0.2, 3), physics.BodyDef{Position: at, Rotation: anyRotation(t)})
		}
		c := s.character(vec3{0, 6, 0})
		for range 12 {
			intent := physics.Intent{Walk: physics.Limit(vectorWithin(t, 6).Sub(c.State().Position), 6), Crouch: rapid.Bool().Draw(t, "crouch")}
			intent.Jump = rapid.Bool().Draw(t, "jump")
			for range 30 {
				before := c.State().Position
				s.must(c.Move(intent))
				s.run(1)
				intent.Jump = false
				if moved := physics.Flat(c.State().Position.Sub(before)).Len(); moved > 0.25 {
					t.Fatalf("it leapt %v m in a tick", moved)
				}
			}
			probe := physics.Probe{
				Shape: s.shape(physics.Capsule{Radius: 0.3, Height: c.Height()}),
				Pose:  physics.Pose{Position: c.State().Position.Add(vec3{0, c.Height() / 2, 0})},
			}
			overlaps, err := s.FindOverlap(probe, physics.Filter{Skip: [2]physics.Body{c.Body()}}, nil)
			s.must(err)
			for _, o := range overlaps {
				s.near("the overlap", o.Distance, 0, 0.005)
			}
		}
	})
}
