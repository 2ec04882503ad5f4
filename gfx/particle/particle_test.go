package particle_test

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/particle"
	"tumbler/gfx/sight"
	"tumbler/wind"
)

type vec3 = mgl32.Vec3

const tick = 1.0 / 60

var earth = vec3{0, -9.81, 0}

func shown(e *particle.Emitter) []particle.Sprite {
	var sprites particle.Sprites
	e.Show(&sprites, 0)
	return sprites[e.Form]
}

func run(e *particle.Emitter, air *particle.Air, ticks int) {
	for range ticks {
		e.Advance(tick, air)
	}
}

func TestAParticleFollowsGravityDragAndWind(t *testing.T) {
	for _, drag := range []float64{0, 2} {
		e := particle.NewEmitter(particle.Kind{Life: 9, Velocity: vec3{0, 5, 0}, Weight: 1, Drag: float32(drag), Wind: 0.5}, 1)
		air, lull := &particle.Air{Gravity: earth, Wind: wind.Field{Mean: vec3{8, 0, 0}}}, wind.Field{}.Gusts().Lull
		for new(air.Wind.Gusts()).Share(0, 0)+new(air.Wind.Gusts()).Share(3, 0) > 2*lull { // until it is between gusts
			air.Wind.Drift++
		}
		e.Burst(1)
		run(e, air, 60)
		want := vec3{0, 5 - 9.81/2, 0}
		if drag > 0 {
			lag := (1 - math.Exp(-drag)) / drag
			want = vec3{lull * float32(4*(1-lag)), float32((5+9.81/drag)*lag - 9.81/drag), 0}
		}
		if got := shown(e)[0].Position; got.Sub(want).Len() > 2e-3 {
			t.Errorf("with a drag of %v it is at %v, not %v", drag, got, want)
		}
	}
}

func TestParticlesGrowChangeColourAndDie(t *testing.T) {
	e := particle.NewEmitter(particle.Kind{Life: 2, Radii: [2]float32{1, 3}, Colours: [2]color.NRGBA{{R: 200, A: 255}, {B: 200, A: 255}}}, 1)
	e.Burst(500)
	run(e, new(particle.Air), 60)
	for _, s := range shown(e) {
		if age := (s.Radius - 1) / 2; age < 0.499 || age > 1/1.2+0.001 || mgl32.Abs(float32(s.Colour.B)-200*age) > 3 {
			t.Fatalf("after 1 s of at most 2, one is %+v", s)
		}
	}
	if run(e, new(particle.Air), 61); e.Count() > 0 {
		t.Errorf("%d outlive their life", e.Count())
	}
	// On average one lives 80% of the most.
	e.Rate = 1000
	if e.Settle(new(particle.Air)); e.Count() < 1520 || e.Count() > 1680 {
		t.Errorf("1000 a second keep %d alive", e.Count())
	}
}

func TestABounceGivesBackItsShareOfTheSpeed(t *testing.T) {
	air := &particle.Air{Gravity: earth, Ground: particle.NewGround([][3]vec3{{{-9, 0, -9}, {9, 0, -9}, {0, 0, 9}}})}
	e := particle.NewEmitter(particle.Kind{Life: 20, Weight: 1, Bounce: 0.5}, 1)
	e.Position = vec3{0, 8, 0}
	e.Burst(1)
	run(e, air, 80) // it lands after 1.28 s
	var highest float32
	for range 600 {
		e.Advance(tick, air)
		highest = max(highest, shown(e)[0].Position[1])
	}
	if rest := shown(e)[0].Position[1]; mgl32.Abs(highest-8*0.5*0.5) > 0.06 || rest < 0 || rest > 0.005 {
		t.Errorf("it rose to %v, and rests at %v", highest, rest)
	}
}

