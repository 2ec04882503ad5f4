package soundscape

import (
	"slices"
	"testing"

	"tumbler/game"
)

func TestAGuardIsHeardComingAndThenWhistles(t *testing.T) {
	l := listen(t, `
format = 1
music = "none"
ambience = "none"
player = {}
body = [{ shape = "box", size = [60, 1, 60], at = [0, -0.5, 0] }]
guard = [{ route = [[-14, 0, 0], [14, 0, 0]], speed = 1.3, sight = 7 }]`, nil)
	if steps := onsets(l.run(2.5)); len(steps) < 4 || len(l.Captions()) > 0 { // he takes 1.8 a second
		t.Errorf("from afar his steps fall at %v, with the captions %v", steps, l.Captions())
	}
	var told []string
	for l.game.State().Outcome == game.Playing {
		l.run(game.TickSeconds)
		for _, c := range l.Captions() {
			if !slices.Contains(told, c.Text) && c.Place.At[0] < 0 {
				told = append(told, c.Text)
			}
		}
	}
	if want := []string{captions["boot"], captions["puzzled"], captions["whistle"]}; !slices.Equal(told, want) {
		t.Errorf("from his side came %q, and not %q", told, want)
	}
}
