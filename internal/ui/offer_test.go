package ui

import "testing"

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
