package app

import (
	"testing"

	"tumbler/game"
)

const strongroom = `format = 1
player = { at = [-0.3, 0, 1.5], pitch = -8 }
body = [{ shape = "box", size = [20, 1, 20], at = [0, -0.5, 0] }]
digit = [{ id = "a", first = 9 }, { id = "b", first = 8 }]
lock = [{ id = "lock", at = [0, 1.4, 0], signal = "s", dials = [{ digit = "a", colour = "red" }, { digit = "b", colour = "green" }] }]
goal = [{ shape = "sphere", radius = 1, at = [0, 1, 4] }]
`

func TestDigitsAreTypedAndLaterPlaysDrawAnew(t *testing.T) {
	newHome(t)
	level := ownLevel(t, strongroom)
	p := sitDown(t, Play(level))
	p.expect("Type a digit")
	p.events.Tap("9") // both within one frame
	p.events.Tap("keypad_8")
	p.frames(5)
	if open, _ := p.playing().game.Read("lock.open"); open != 1 || p.playing().game.State().Seed != 0 {
		t.Fatal("the first play's code did not open the lock")
	}

	p.walkUntil("s", "Play it again")
	p.click("Play it again")
	p.await("a new play", func() bool {
		stage, is := p.stage.(*playing)
		return is && stage.game.State().Outcome == game.Playing
	})
	second := p.playing().game.State().Seed
	p.getUp()
	if third := sitDown(t, Play(level)).playing().game.State().Seed; second == 0 || third == 0 || second == third {
		t.Errorf("the later plays had the seeds %d and %d", second, third)
	}
}
