package game_test

import (
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/physics"
)

const wood = `
format = 1
player = { at = [10, 0, 0] }
terrain = { size = 80, shuffled = true, clearings = [{ at = [-15, 0, 5], radius = 6 }] }
scatter = [{ kind = "tree", apart = 6, clear = 8 }, { kind = "shrub", apart = 3, count = 40 }]
`

func grow(t *testing.T, text string, seed uint64) (*game.Game, error) {
	file, err := levelfile.Parse("test.toml", []byte(text))
	if err != nil {
		return nil, err
	}
	g, err := game.New(&file.Level, game.Options{Seed: seed})
	if err == nil {
		t.Cleanup(g.Close)
	}
	return g, err
}

func looking(g *game.Game, model string) []game.Entity {
	return slices.DeleteFunc(slices.Clone(g.State().Entities), func(e game.Entity) bool { return e.Look.Model != model })
}

func TestScatteredThingsStandOnTheGroundAndKeepClear(t *testing.T) {
	for seed := range uint64(12) {
		g, err := grow(t, wood, seed)
		must(t, err)
		trees, shrubs := looking(g, "broadleaf"), looking(g, "thicket")
		if len(trees) < 50 || len(shrubs) != 40 { // one tree to 12 m squared would be 35
			t.Fatalf("seed %d has %d trees and %d shrubs", seed, len(trees), len(shrubs))
		}
		for i, tree := range trees {
			within := func(metres float32) func(game.Entity) bool {
				return func(e game.Entity) bool { return physics.Flat(e.Position.Sub(tree.Position)).Len() < metres-1e-3 }
			}
			x, y, z := tree.Position.Elem()
			switch above := y - tree.Look.Size[1]/2 - g.GroundHeight(x, z); {
			case max(above, -above) > 1e-3:
				t.Errorf("seed %d: a tree is %v m above the ground", seed, above)
			case slices.ContainsFunc(trees[:i], within(6)), slices.ContainsFunc(shrubs, within(2)):
				t.Errorf("seed %d: the tree at %v is crowded", seed, tree.Position)
			case within(8)(g.State().Entities[0]), physics.Flat(tree.Position.Sub(game.Vec3{-15, 0, 5})).Len() < 6:
				t.Errorf("seed %d: the tree at %v is at the start, or in the clearing", seed, tree.Position)
			case slices.ContainsFunc(trees[:i], func(e game.Entity) bool { return e.Look == tree.Look }):
				t.Errorf("seed %d: two trees are alike", seed)
			}
		}
	}
}

func TestOnlyAShuffledTerrainChangesWithThePlay(t *testing.T) {
	for text, changes := range map[string]bool{wood: true, strings.Replace(wood, "true", "false", 1): false} {
		first, err := grow(t, text, 1)
		must(t, err)
		second, err := grow(t, text, 2)
		must(t, err)
		if differs := looking(first, "broadleaf")[0].Position != looking(second, "broadleaf")[0].Position; differs != changes {
			t.Errorf("the trees moved: %v, in %s", differs, text)
		}
	}
}

func TestAnotherPropMovesNoTree(t *testing.T) {
	plain, dressed := start(t, wood), start(t, wood+"prop = [{ look = 'cog', size = [1, 1, 1] }]")
	if !slices.Equal(looking(plain, "broadleaf"), looking(dressed, "broadleaf")) {
		t.Error("the wood has changed")
	}
}

func TestOutdoorMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		`scatter = [{ kind = "fir", apart = 3 }]`:                                       "no [terrain]",
		"terrain = { size = 1000, spacing = 1 }":                                        "widen its spacing",
		"terrain = {}\nscatter = [{ kind = 'fir', apart = 0.5, ring = [0, 1000] }]":     "over the limit",
		"terrain = {}\nscatter = [{ kind = 'fir', apart = 5, ring = [9, 3] }]":          "beyond its farthest",
		`knob = [{ at = [0, 0, 0], sets = "hour" }]`:                                    "no [day]",
		"day = { dusk = 's' }\norder = [{ from = 'chute', signal = 's', things = [] }]": "no dispenser",
	} {
		if _, err := grow(t, "format = 1\n"+text, 0); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "test.toml:") {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

func TestTheSunRisesInTheEastAndSetsInTheWest(t *testing.T) {
	for hour, want := range map[float32]game.Vec3{6: {1, 0, 0}, 12: {0, 0.766, 0.643}, 18: {-1, 0, 0}, 0: {0, -0.766, -0.643}} {
		if got := game.SunAt(hour); got.Sub(want).Len() > 1e-3 {
			t.Errorf("at %v it is towards %v", hour, got)
		}
	}
}

func TestAGateMayWearAnotherSignalsBadgeAndALatchAWiderDial(t *testing.T) {
	g := start(t, `
format = 1
body = [{ id = "load", shape = "sphere", radius = 1, mass = 1 }]
lever = [{ at = [5, 0, 0], signal = "a" }, { at = [7, 0, 0], signal = "b" }]
gate = [{ at = [9, 0, 0], signal = "a", badge = "b" }]
latch = [{ at = [0, 3, 0], holds = "load", binds = 50, dial = [3, 0, 0], dial_width = 2 }]`)
	if gate, levers := looking(g, "portcullis")[0].Look, looking(g, "lever"); gate.Tint != levers[1].Look.Tint || gate.Tint == levers[0].Look.Tint {
		t.Errorf("the gate wears %v", gate.Tint)
	}
	if width := looking(g, "readout")[0].Look.Size[0]; width != 2 {
		t.Errorf("the dial is %v wide", width)
	}
}

func TestAGreatWoodRepeatsItsTrees(t *testing.T) {
	trees := looking(start(t, "format = 1\nterrain = { size = 200 }\nscatter = [{ kind = 'tree', apart = 5 }]"), "broadleaf")
	shapes := map[game.Appearance]bool{}
	for _, tree := range trees {
		shapes[tree.Look] = true
	}
	if len(trees) < 600 || len(shapes) != 400 {
		t.Errorf("%d trees have %d shapes", len(trees), len(shapes))
	}
}
