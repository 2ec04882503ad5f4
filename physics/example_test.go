package physics_test

import (
	"fmt"

	"tumbler/physics"
)

// The examples leave out the handling of errors, which only bad values and stale handles cause.

// A crate falls on a floor.
func Example() {
	world, _ := physics.NewWorld(physics.WorldDef{})
	defer world.Close()
	slab, _ := world.CreateShape(physics.Box{Size: physics.Vec3{20, 1, 20}})
	cube, _ := world.CreateShape(physics.Box{Size: physics.Vec3{1, 1, 1}})
	_, _ = world.CreateBody(physics.BodyDef{Shape: slab, Position: physics.Vec3{0, -0.5, 0}})
	_, _ = world.CreateBody(physics.BodyDef{Shape: cube, Mass: 10, Position: physics.Vec3{0, 5.5, 0}})

	for range 180 {
		report, _ := world.Step()
		for _, event := range report.Events {
			fmt.Printf("it lands at %.0f m/s\n", event.Speed)
		}
		for _, move := range report.Moves {
			if move.Asleep {
				fmt.Printf("it sleeps at y = %.2f\n", move.Position.Y())
			}
		}
	}
	// Output:
	// it lands at 10 m/s
	// it sleeps at y = 0.50
}

// A motor opens a door as far as its limit.
func ExampleWorld_CreateJoint() {
	world, _ := physics.NewWorld(physics.WorldDef{})
	defer world.Close()
	leaf, _ := world.CreateShape(physics.Box{Size: physics.Vec3{1, 2, 0.1}})
	door, _ := world.CreateBody(physics.BodyDef{Shape: leaf, Mass: 20, Position: physics.Vec3{0.5, 1, 0}})
	hinge, _ := world.CreateJoint(physics.JointDef{
		Kind: physics.Hinge, A: door, At: physics.Vec3{0, 1, 0}, Axis: physics.Vec3{0, 1, 0},
		Limits: physics.Limits{On: true, High: 1.5}, Motor: physics.Motor{Speed: 2, Force: 100},
	})
	for range 120 {
		_, _ = world.Step()
	}
	state, _ := world.Joint(hinge)
	fmt.Printf("open by %.2f radians, carrying %.0f N\n", state.Position, state.Force)
	// Output: open by 1.50 radians, carrying 196 N
}

// A character walks up a step and into a trigger.
func ExampleCharacter() {
	world, _ := physics.NewWorld(physics.WorldDef{})
	defer world.Close()
	slab, _ := world.CreateShape(physics.Box{Size: physics.Vec3{8, 1, 8}})
	_, _ = world.CreateBody(physics.BodyDef{Shape: slab, Position: physics.Vec3{0, -0.5, 0}})
	_, _ = world.CreateBody(physics.BodyDef{Shape: slab, Position: physics.Vec3{6, -0.2, 0}})
	_, _ = world.CreateBody(physics.BodyDef{Shape: slab, Position: physics.Vec3{9, 1, 0}, Kind: physics.Trigger})
	walker, _ := world.CreateCharacter(physics.CharacterDef{})

	for range 100 {
		_ = walker.Move(physics.Intent{Walk: physics.Vec3{4, 0, 0}})
		report, _ := world.Step()
		for _, event := range report.Events {
			if event.Kind == physics.Enter && event.B == walker.Body() {
				fmt.Printf("it arrives at a height of %.2f\n", walker.State().Position.Y())
			}
		}
	}
	// Output: it arrives at a height of 0.30
}

// Many rays cost one call.
func ExampleWorld_CastRays() {
	world, _ := physics.NewWorld(physics.WorldDef{})
	defer world.Close()
	ball, _ := world.CreateShape(physics.Sphere{Radius: 1})
	_, _ = world.CreateBody(physics.BodyDef{Shape: ball})

	down := physics.Vec3{0, -10, 0}
	rays := []physics.Ray{{From: physics.Vec3{0.6, 5, 0}, Motion: down}, {From: physics.Vec3{2, 5, 0}, Motion: down}}
	hits := make([]physics.Hit, len(rays))
	_ = world.CastRays(rays, physics.Filter{}, hits)
	fmt.Printf("%.1f, and a miss: %t\n", hits[0].Point, hits[1].Body == 0)
	// Output: [0.6 0.8 0.0], and a miss: true
}
