package ghost_test

import (
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/gfx"
	"tumbler/internal/ghost"
	"tumbler/internal/view"
)

// The ball rolls off with its lantern, and the cog turns where it is. The solution has two players,
// so its entities are numbered one further on.
const yard = `format = 1
player = { at = [0, 0, 4] }
body = [
  { shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] },
  { shape = "box", size = [1, 1, 1], at = [-5, 0.5, 0], mass = 5 },
  { id = "ball", shape = "sphere", radius = 0.5, at = [5, 0.5, 0], velocity = [2, 0, 0], mass = 5 },
]
prop = [{ look = "cog", size = [1, 1, 0.1], at = [-5, 3, 0], turning = 90 }, { look = "lantern", size = [0.1, 0.4, 0.1], on = "ball" }]
script = [{ name = "solution", steps = [{ wait = 2 }], others = [{ steps = [] }] }]
`

func TestItShowsItsHeroesAndOnlyWhatLiesElsewhere(t *testing.T) {
	level, err := levelfile.Parse("yard.toml", []byte(yard))
	must(t, err)
	g, err := game.New(&level.Level, game.Options{})
	must(t, err)
	defer g.Close()
	scene := view.NewScene(g, g.State())
	solver, err := ghost.New(level, scene)
	must(t, err)
	for range ghost.Arrival + game.TicksPerSecond {
		must(t, solver.Tick())
	}

	var frame gfx.Frame
	must(t, scene.Compose(&frame, 1, scene.Aim()))
	heroes, rolled := map[game.Vec3]bool{}, 0
	for _, in := range frame.Instances {
		switch {
		case !in.Ghostly:
		case in.Bones != nil:
			heroes[in.Position] = true
		case in.Position[0] > 6:
			rolled++
		case in.Position[2] < 3: // which is not the trail
			t.Errorf("there is a ghost at %v", in.Position)
		}
	}
	if len(heroes) != 2 || rolled != 2 || len(frame.Lamps) != 1 {
		t.Errorf("it has %d heroes and %d things that rolled, by %d lamps", len(heroes), rolled, len(frame.Lamps))
	}
	if solver.Close(); scene.Ghost != nil {
		t.Error("it is still in the scene")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
