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

// haunting is a level whose ghost has played for a while, with the frame that shows it.
type haunting struct {
	level *levelfile.File
	game  *game.Game
	scene *view.Scene
	ghost *ghost.Ghost
	frame gfx.Frame
}

func haunt(t *testing.T, text string, seconds int) (h haunting) {
	var err error
	h.level, err = levelfile.Parse("test.toml", []byte(text))
	must(t, err)
	h.game, err = game.New(&h.level.Level, game.Options{})
	must(t, err)
	t.Cleanup(h.game.Close)
	h.scene = view.NewScene(h.game, h.game.State())
	h.ghost, err = ghost.New(h.level, h.scene)
	must(t, err)
	for range ghost.Arrival + seconds*game.TicksPerSecond {
		must(t, h.ghost.Tick())
	}
	must(t, h.scene.Compose(&h.frame, 1, h.scene.Aim()))
	return h
}

func TestItShowsItsHeroesAndOnlyWhatLiesElsewhere(t *testing.T) {
	h := haunt(t, yard, 1)
	heroes, rolled := map[game.Vec3]bool{}, 0
	for _, in := range h.frame.Instances {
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
	if len(heroes) != 2 || rolled != 2 || len(h.frame.Lamps) != 1 {
		t.Errorf("it has %d heroes and %d things that rolled, by %d lamps", len(heroes), rolled, len(h.frame.Lamps))
	}
	if h.ghost.Close(); h.scene.Ghost != nil {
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
	h := haunt(t, `format = 1
rewind = true
echoes = 1
player = {}
body = [{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }]
hint = [{ text = "Make an echo.", done = "world.echoes", above = 0 }, { text = "Wait for it.", done = "echo1.x", above = 2 }]
script = [{ name = "solution", steps = [{ goto = [3, 0, -4] }, { press = "echo" }, { goto = [-3, 0, -4] }, { wait = 2 }] }]`, 5)
	defer h.ghost.Close()
	sides := map[bool]bool{}
	for _, in := range h.frame.Instances {
		if in.Ghostly && in.Bones != nil && in.Hue == (game.Vec3{}) && in.Position[2] < -3.9 {
			sides[in.Position[0] > 0] = true
		}
	}
	if len(sides) != 2 {
		t.Errorf("it has figures on %d sides", len(sides))
	}

	before := h.level.NextHint(h.game)
	must(t, script.Run(&h.level.Scripts[0], h.game, script.UntilDone, h.game.Step))
	if after := h.level.NextHint(h.game); before != 0 || after != 2 {
		t.Errorf("the hints went from %d to %d", before, after)
	}
}
