//go:build !bulletonly

package main

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/game/script"
	"tumbler/internal/catalog"
)

// jailed gives the game on a seed, at the end of a script.
func jailed(t *testing.T, level catalog.Level, name string, seed uint64) *game.Game {
	t.Helper()
	found, err := level.Script(name)
	must(t, err)
	s := *found
	s.Seed = seed
	g, err := level.Start(&s)
	must(t, err)
	t.Cleanup(g.Close)
	must(t, script.Run(&s, g, script.UntilDone, g.Step))
	return g
}

func drawn(t *testing.T, g *game.Game, digit string) int {
	t.Helper()
	value, err := g.Read(digit + ".value")
	must(t, err)
	return int(value)
}

func TestAScannerReadsTheRedDigitFromAShot(t *testing.T) {
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip(err)
	}
	level, err := catalog.Open("jailbreak")
	must(t, err)
	shot := filepath.Join(t.TempDir(), "code.png")
	later := uint64(1)
	for drawn(t, jailed(t, level, "red", later), "red") == 8 {
		later++
	}
	for _, c := range []struct {
		seed    uint64
		quality string
		want    int
	}{{0, "low", 8}, {later, "medium", drawn(t, jailed(t, level, "red", later), "red")}} {
		for _, view := range []string{"red", "cyan"} { // the second is through the glasses
			must(t, exec.Command("tumbler", "shot", "jailbreak", "--script", view, "--seed", fmt.Sprint(c.seed), "--size", "640x360",
				"--set", "graphics.quality="+c.quality, "--out", shot).Run())
			if read, err := exec.Command("zbarimg", "--quiet", "--raw", shot).Output(); strings.TrimSpace(string(read)) != fmt.Sprint(c.want) {
				t.Errorf("with %+v, the %s view scans as %q (%v)", c, view, read, err)
			}
		}
	}
}

// A figure is points along some lines, as they are seen.
type figure []mgl32.Vec2

func (f figure) along(from, to mgl32.Vec2) figure {
	for share := float32(0); share <= 1; share += 0.25 {
		f = append(f, from.Add(to.Sub(from).Mul(share)))
	}
	return f
}

// framed is centred on the origin, and 2 tall.
func (f figure) framed() (framed figure) {
	low, high := f[0], f[0]
	for _, at := range f {
		low, high = mgl32.Vec2{min(low[0], at[0]), min(low[1], at[1])}, mgl32.Vec2{max(high[0], at[0]), max(high[1], at[1])}
	}
	for _, at := range f {
		framed = append(framed, at.Sub(low.Add(high).Mul(0.5)).Mul(2/(high[1]-low[1])))
	}
	return framed
}

// strays is how far its worst point is from the other.
func (f figure) strays(other figure) (worst float32) {
	for _, at := range f {
		nearest := float32(math.Inf(1))
		for _, to := range other {
			nearest = min(nearest, to.Sub(at).LenSqr())
		}
		worst = max(worst, nearest)
	}
	return float32(math.Sqrt(float64(worst)))
}

// seenFrom is the anamorph's bars, for an eye that looks at their middle.
func seenFrom(eye game.Vec3, bars [][2]game.Vec3) (f figure) {
	var middle game.Vec3
	for _, bar := range bars {
		middle = middle.Add(bar[0].Sub(eye).Normalize())
	}
	view := mgl32.LookAtV(eye, eye.Add(middle), game.Vec3{0, 1, 0})
	seen := func(at game.Vec3) mgl32.Vec2 {
		at = mgl32.TransformCoordinate(at, view)
		return at.Vec2().Mul(1 / max(-at[2], 0.01))
	}
	for _, bar := range bars {
		f = f.along(seen(bar[0]), seen(bar[1]))
	}
	return f.framed()
}

// A stroke is 0.3 wide. From the bed the bars keep within the digit's strokes and cover them. From
// anywhere on the floor, standing or crouching, some part is out by more than a whole stroke.
func TestTheGreenDigitReadsFromTheBedAndNotFromTheFloor(t *testing.T) {
	const stroke = 0.3
	level, err := catalog.Open("jailbreak")
	must(t, err)
	left := map[int]bool{}
	for _, digit := range level.Digits[0].Choices {
		left[digit] = true
	}
	for seed := uint64(0); len(left) > 0; seed++ {
		g := jailed(t, level, "green", seed)
		digit := drawn(t, g, "green")
		if !left[digit] {
			continue
		}
		delete(left, digit)
		var want figure
		for _, line := range mesh.Strokes(rune('0'+digit), 8) {
			for i := range len(line) - 1 {
				for share := float32(0); share < 1; share += 0.5 {
					way := line[i+1].Sub(line[i])
					want = want.along(line[i].Add(way.Mul(share)), line[i].Add(way.Mul(share+0.5)))
				}
			}
		}
		want = want.framed()
		var bars [][2]game.Vec3
		for _, e := range g.State().Entities {
			if e.Look.Model == "slip" || e.Look.Model == "spill" {
				reach := game.Vec3{0, (e.Look.Size[1] - e.Look.Size[0]) / 2, 0}
				bars = append(bars, [2]game.Vec3{e.Apply(reach), e.Apply(reach.Mul(-1))})
			}
		}
		unlike := func(eye game.Vec3) float32 {
			seen := seenFrom(eye, bars)
			return max(seen.strays(want), want.strays(seen))
		}
		if off := unlike(g.State().Players[0].Eye); off > stroke/2 {
			t.Errorf("from the bed, a %d is out by %.2f", digit, off)
		}
		best, where := float32(math.Inf(1)), game.Vec3{}
		for i := range 2 * 25 * 25 {
			eye := game.Vec3{-3.4 + 0.2*float32(i%25), [...]float32{0.85, 1.65}[i/625], 2.6 + 0.2*float32(i/25%25)}
			if off := unlike(eye); off < best {
				best, where = off, eye
			}
		}
		t.Logf("a %d is out by %.2f from the bed, and by %.2f from %v", digit, unlike(g.State().Players[0].Eye), best, where)
		if best < stroke {
			t.Errorf("from %v, a %d is out by only %.2f", where, digit, best)
		}
	}
}
