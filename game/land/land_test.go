package land_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tumbler/game/land"
	"tumbler/internal/seeded"
	"tumbler/physics"
)

func TestMain(m *testing.M) { seeded.Run(m, 60) }

func sample(t *rapid.T) (spots []land.Spot, radius, apart float32) {
	apart = rapid.Float32Range(0.5, 20).Draw(t, "apart")
	radius = apart * rapid.Float32Range(0.1, 14).Draw(t, "radii")
	return land.Poisson(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), radius, apart), radius, apart
}

func TestSpotsKeepTheirDistanceAndStayInTheDisc(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spots, radius, apart := sample(t)
		for i, a := range spots {
			if a.Len() > radius*1.0001 || slices.ContainsFunc(spots[:i], func(b land.Spot) bool { return a.Sub(b).Len() < apart*0.9999 }) {
				t.Fatalf("%v is outside, or too near another", a)
			}
		}
	})
}

func TestSpotsCoverTheDisc(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spots, radius, apart := sample(t)
		for x := -radius; x <= radius; x += apart / 2 {
			for z := -radius; z <= radius; z += apart / 2 {
				if at := (land.Spot{x, z}); at.Len() <= radius && !slices.ContainsFunc(spots, func(s land.Spot) bool { return s.Sub(at).Len() < 2*apart }) {
					t.Fatalf("none of %d is near %v", len(spots), at)
				}
			}
		}
	})
}

func TestTheSeedAloneDecidesTheSpots(t *testing.T) {
	spots := func(seed uint64) []land.Spot { return land.Poisson(rand.New(rand.NewPCG(seed, 0)), 30, 3) }
	if !slices.Equal(spots(1), spots(1)) || slices.Contains(spots(2), spots(1)[0]) {
		t.Error("one seed gave two layouts, or two seeds one")
	}
}

func anyLand(t *rapid.T) *land.Land {
	return land.New(land.Plan{
		Radius: rapid.Float32Range(20, 40).Draw(t, "radius"), Spacing: rapid.Float32Range(1, 2).Draw(t, "spacing"),
		Hills: 2.5, Wavelength: 32, Rim: 4, Seed: rapid.Uint64().Draw(t, "seed"),
		Clearings: []land.Clearing{{At: physics.Vec3{3, 1, -2}, Radius: 4}, {At: physics.Vec3{-10, -0.5, 4}, Radius: 2}},
	})
}

func TestHeightIsWhereARayMeetsTheGround(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := anyLand(t)
		world, _ := physics.NewWorld(physics.WorldDef{})
		defer world.Close()
		shape, _ := world.CreateShape(l.Field)
		if _, err := world.CreateBody(physics.BodyDef{Shape: shape}); err != nil {
			t.Fatal(err)
		}
		for i := range 100 {
			x, z := (l.Radius+10)*float32(math.Sin(float64(i))), (l.Radius+10)*float32(math.Sin(float64(i)*1.7))
			hit, _ := world.CastRay(physics.Ray{From: physics.Vec3{x, 40, z}, Motion: physics.Vec3{0, -80, 0}}, physics.Filter{})
			if math.Abs(float64(hit.Point[1]-l.Height(x, z))) > 1e-3 {
				t.Fatalf("at %v, %v the ray stops at %v, but the height is %v", x, z, hit.Point[1], l.Height(x, z))
			}
		}
	})
}

func TestClearingsAreLevelAndCragsTooSteepToClimb(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := anyLand(t)
		for degrees := 0.0; degrees < 360; degrees += 5 {
			sin, cos := math.Sincos(degrees * math.Pi / 180)
			out := func(from physics.Vec3, metres float32) float32 {
				return l.Height(from[0]+metres*float32(cos), from[2]+metres*float32(sin))
			}
			for _, c := range l.Clearings {
				if got := out(c.At, c.Radius); math.Abs(float64(got-c.At[1])) > 1e-4 {
					t.Fatalf("the edge of a clearing at %v is at %v", c.At[1], got)
				}
			}
			var rise float32
			for metres := l.Radius; metres < l.Radius+land.Ragged+2*l.Spacing; metres += 0.25 {
				rise = max(rise, out(physics.Vec3{}, metres+0.5)-out(physics.Vec3{}, metres))
			}
			if rise < 0.5 {
				t.Fatalf("at %v degrees the crags rise by only %v in half a metre", degrees, rise)
			}
		}
	})
}
