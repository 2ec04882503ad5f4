package sight_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/sight"
)

func flockOf(count int) ([]sight.Flier, sight.Frustum) {
	dice, fliers := rand.New(rand.NewPCG(1, 2)), make([]sight.Flier, count)
	anywhere := func(reach float32) mgl32.Vec3 {
		return mgl32.Vec3{2*dice.Float32() - 1, 2*dice.Float32() - 1, 2*dice.Float32() - 1}.Mul(reach)
	}
	for i := range fliers {
		fliers[i] = sight.Flier{Position: anywhere(60), Velocity: anywhere(8)}
	}
	return fliers, sight.FrustumOf(mgl32.Perspective(1.2, 1.8, 0.1, 1000))
}

func TestRanksKeepEveryFlierWithTheSeenOnesNearestFirst(t *testing.T) {
	const ago, radius, slack = 0.25, 0.5, 0.501
	fliers, frustum := flockOf(2000)
	var ranks sight.Ranks
	ranks.Form(fliers, ago, radius, &frustum, mgl32.Vec3{})
	var farthest float32
	for i, f := range ranks.Fliers {
		was := slices.IndexFunc(fliers, func(other sight.Flier) bool { return other.Velocity == f.Velocity })
		if was < 0 || !fliers[was].Position.Sub(f.Velocity.Mul(ago)).ApproxEqualThreshold(f.Position, 1e-4) {
			t.Fatalf("%v is not one of the flock, put back", f)
		}
		fliers = slices.Delete(fliers, was, was+1)
		seen, metres := frustum.SeesBall(&f.Position, radius), f.Position.Len()
		if seen != (i < ranks.Seen()) || seen && (metres < farthest-slack || metres < 30 && i >= ranks.Within(30) || metres > 30+slack && i < ranks.Within(30)) {
			t.Fatalf("%v, %v m off, is number %d of the %d that are seen", f, metres, i, ranks.Seen())
		}
		farthest = max(farthest, metres)
	}
	if len(fliers) > 0 || ranks.Within(30) == 0 {
		t.Errorf("%d are left out, and %d are near", len(fliers), ranks.Within(30))
	}
}

func BenchmarkRanksOf50000(b *testing.B) {
	fliers, frustum := flockOf(50_000)
	var ranks sight.Ranks
	for b.Loop() {
		ranks.Form(fliers, 0.01, 0.5, &frustum, mgl32.Vec3{})
	}
}