func TestNoneEscapesAClosedRoomAtAnySpeed(t *testing.T) {
	turn := mgl32.QuatRotate(0.7, vec3{1, 2, 3}.Normalize())
	var walls [][3]vec3 // an octahedron, askew to the regions
	for i := range 8 {
		corner := func(axis int) (v vec3) {
			v[axis] = float32(i>>axis&1*2-1) * 5
			return turn.Rotate(v)
		}
		walls = append(walls, [3]vec3{corner(0), corner(1), corner(2)})
	}
	// Each wall is cut in 64, and a far speck makes the first regions huge.
	for range 3 {
		whole := walls
		walls = nil
		for _, t := range whole {
			a, b, c := t[0].Add(t[1]).Mul(0.5), t[1].Add(t[2]).Mul(0.5), t[2].Add(t[0]).Mul(0.5)
			walls = append(walls, [3]vec3{t[0], a, c}, [3]vec3{a, t[1], b}, [3]vec3{c, b, t[2]}, [3]vec3{a, b, c})
		}
	}
	air := &particle.Air{Gravity: earth, Ground: particle.NewGround(append(walls, [3]vec3{{9000, 0, 0}, {9000, 1, 0}, {9000, 0, 1}}))}
	for _, speed := range []float32{1, 20, 200} {
		for _, radius := range []float32{0, 0.03, 1} {
			e := particle.NewEmitter(particle.Kind{Life: 20, Radii: [2]float32{radius, radius}, Scatter: speed, Weight: 1, Bounce: 0.8}, 1)
			e.Burst(500)
			run(e, air, 300)
			for _, s := range shown(e) {
				if at := turn.Inverse().Rotate(s.Position); !(mgl32.Abs(at[0])+mgl32.Abs(at[1])+mgl32.Abs(at[2]) <= 5.001) {
					t.Fatalf("at %v m/s and a radius of %v, one got to %v", speed, radius, s.Position)
				}
			}
		}
	}
}

func TestPuffsAreSiftedFarthestFirstWithNothingAllocated(t *testing.T) {
	e := particle.NewEmitter(particle.Kind{Form: particle.Puff, Life: 1, Scatter: 30}, 1)
	e.Rate = 5000
	e.Settle(new(particle.Air))
	var sprites particle.Sprites
	var sieve particle.Sieve
	eye, air := vec3{3, 4, 5}, new(particle.Air)
	frame := func() {
		e.Advance(tick, air)
		sprites[particle.Puff] = sprites[particle.Puff][:0]
		e.Show(&sprites, 0)
		sieve.Sift(&sprites, &sight.Frustum{}, eye)
	}
	if allocations := testing.AllocsPerRun(100, frame); allocations > 0 {
		t.Errorf("a frame makes %v allocations", allocations)
	}
	puffs := sieve.Sprites[particle.Puff]
	if len(puffs) != e.Count() || !slices.IsSortedFunc(puffs, func(a, b particle.Sprite) int {
		return int((b.Position.Sub(eye).Len() - a.Position.Sub(eye).Len()) * 200) // to 5 mm
	}) {
		t.Errorf("%d of %d puffs are sifted, or not in order", len(puffs), e.Count())
	}
}

func BenchmarkBouncing(b *testing.B) {
	var hills [][3]vec3
	at := func(x, z int) vec3 {
		return vec3{float32(x - 64), float32(math.Sin(float64(x)/5) + math.Cos(float64(z)/7)), float32(z - 64)}
	}
	for i := range 128 * 128 {
		x, z := i%128, i/128
		hills = append(hills, [3]vec3{at(x, z), at(x+1, z), at(x, z+1)}, [3]vec3{at(x+1, z+1), at(x+1, z), at(x, z+1)})
	}
	air := &particle.Air{Gravity: earth, Ground: particle.NewGround(hills)}
	e := particle.NewEmitter(particle.Kind{Life: 2, Velocity: vec3{0, 3, 0}, Scatter: 5, Weight: 1, Bounce: 0.5}, 1)
	e.Position, e.Size, e.Rate = vec3{0, 4, 0}, vec3{60, 0, 60}, 10_000/1.6
	e.Settle(air)
	for b.Loop() {
		e.Advance(tick, air)
	}
}
