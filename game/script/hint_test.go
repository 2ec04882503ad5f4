package script_test

import (
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
)

const fallingBall = "format = 1\nbody = [{ id = 'ball', shape = 'sphere', radius = 1, at = [0, 20, 0], mass = 1 }]\n"

// The ball is at 20 - 4.9 t² metres.
func TestTheNextHintFollowsTheLastThatIsDone(t *testing.T) {
	file, err := levelfile.Parse("room.toml", []byte(fallingBall+`nudge = "Let it fall."
		hint = [
			{ text = "a", done = "ball.y", near = 15, within = 1 },
			{ text = "b" },
			{ text = "c", done = "Ball.Y", above = -30, below = 5 },
			{ text = "d", done = "ball.y", below = -50 },
		]`))
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(&file.Level, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	for _, c := range []struct{ ticks, want int }{{0, 0}, {60, 1}, {90, 0}, {120, 3}, {210, 0}, {240, 4}} {
		for g.Ticks() < c.ticks {
			if err := g.Step(); err != nil {
				t.Fatal(err)
			}
		}
		if got := file.NextHint(g); got != c.want {
			t.Errorf("after %d ticks the next hint is %d, not %d", c.ticks, got, c.want)
		}
	}
}

func TestFaultyHintsAreNamedWithTheirLine(t *testing.T) {
	second := func(keys string) string { return "hint = [{ text = 'a' },\n{ " + keys + " }]" }
	for text, want := range map[string]string{
		"nudge = ' '": "3: nudge has 0 letters",
		"nudge = '" + strings.Repeat("é", 301) + "'":        "3: nudge has 301 letters; it takes from 1 to 300",
		second("text = '" + strings.Repeat("a", 301) + "'"): "4: text has 301 letters",
		second("done = 'ball.y', above = 1"):                "4: the key text is missing",
		second("text = 'b', above = 1"):                     "4: a hint with a bound needs the key done",
		second("text = 'b', done = 'ball.y'"):               "4: the hint checks nothing",
		second("text = 'b', done = 'ball.y', near = 1"):     "4: near and within go together",
		second("text = 'b', done = '', above = 1"):          `4: the reading "" needs an id and a quantity`,
		second("text = 'b', done = 'bal.y', above = 1"):     `4: there is nothing with the id "bal"; did you mean "ball"?`,
	} {
		if _, err := levelfile.Parse("room.toml", []byte(fallingBall+text)); err == nil || !strings.HasPrefix(err.Error(), "room.toml:"+want) {
			t.Errorf("%.80q\n gave %v\n want %s", text, err, want)
		}
	}
}
