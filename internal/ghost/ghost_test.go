package ghost_test

import (
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/script"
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

func TestItPlaysASolutionWithEchoesInItsOwnColour(t *testing.T) {
	level, err := levelfile.Parse("twice.toml", []byte(`format = 1
rewind = true
echoes = 1
player = {}
body = [{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }]
hint = [{ text = "Make an echo.", done = "world.echoes", above = 0 }, { text = "Wait for it.", done = "echo1.x", above = 2 }]
script = [{ name = "solution", steps = [{ goto = [3, 0, -4] }, { press = "echo" }, { goto = [-3, 0, -4] }, { wait = 2 }] }]`))
	must(t, err)
	g, err := game.New(&level.Level, game.Options{})
	must(t, err)
	defer g.Close()
	scene := view.NewScene(g, g.State())
	solver, err := ghost.New(level, scene)
	must(t, err)
	defer solver.Close()
	for range ghost.Arrival + 5*game.TicksPerSecond {
		must(t, solver.Tick())
	}
	var frame gfx.Frame
	must(t, scene.Compose(&frame, 1, scene.Aim()))
	sides := map[bool]bool{}
	for _, in := range frame.Instances {
		if in.Ghostly && in.Bones != nil && in.Hue == (game.Vec3{}) && in.Position[2] < -3.9 {
			sides[in.Position[0] > 0] = true
		}
	}
	if len(sides) != 2 {
		t.Errorf("it has figures on %d sides", len(sides))
	}

	before := level.NextHint(g)
	must(t, script.Run(&level.Scripts[0], g, script.UntilDone, g.Step))
	if after := level.NextHint(g); before != 0 || after != 2 {
		t.Errorf("the hints went from %d to %d", before, after)
	}
}
