package physics_test

import (
	"testing"

	"tumbler/physics"
)

// A network client predicts its player with no step of the world.
func TestACharacterMovesAloneAsItDoesInAStep(t *testing.T) {
	walk := func(stepping bool) physics.CharacterState {
		s := withFloor(t)
		s.add(physics.Box{Size: vec3{2, 0.6, 9}}, physics.BodyDef{Position: vec3{3, 0, 0}})
		s.add(physics.Box{Size: vec3{1, 9, 30}}, physics.BodyDef{Position: vec3{8, 0, 0}})
		c := s.character(vec3{})
		for tick := range 200 {
			s.must(c.Move(physics.Intent{Walk: vec3{4, 0, 1}, Jump: tick == 50, Crouch: tick > 150}))
			if stepping {
				s.run(1)
			}
		}
		return c.State()
	}
	alone, stepped := walk(false), walk(true)
	if alone.Position != stepped.Position || alone.Position[0] < 7.19 {
		t.Errorf("alone it came to %v, and with steps to %v; the wall stops it at x = 7.2", alone.Position, stepped.Position)
	}
}

func TestOneCharacterCanStandOnAnother(t *testing.T) {
	s := withFloor(t)
	below, above := s.character(vec3{}), s.character(vec3{0, 2, 0})
	s.run(60)
	s.nearPoint("the upper one", above.State().Position, vec3{0, 1.8, 0}, 0.003)
	s.nearPoint("the lower one", below.State().Position, vec3{}, 0.003)
	s.must(below.Destroy())
	s.run(60)
	s.nearPoint("the upper one, left alone", above.State().Position, vec3{}, 0.003)
}

func TestALandingGivesItsMomentumToTheGround(t *testing.T) {
	s := weightless(t)
	raft := s.add(physics.Box{Size: vec3{4, 1, 4}}, physics.BodyDef{Mass: 140, Position: vec3{0, -0.5, 0}})
	c := s.character(vec3{0, 1, 0})
	s.must(c.SetState(physics.CharacterState{Position: vec3{0, 1, 0}, Drift: vec3{0, -3, 0}}))
	s.run(60)
	s.near("70 x 3 / (70 + 140)", s.read(raft).Velocity[1], -1, 0.01)
}

func TestThereIsNoJumpingOffACrateInMidAir(t *testing.T) {
	s := newScene(t, physics.WorldDef{})
	s.crate(vec3{0, -0.5, 0})
	c := s.character(vec3{})
	for tick := range 60 {
		s.run(1)
		s.must(c.Move(physics.Intent{Jump: tick%2 == 0}))
		if c.State().Position[1] > 0.01 {
			t.Fatalf("it rose to %v", c.State().Position)
		}
	}
}
