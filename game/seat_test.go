package game_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/physics"
)

// perch has room for one player only, until the walls end, and a scale under that.
const perch = `
format = 1
rewind = true
player = { pitch = -40 }
body = [
  { shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] },
  { shape = "box", size = [0.2, 3, 1], at = [0.6, 1.5, 0] },
  { shape = "box", size = [0.2, 3, 1], at = [-0.6, 1.5, 0] },
  { id = "crate", shape = "box", size = [0.5, 0.5, 0.5], at = [0, 0.25, -1.6], mass = 10 },
]
trigger = [{ id = "zone", shape = "box", size = [1, 2, 4], at = [0, 1, 2], players = true }]
`

var (
	absent = game.Input{Buttons: game.Absent}
	back   = game.Input{Forward: -game.FullTilt}
)

func read(t tester, g *game.Game, reading string) float64 {
	t.Helper()
	value, err := g.Read(reading)
	must(t, err)
	return value
}

func kinds(events []game.Event) (kinds []game.EventKind) {
	for _, e := range events {
		if e.Kind != game.Touched {
			kinds = append(kinds, e.Kind)
		}
	}
	return kinds
}

func TestAPlayerLeavesAndComesBack(t *testing.T) {
	g := startWith(t, perch, game.Options{Players: 2})
	play(t, g, 1, game.Input{}, game.Input{Aim: game.AimAt(0, -40), Buttons: game.Use})
	if play(t, g, 20, game.Input{}, back); read(t, g, "player2.holding") != 1 || read(t, g, "zone.count") != 2 {
		t.Fatal("the second player did not reach through the first for the crate")
	}
	if got := kinds(play(t, g, 60, game.Input{}, absent)); !slices.Equal(got, []game.EventKind{game.Left, game.Dropped, game.Exited}) {
		t.Errorf("leaving gave the events %v", got)
	}
	if play(t, g, 1, game.Input{}); g.State().Has(1) {
		t.Error("a seat with no input filled itself")
	}
	if got := kinds(play(t, g, 30, game.Input{}, game.Input{})); !slices.Equal(got, []game.EventKind{game.Joined, game.Entered}) {
		t.Errorf("coming back gave the events %v", got)
	}
	if at := g.State().Players[1].Position; physics.Flat(at).Len() > 0.05 {
		t.Errorf("it came back at %v", at)
	}
}

func TestAnEmptySeatStaysEmptyThroughARestartAndARewind(t *testing.T) {
	for _, button := range []game.Buttons{game.Restart, game.Rewind} {
		g := startWith(t, perch, game.Options{Players: 2})
		play(t, g, 20, game.Input{}, back)
		play(t, g, 5, game.Input{}, absent)
		events := play(t, g, 15, game.Input{Buttons: button}, absent)
		for range 10 {
			if events = append(events, play(t, g, 1, game.Input{}, absent)...); g.State().Has(1) || read(t, g, "zone.count") != 1 {
				t.Fatalf("the second player is there at tick %d", g.State().Time)
			}
		}
		if i := slices.IndexFunc(events, func(e game.Event) bool { return e.A == 1 || e.B == 1 }); i >= 0 {
			t.Errorf("it was heard: %+v", events[i])
		}
	}
}

func TestPlayersWhoStartOnOneSpotCollideOnceApart(t *testing.T) {
	g, still := startWith(t, perch, game.Options{Players: 3}), game.Input{}
	play(t, g, 30)
	snapshot := g.Snapshot()
	must(t, g.Restore(&snapshot))
	play(t, g, 30)
	for i, p := range g.State().Present() {
		if p.Position.Len() > 0.001 {
			t.Fatalf("player %d was pushed to %v", i, p.Position)
		}
	}
	play(t, g, 20, still, back, still)
	play(t, g, 15)
	if z := read(t, g, "player2.z"); math.Abs(z-20.0/60*game.WalkSpeed) > 0.01 {
		t.Errorf("in a third of a second it walked %v m", z)
	}
	if play(t, g, 25, still, game.Input{Forward: game.FullTilt / 2}, still); read(t, g, "player2.z")-read(t, g, "player.z") < 0.59 {
		t.Error("it walked back into the others")
	}
	if read(t, g, "zone.enters") != 3 || read(t, g, "zone.count") != 3 {
		t.Error("coming apart disturbed the visits")
	}
}

func TestPlayersLineUpOnlyWhereItIsSafe(t *testing.T) {
	const ledge = `
format = 1
player = {}
body = [{ shape = "box", size = [4, 1, 4], at = [1.5, -0.5, 0] }]
`
	for text, want := range map[string][]float32{
		ledge: {0, 0.8, 0, 1.6},
		ledge + `hazard = [{ shape = "box", size = [0.2, 1, 1], at = [1.5, 0.5, 0], reason = "Hot." }]`: {0, 0.8, 0, 0},
		strings.Replace(ledge, "}]", `}, { shape = "box", size = [0.05, 2, 2], at = [0.4, 1, 0] }]`, 1): {0, 0, 0, 0},
	} {
		for i, p := range startWith(t, text, game.Options{Players: 4}).State().Present() {
			if p.Position.Sub(game.Vec3{want[i], 0, 0}).Len() > 0.001 {
				t.Errorf("player %d starts at %v, not at x = %v, in%s", i, p.Position, want[i], text)
			}
		}
	}
}
