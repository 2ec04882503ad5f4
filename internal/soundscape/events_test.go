package soundscape

import (
	"os"
	"regexp"
	"testing"

	"tumbler/game"
)

// heardOtherwise says how each kind of event that is in none of the tables comes to be heard.
var heardOtherwise = map[game.EventKind]string{
	game.Touched: "as an impact", game.Landed: "by its floor", game.Splashed: "by its size", game.Ate: "by its note", game.Donned: "by the glasses",
	game.Solved: "as an ending", game.Failed: "as an ending", game.Restarted: "over all else", game.Retried: "over all else", game.Pointed: "from anywhere",
	game.Entered: "in a shrub, or by a cue", game.Exited: "in a shrub", game.Hid: "as the shrub is entered",
	game.Worked: "from the control", game.Released: "as the swarm grows",
	game.Fell: "as a rewind", game.Reversed: "as a rewind", game.Resumed: "as a rewind", game.Echoed: "as a rewind", game.TookBack: "as a rewind",
	game.Passed: "with the window's notice", game.Joined: "with the window's notice", game.Left: "with the window's notice",
}

func TestEveryKindOfEventHasASound(t *testing.T) {
	text, err := os.ReadFile("../../game/event.go")
	must(t, err)
	kinds := regexp.MustCompile(`EventKind = "(.+?)"`).FindAllSubmatch(text, -1)
	if len(kinds) < len(heardOtherwise) {
		t.Fatalf("only %d kinds are found", len(kinds))
	}
	for _, match := range kinds {
		kind := game.EventKind(match[1])
		if clip := deeds[kind] + happenings[kind] + calls[kind].name + blows[kind].clip; decodedBank().builtIn[clip] == nil && heardOtherwise[kind] == "" {
			t.Errorf("%q is silent: it asks for the clip %q", kind, clip)
		}
	}
}

func TestPointingIsHeardFromItsSideHoweverFarOff(t *testing.T) {
	l := listen(t, unscored+"player = {}\nbody = ["+floor+"]", nil)
	l.run(1)
	tape := l.run(0.3, game.Input{Aim: game.AimAt(90, 20), Buttons: game.Point})
	if level := tape.Level(left); level < 0.005 || level < 1.5*tape.Level(right) || !l.captioned("point") {
		t.Errorf("it is at %v on the left, and %v on the right", level, tape.Level(right))
	}
}
