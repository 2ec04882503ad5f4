package soundscape

import (
	"slices"
	"testing"

	"tumbler/game"
)

func TestARewindIsHeardInPlaceOfThePast(t *testing.T) {
	l := listen(t, unscored+`rewind = true
player = {}
body = [`+floor+`, { shape = "box", size = [1, 1, 1], at = [0, 2, -3], mass = 30 }]
plate = [{ at = [0, 0, -3], mass = 20, signal = "s" }]
gate = [{ at = [0, 0, -8], signal = "s" }]
sound = [{ clip = "clank", after = 0.2, caption = "A clank" }]`, nil)
	back := game.Input{Buttons: game.Rewind}
	l.run(3)
	if tape := l.run(1, back); !l.humming("rewind") || len(l.hums.playing) != 1 || tape.Peak() < 0.02 {
		t.Errorf("%d loops play, at a peak of %v", len(l.hums.playing), tape.Peak())
	}
	l.tune("rewind", nil)
	if l.run(0.3, back); l.run(1.3, back).Peak() > 1e-4 { // through the gate's rise, the plate's click and the crate's landing
		t.Error("the world is heard")
	}
	l.run(0.1)
	if texts := l.Captions(); !slices.EqualFunc(texts, []string{"Clockwork winds back"}, func(c Caption, text string) bool { return c.Text == text }) {
		t.Errorf("the captions are %v", texts)
	}
}

func TestAnEchoChimesAndItsStepsAreHeard(t *testing.T) {
	l := listen(t, unscored+"rewind = true\nechoes = 1\nplayer = {}\nbody = ["+floor+"]", nil)
	l.run(5)
	l.run(2, game.Input{Forward: game.FullTilt / 2})
	l.run(game.TickSeconds, game.Input{Buttons: game.Echo})
	if l.run(1.1); !slices.ContainsFunc(l.Captions(), func(c Caption) bool { return c.Text == captions["echo"] }) {
		t.Errorf("the captions are %v", l.Captions())
	}
	l.run(3.5)
	if standing, walking := l.run(1).Peak(), l.run(2).Peak(); standing > 1e-3 || walking < 0.01 {
		t.Errorf("it peaks at %v while it stands, and at %v while it walks", standing, walking)
	}
}
