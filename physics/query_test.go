package physics_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"tumbler/physics"
)

func TestRaysMeetEachShapeAtItsSurface(t *testing.T) {
	s := weightless(t)
	hill := physics.HeightField{Heights: []float32{0, 1, 2, 0, 1, 2, 0, 1, 2}, Columns: 3, Spacing: 1}
	tower := physics.Compound{Children: []physics.Child{{Shape: s.shape(cube)}, {Shape: s.shape(cube), Pose: physics.Pose{Position: vec3{0, 2, 0}}}}}
	diagonal := float32(math.Sqrt2 / 2)
	for _, c := range []struct {
		shape  physics.ShapeDef
		height float32 // above x = 0.3
		normal vec3
	}{
		{cube, 0.5, vec3{0, 1, 0}},
		{physics.Sphere{Radius: 0.5}, 0.4, vec3{0.6, 0.8, 0}},
		{physics.Capsule{Radius: 0.5, Height: 3}, 1.4, vec3{0.6, 0.8, 0}},
		{physics.Cylinder{Radius: 0.5, Height: 3}, 1.5, vec3{0, 1, 0}},
		{physics.Hull{Points: append(sheet(1).Points, vec3{0, 1, 0})}, 0.7, vec3{diagonal, diagonal, 0}},
		{tower, 2.5, vec3{0, 1, 0}},
		{sheet(1), 0, vec3{0, 1, 0}},
		{hill, 1.3, vec3{-diagonal, diagonal, 0}},
	} {
		body := s.add(c.shape, physics.BodyDef{})
		hit, err := s.CastRay(physics.Ray{From: vec3{0.3, 5, 0}, Motion: vec3{0, -10, 0}}, physics.Filter{})
		s.must(err)
		s.nearPoint("the point", hit.Point, vec3{0.3, c.height, 0}, 0.002)
		s.nearPoint("the normal", hit.Normal, c.normal, 0.002)
		s.near("the fraction", hit.Fraction, (5-c.height)/10, 0.001)
		s.must(s.DestroyBody(body))
	}
}

func TestRaysPassTriggersAndWhatTheyStartIn(t *testing.T) {
	s := weightless(t)
	s.crate(vec3{})
	zone := s.add(cube, physics.BodyDef{Kind: physics.Trigger, Position: vec3{2, 0, 0}})
	wall := s.add(cube, physics.BodyDef{Position: vec3{4, 0, 0}})
	rays, hits := []physics.Ray{{Motion: vec3{9, 0, 0}}, {Motion: vec3{-9, 0, 0}}, {}}, make([]physics.Hit, 3)
	if s.must(s.CastRays(rays, physics.Filter{}, hits)); hits[0].Body != wall || hits[1] != (physics.Hit{Fraction: 1}) || hits[2].Body != 0 {
		t.Errorf("the hits were %+v", hits)
	}
	if hit, _ := s.CastRay(rays[0], physics.Filter{Triggers: true}); hit.Body != zone {
		t.Errorf("asked for triggers, the ray hit %+v", hit)
	}
}

func TestAHeightFieldsTrianglesAreThoseThatCollide(t *testing.T) {
	s := weightless(t)
	field := physics.HeightField{Heights: []float32{0, 3, 1, 2, -1, 0, 4, 1, 2, 0, 0, 5}, Columns: 4, Spacing: 2}
	s.add(field, physics.BodyDef{})
	field.EachTriangle(func(a, b, c vec3) {
		middle := a.Add(b).Add(c).Mul(1.0 / 3)
		hit, err := s.CastRay(physics.Ray{From: middle.Add(vec3{0.1, 9, 0}), Motion: vec3{-0.2, -18, 0}}, physics.Filter{})
		s.must(err)
		s.nearPoint("the point", hit.Point, middle, 1e-4)
		s.nearPoint("the normal", hit.Normal, b.Sub(a).Cross(c.Sub(a)).Normalize(), 1e-4)
	})
}

func TestSweepsAndOverlapsInBatches(t *testing.T) {
	s := withFloor(t)
	post := s.add(physics.Sphere{Radius: 1}, physics.BodyDef{Position: vec3{5, 0.5, 0}})
	ball, on := s.shape(physics.Sphere{Radius: 0.5}), physics.Pose{Position: vec3{0, 0.5, 0}}
	hits := make([]physics.Hit, 3)
	s.must(s.CastSweeps([]physics.Sweep{
		{Shape: ball, Pose: on, Motion: vec3{10, 0, 0}}, {Shape: ball, Pose: on, Motion: vec3{0, 0, 10}}, {Shape: ball, Pose: on, Motion: vec3{0, -1, 0}},
	}, physics.Filter{}, hits))
	if hits[0].Body != post || hits[1].Body != 0 || hits[2].Fraction != 0 {
		t.Errorf("along the floor, across it and into it gave %+v", hits)
	}
	s.near("the fraction", hits[0].Fraction, 0.35, 1e-4)
	s.nearPoint("the point", hits[0].Point, vec3{4, 0.5, 0}, 1e-3)

	corner := physics.Pose{Position: vec3{6.2, 1.7, 0}} // inside the post's bounding box
	found, err := s.FindOverlaps([]physics.Probe{{Shape: ball, Pose: corner}, {Shape: ball, Pose: corner, Reach: 0.3}}, physics.Filter{}, nil)
	if s.must(err); len(found) != 1 || found[0].Body != post || found[0].Probe != 1 {
		t.Fatalf("the overlaps were %+v", found)
	}
	s.near("the distance", found[0].Distance, 1.2*math.Sqrt2-1.5, 1e-4)
}

func TestASweepStopsJustTouching(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := weightless(t)
		s.add(anyConvex(t, 0.2, 20), physics.BodyDef{Rotation: anyRotation(t)})
		from := anyRotation(t).Rotate(vec3{25, 0, 0})
		sweep := physics.Sweep{Shape: s.shape(anyConvex(t, 0.2, 2)), Pose: physics.Pose{Position: from, Rotation: anyRotation(t)}, Motion: from.Mul(-1)}
		hit, err := s.CastSweep(sweep, physics.Filter{})
		s.must(err)
		sweep.Pose.Position = from.Mul(1 - hit.Fraction)
		found, err := s.FindOverlap(physics.Probe{Shape: sweep.Shape, Pose: sweep.Pose, Reach: 1}, physics.Filter{}, nil)
		if s.must(err); len(found) != 1 {
			t.Fatalf("it stopped at %+v, near nothing", hit)
		}
		s.near("the gap", found[0].Distance, 0, 0.008) // two corners, each rounded by up to 4 mm
	})
}
