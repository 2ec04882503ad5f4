package game_test

import (
	"fmt"
	"math"
	"testing"
)

// 10 m/s at 30 degrees from upright is 5 m/s across, so it meets a wall 2 m off in 0.4 s. A bounce of a half then
// brings it back at 2.5 m/s for the 0.8 s that are left, less what remains of one bead's 0.08.
func TestBeadsEndAtAWallOrGlanceOffIt(t *testing.T) {
	for bounce, want := range map[float64]float64{0: 2, 0.5: 0.1} {
		g := start(t, fmt.Sprintf(`
format = 1
player = { at = [0, 0, 9] }
body = [{ shape = "box", size = [1, 20, 4], at = [2.5, 0, 0], bounce = %.1f }]
springpad = [{ at = [0, 0, 0], turn = [0, 0, -30], speed = 10, shows = 1.21 }]
`, bounce))
		play(t, g, 3)
		var last float64
		for _, e := range g.State().Entities {
			if e.Look.Model == "bead" { // in the frame of the pad, whose face is 0.1 up
				last = float64(e.Position[0])*math.Sqrt(3)/2 + float64(e.Position[1]-0.1)/2
			}
		}
		if math.Abs(last-want) > 0.15 {
			t.Errorf("with a bounce of %v the last bead is %.2f m across, want %v", bounce, last, want)
		}
	}
}
