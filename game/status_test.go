package game_test

import (
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
)

const errand = `format = 1
time_limit = 10
player = {}
body = [{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }]
treasure = [{ name = "Ruby", at = [0, 1, -2] }, { name = " ruby", at = [0, 1, 4] }, { name = "Map", at = [0, 1, -3] }]
exit = [{ at = [0, 0, -6] }]
`

func playErrand(t *testing.T) (*game.Game, func(game.Input, int)) {
	file, err := levelfile.Parse("errand.toml", []byte(errand))
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(&file.Level, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g, func(in game.Input, seconds int) {
		for range seconds * game.TicksPerSecond {
			if err := g.Step(in); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTheStatusSaysWhatIsMissingAndThenPointsTheWay(t *testing.T) {
	g, play := playErrand(t)
	play(game.Input{Forward: game.FullTilt}, 2)
	s, midway := g.State(), g.Snapshot()
	if s.Notice.Text != "Still to find: Ruby" || s.Compass.On || [2]game.Tally(s.Tallies) != [2]game.Tally{{"Ruby", "gem", 1, 2}, {"Map", "gem", 1, 1}} {
		t.Errorf("at the bars the status is %+v", s.Status)
	}
	for range 2 { // the second time from the snapshot
		play(game.Input{Forward: -game.FullTilt}, 3)
		if s.Compass != (game.Compass{On: true, To: game.Vec3{0, 1, -6}}) || s.Tallies[0].Have != 2 {
			t.Errorf("with everything found the status is %+v", s.Status)
		}
		if err := g.Restore(&midway); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAStoppedClockDoesNotRunOut(t *testing.T) {
	g, play := playErrand(t)
	play(game.Input{}, 9)
	if play(game.Input{Buttons: game.StopClock}, 5); g.State().Outcome != game.Playing {
		t.Error("it ran out while it was stopped")
	}
	if play(game.Input{}, 3); g.State().Outcome != game.Lost || g.State().Clock != 600 || g.State().Reason != "Time ran out." {
		t.Errorf("after 12 seconds of its 10 the status is %+v", g.State().Status)
	}
}
