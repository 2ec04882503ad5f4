package ui

import (
	"testing"

	"tumbler/game"
)

func TestOnlyAKnownMassIsNamedOrCalledPushable(t *testing.T) {
	var take takePrompt
	for mass, want := range map[string]string{
		"":     "Too heavy to lift",
		"80":   "Too heavy to lift: 80 kg. Walk into it to push it",
		"3600": "Too heavy to lift: 3600 kg",
	} {
		if got := take.of(game.TooHeavy, &game.Appearance{Text: mass}, "E").Does; got != want {
			t.Errorf("a mass of %q is offered as %q, not %q", mass, got, want)
		}
	}
}

func TestACranksPromptFollowsItsLabel(t *testing.T) {
	var w windPrompt
	for _, c := range [][2]string{{"", "Hold to wind"}, {"steer", "Hold to steer"}, {"", "Hold to wind"}} {
		if got := w.of(c[0]).forth; got != c[1] {
			t.Errorf("with the label %q it says %q, want %q", c[0], got, c[1])
		}
		if n := testing.AllocsPerRun(3, func() { w.of(c[0]) }); n != 0 {
			t.Errorf("with the label %q a steady frame allocates %v times", c[0], n)
		}
	}
}
