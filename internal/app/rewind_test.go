package app

import (
	"testing"

	"tumbler/game"
)

func TestHoldingTheKeyRewindsAndTheAimGoesOnFromThere(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, "rewind = true\n"+corridor)))
	p.expect("Rewind")
	aim := p.self().Aim
	p.events.Turn = [2]float64{300, 40}
	if p.hold("d", 20); p.self().Aim == aim {
		t.Fatal("the view did not turn")
	}
	p.hold("r", 5)
	p.expect("Rewinding", "not Jump")
	p.hold("r", 200)
	p.expect("The start")
	if p.frames(10); p.self().Aim != aim || p.self().Position.Len() > 0.01 {
		t.Errorf("the player is at %v, and looks along %v", p.self().Position, p.self().Aim)
	}
	p.expect("not The start")
}

func TestALossCanBeRewoundFromItsMenu(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, "rewind = true\n"+corridor)))
	p.walkUntil("s", "Hold R to rewind.")
	p.hold("r", 140)
	p.frames(120)
	if p.expect("not Lost"); p.playing().game.State().Outcome != game.Playing || !p.self().Grounded {
		t.Errorf("the attempt is %s", p.playing().game.State().Outcome)
	}
}
