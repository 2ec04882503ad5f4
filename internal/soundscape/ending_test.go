package soundscape

import (
	"slices"
	"testing"

	"tumbler/game"
)

const ledge = `
format = 1
time_limit = 14
music = "none"
ambience = "none"
player = {}
body = [{ shape = "box", size = [4, 1, 8], at = [0, -0.5, 0] }]
exit = [{ at = [0, 0, -3] }]
hazard = [{ id = "pit", shape = "box", size = [40, 2, 40], at = [0, -4, 0], reason = "You fell." }]
`

func TestEachEndingHasItsOwnWordsEveryTime(t *testing.T) {
	l := listen(t, ledge+`narration = [
  { text = "A line that is long enough to be still going when the player has fallen or has won." },
  { text = "Won.", ending = "won" }, { text = "Fell.", lost_to = "pit" }, { text = "Late.", ending = "time" }, { text = "Hurry.", left = 3 },
]`, nil)
	for _, c := range []struct {
		in   game.Input
		want []string
	}{
		{game.Input{Right: game.FullTilt}, []string{"Fell."}},
		{game.Input{Forward: game.FullTilt}, []string{"Won."}},
		{game.Input{}, []string{"Hurry.", "Late."}},
		{game.Input{Right: game.FullTilt}, []string{"Fell."}},
	} {
		var said []string
		for over := false; !over; {
			l.run(game.TickSeconds, c.in)
			over = l.game.State().Outcome != game.Playing
			if words := l.Subtitle(); words != "" && len(words) < 10 {
				said = append(said, words)
			}
		}
		if !slices.Equal(slices.Compact(said), c.want) {
			t.Errorf("with %+v it said %q, and not %q", c.in, slices.Compact(said), c.want)
		}
		l.run(game.TickSeconds, game.Input{Buttons: game.Restart})
	}
}

func TestTheClockTicksTwiceASecondAtTheLast(t *testing.T) {
	l := listen(t, ledge, nil)
	if early := onsets(l.run(3.9)); len(early) > 0 {
		t.Errorf("with over ten seconds left there are sounds at %v", early)
	}
	if ticks := onsets(l.run(10)); len(ticks) != 20 {
		t.Errorf("the last ten seconds have ticks at %v", ticks)
	}
}
