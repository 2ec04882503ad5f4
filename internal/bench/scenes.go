// Package bench times the physics on six standard scenes. physics/native/scenes.h has the same
// scenes for the C and C++ programs that these are compared with.
package bench

import (
	"cmp"
	"fmt"
	"math"

	"tumbler/physics"
)

type vec3 = physics.Vec3

// Scene is a world to time, and the check that makes its time count.
type Scene struct {
	Name   string
	bodies int // dynamic
	warmUp int // ticks before the timing starts
	build  func(*stage)
	tick   func(*stage) // nil: a step
	check  func(*stage) error
}

// Scenes lists the standard scenes.
func Scenes() []Scene {
	return []Scene{
		{Name: "pile", bodies: 4000, build: pile, check: func(s *stage) error { return cmp.Or(noneLost(s, 0), awake(s, 0)) }},
		{Name: "pyramid", bodies: 1240, build: pyramid, check: topStays},
		{Name: "sleepers", bodies: 20100, warmUp: 200, build: sleepers, check: func(s *stage) error { return awake(s, 100) }},
		{Name: "chains", bodies: chainCount * chainLinks, build: chains, check: func(s *stage) error { return noneLost(s, 0) }},
		{Name: "terrain", bodies: 2000, build: terrain, check: func(s *stage) error { return noneLost(s, -hillHeight) }},
		{Name: "rays", bodies: 2000, warmUp: 300, build: terrain, tick: castRays, check: allHit},
	}
}

var cube = physics.Box{Size: vec3{1, 1, 1}}

func floor(s *stage) {
	s.add(physics.BodyDef{Shape: s.shape(physics.Box{Size: vec3{800, 2, 800}}), Position: vec3{0, -1, 0}})
}

func at(x, y, z float64) vec3 { return vec3{float32(x), float32(y), float32(z)} }

func pile(s *stage) {
	floor(s)
	shape := s.shape(cube)
	for i := range 4000 {
		y, x, z, odd := float64(i/400), float64(i/20%20), float64(i%20), float64(i/400%2)
		s.add(physics.BodyDef{Shape: shape, Mass: 1, Position: at((x-9.5)*1.2+odd*0.4, 1+y*1.5, (z-9.5)*1.2+odd*0.3)})
	}
}

func pyramid(s *stage) {
	floor(s)
	shape := s.shape(cube)
	for y := range 15 {
		side, middle := 15-y, float64(14-y)/2
		for i := range side * side {
			position := at((float64(i/side)-middle)*1.05, 0.5+float64(y), (float64(i%side)-middle)*1.05)
			s.add(physics.BodyDef{Shape: shape, Mass: 1, Position: position, NeverSleeps: true})
		}
	}
}

func sleepers(s *stage) {
	floor(s)
	shape, ball := s.shape(cube), s.shape(physics.Sphere{Radius: 0.5})
	for i := range 20000 {
		s.add(physics.BodyDef{Shape: shape, Mass: 1, Position: at(float64(i/100-100)*2, 0.5, float64(i%100)*2+10)})
	}
	for i := range 100 {
		s.add(physics.BodyDef{Shape: ball, Mass: 1, Position: at(float64(i-50)*2, 0.5, -10), Velocity: vec3{0, 0, -2}, NeverSleeps: true})
	}
}

const (
	chainCount, chainLinks = 100, 20
	linkLength             = 0.5
	chainHeight            = 12
)

func chains(s *stage) {
	floor(s)
	shape := s.shape(physics.Box{Size: vec3{linkLength, 0.1, 0.1}})
	for chain := range chainCount {
		var previous physics.Body
		for i := range chainLinks {
			pin := at(float64(i)*linkLength, chainHeight, float64(chain))
			link := s.add(physics.BodyDef{Shape: shape, Mass: 1, Position: pin.Add(vec3{linkLength / 2, 0, 0})})
			_, err := s.world.CreateJoint(physics.JointDef{Kind: physics.Hinge, A: link, B: previous, At: pin, Axis: vec3{0, 0, 1}})
			s.note(err)
			previous = link
		}
	}
	s.watch = measureGaps
}

func measureGaps(s *stage) {
	for chain := range chainCount {
		pin := at(0, chainHeight, float64(chain))
		for _, link := range s.states[1+chain*chainLinks:][:chainLinks] {
			s.gap = max(s.gap, link.Apply(vec3{-linkLength / 2, 0, 0}).Sub(pin).Len())
			pin = link.Apply(vec3{linkLength / 2, 0, 0})
		}
	}
}

const (
	terrainCells = 128
	hillHeight   = 2
)

// terrain is rolling hills whose rim rises, so that nothing rolls off.
func terrain(s *stage) {
	const side = terrainCells + 1
	var ground physics.Mesh
	for i := range int32(side * side) {
		x, z := float64(i%side-terrainCells/2), float64(i/side-terrainCells/2)
		rim := max(math.Abs(x)-54, math.Abs(z)-54, 0)
		ground.Points = append(ground.Points, at(x, hillHeight*math.Sin(x/5)*math.Cos(z/7)+rim*rim/8, z))
		if i%side < terrainCells && i/side < terrainCells {
			ground.Triangles = append(ground.Triangles, [3]int32{i, i + side, i + 1}, [3]int32{i + 1, i + side, i + side + 1})
		}
	}
	s.add(physics.BodyDef{Shape: s.shape(ground)})
	shapes := [...]physics.Shape{s.shape(cube), s.shape(physics.Sphere{Radius: 0.5}), s.shape(physics.Capsule{Radius: 0.3, Height: 1.4})}
	for i := range 2000 {
		s.add(physics.BodyDef{Shape: shapes[i%3], Mass: 1, Position: at(float64(i%50)*2-48.7, 5, float64(i/50)*2.5-48.4)})
	}
}

func castRays(s *stage) {
	if s.rays == nil {
		for i := range 10000 {
			s.rays = append(s.rays, physics.Ray{From: at(float64(i%100)-49.7, 30, float64(i/100)-49.6), Motion: vec3{0, -40, 0}})
		}
		s.hits = make([]physics.Hit, len(s.rays))
	}
	s.note(s.world.CastRays(s.rays, physics.Filter{}, s.hits))
}

func noneLost(s *stage, ground float32) error {
	for i, state := range s.states[1:] {
		if !(state.Position[1] > ground) {
			return fmt.Errorf("body %d was lost, at %v", i, state.Position)
		}
	}
	return nil
}

func awake(s *stage, want int) error {
	count := 0
	for _, state := range s.states[1:] {
		if !state.Asleep {
			count++
		}
	}
	if count != want {
		return fmt.Errorf("%d bodies are awake, not %d", count, want)
	}
	return nil
}

func topStays(s *stage) error {
	if y := s.states[len(s.states)-1].Position[1]; !(math.Abs(float64(y)-14.5) <= 0.02) {
		return fmt.Errorf("the top is at y = %v, not 14.5", y)
	}
	return nil
}

func allHit(s *stage) error {
	for i, hit := range s.hits {
		if hit.Body == 0 {
			return fmt.Errorf("ray %d missed", i)
		}
	}
	return nil
}
