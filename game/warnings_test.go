package game_test

import (
	"strings"
	"testing"

	"tumbler/game"
)

const yard = `format = 1
body = [{ shape = "box", size = [60, 1, 60], at = [0, -0.5, 0] }]
`

func TestGlassesSeenFromAfarTeachWithoutAPrompt(t *testing.T) {
	g := start(t, yard+"player = {}\nglasses = [{ at = [0, 0.06, -2] }]")
	if play(t, g, 5, game.Input{}); g.State().Notice.Text != "" {
		t.Errorf("looking over them brings %q", g.State().Notice.Text)
	}
	play(t, g, 5, game.Input{Aim: game.AimAt(0, -38)}) // atan(1.59 / 2)
	if s := g.State(); !strings.Contains(s.Notice.Text, "Crouch") || s.Players[0].Focus != game.Nothing {
		t.Errorf("looking at them brings %q, with the focus on %d", s.Notice.Text, s.Players[0].Focus)
	}
}

func TestALockWarnsOfItsPenaltyButLetsAWrongCodeBeTold(t *testing.T) {
	g := start(t, yard+`player = {}
digit = [{ id = "d", first = 4 }]
lock = [{ at = [0, 1.6, -1.5], signal = "open", penalty = 30, dials = [{ digit = "d", colour = "red" }] }]
door = [{ at = [5, 0, 0], unlocked = "open" }]`)
	if play(t, g, 5, game.Input{}); g.State().Notice.Text != "A wrong code costs 30 seconds" {
		t.Errorf("facing it brings %q", g.State().Notice.Text)
	}
	play(t, g, 1, game.Input{Aim: game.AimAt(6, 0), Buttons: game.Use}) // the dial shows 0
	play(t, g, 1, game.Input{Aim: game.AimAt(-6, 0)})
	play(t, g, game.TicksPerSecond, game.Input{Aim: game.AimAt(-6, 0), Buttons: game.Use})
	if !strings.HasPrefix(g.State().Notice.Text, "Wrong code") {
		t.Errorf("a second after a wrong code the notice is %q", g.State().Notice.Text)
	}
}

func TestAGuardBehindThePlayerIsAThreatBeforeHeIsACatch(t *testing.T) {
	g := start(t, yard+"player = {}\nguard = [{ route = [[0, 0, 7], [0, 0, 5]] }, { route = [[20, 0, 0]] }]")
	for _, alarm := range [...]game.Alarm{game.Suspected, game.Pursued} {
		play(t, g, game.TicksPerSecond/2, game.Input{})
		if threat := g.State().Threat; threat.Alarm != alarm || threat.At[2] < 3 {
			t.Errorf("the threat is %+v, and not %d from behind", threat, alarm)
		}
	}
	play(t, g, 3*game.TicksPerSecond, game.Input{})
	if s := g.State(); s.Outcome != game.Lost || s.Showcase.Share != 1 || s.Showcase.Eye.Sub(s.Threat.At).Len() < 2.5 {
		t.Errorf("the attempt is %s, and he is shown by %+v", s.Outcome, s.Showcase)
	}
}

func TestAnInfoPointsTextOutlastsAWalkPastIt(t *testing.T) {
	g := start(t, yard+"player = {}\ninfo = [{ at = [2, 0, 0], text = \""+strings.Repeat("Read me. ", 20)+"\" }]")
	play(t, g, 4*game.TicksPerSecond, game.Input{Forward: game.FullTilt})
	if seconds := g.State().Briefing.Until / game.TicksPerSecond; seconds < 10 || seconds > 14 {
		t.Errorf("its 40 words are up for %d s, and take 12 to read at 200 a minute", seconds)
	}
}

func TestASocketAdvisesWhoeverStandsOnItButNotWhoeverCrossesIt(t *testing.T) {
	const socket = `socket = [{ at = [0, 0.24, -2], catch = 0.7, signal = "home" }]`
	g := start(t, yard+"player = {}\n"+socket)
	if play(t, g, 2*game.TicksPerSecond, game.Input{Forward: game.FullTilt}); g.State().Notice.Text != "" {
		t.Errorf("crossing it brings %q", g.State().Notice.Text)
	}
	g = start(t, yard+"player = { at = [0, 0.02, -2] }\n"+socket)
	if play(t, g, 2*game.TicksPerSecond, game.Input{}); !strings.Contains(g.State().Notice.Text, "something round") {
		t.Errorf("standing on it brings %q", g.State().Notice.Text)
	}
	g = start(t, yard+"player = { at = [0, 0.02, -2] }\nsocket = [{ at = [0, 0.24, -2], catch = 0.7 }]")
	if play(t, g, 2*game.TicksPerSecond, game.Input{}); g.State().Notice.Text != "" {
		t.Errorf("standing on one with no signal brings %q", g.State().Notice.Text)
	}
}
