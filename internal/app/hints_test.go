package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/internal/input"
)

const (
	prizes = `par = 30
key = [{ at = [-2, 1, 0] }]
`
	steps = `hint = [{ text = "Take two paces.", done = "player.z", below = -1.5 }, { text = "Go through the keyhole." }]
`
	solution = `[[script]]
name = "solution"
steps = [{ face = "crate" }, { press = "use" }, { look = [0, 0], seconds = 0.5 }, { goto = [0, 0, -3] }, { wait = 1 }, { press = "use" }, { goto = [0, 0, -5] }]
`
	guided = corridor + prizes + "nudge = 'The way out is nearer than it looks.'\n" + steps + solution
)

func (p *player) ghostly() (things []gfx.Instance) {
	return slices.DeleteFunc(slices.Clone(p.frame.Instances), func(in gfx.Instance) bool { return !in.Ghostly })
}

func TestHintsComeOneAtATimeAndFollowTheRoom(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, guided)))
	p.press("h")
	p.expect("nearer than it looks", "H Tell me the next step", "not paces", "not Walk on.")
	p.frames(1200)
	p.expect("not nearer")
	p.press("h") // with no card to warn of more, it only says it again
	p.expect("nearer than it looks")
	p.press("h")
	p.expect("Step 1 of 2 Take two paces.", "H Watch a ghost")
	p.hold("w", 35)
	p.frames(15)
	p.expect("H Tell me the next step")
	p.press(input.Escape)
	p.expect("Hint Tell me the next step", "not Skip")
	p.click("Hint")
	p.expect("Step 2 of 2", "H Watch a ghost", "not Paused")
	p.frames(1200)
	if p.press("h"); !p.shows("Step 2 of 2") || p.playing().guide.ghost != nil {
		t.Errorf("with the card down it gave: %s", p.words())
	}
	p.press("n")
	p.press("h")
	p.expect("Step 1 of 2")
	p.press("h")
	p.expect("H Send the ghost away")
}

func TestAPressNeverGivesMoreThanTheCardPromised(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, guided)))
	p.press(input.PadY, input.PadY)
	p.expect("Step 1")
	p.playing().guide.promised = nextStep // as if the room had changed back since the card last looked
	if p.press("h"); p.playing().guide.ghost != nil {
		t.Error("it gave the ghost")
	}
}

func TestTheGhostSolvesTheRoomAndLeavesThePlayersGameAlone(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, guided)))
	stage := p.playing()
	p.press("h", "h", "h")
	p.frames(40)
	crate, _ := stage.game.Find("crate")
	hasCrate := func() bool {
		return slices.ContainsFunc(p.ghostly(), func(in gfx.Instance) bool { return in.Rim > 0 && in.Bones == nil })
	}
	if len(p.ghostly()) == 0 || hasCrate() {
		t.Errorf("before it moves anything, %d things are ghostly", len(p.ghostly()))
	}
	p.await("the crate to be carried off", hasCrate)
	p.awaitWords("Your turn")
	if at, _ := stage.scene.Ghost.Crown(1); at[2] > -4.3 {
		t.Errorf("it left from %v", at)
	}
	p.frames(40)
	if p.expect("H Watch the ghost again"); len(p.ghostly()) > 0 || stage.guide.ghost != nil {
		t.Error("it is still there")
	}

	alone, err := game.New(&stage.level.Level, game.Options{})
	must(t, err)
	defer alone.Close()
	for range stage.game.Ticks() {
		must(t, alone.Step())
	}
	if alone.State().Hash() != stage.game.State().Hash() {
		t.Errorf("the player's game has changed; its crate is at %v", stage.game.State().Entities[crate].Position)
	}

	p.press("h")
	p.frames(200)
	p.press("n")
	if at, _ := stage.scene.Ghost.Crown(1); at[2] < -0.1 {
		t.Errorf("after a restart it is at %v", at)
	}
	p.press("h")
	if p.frames(31); len(p.ghostly()) > 0 {
		t.Error("it was not sent away")
	}
}

func TestLevelsThatLackHintsOrASolutionSaySo(t *testing.T) {
	for name, c := range map[string]struct {
		level string
		cards []string
	}{
		"neither":     {corridor, []string{"none in words. H Put this away", "not No hints", "No hints"}},
		"no words":    {corridor + solution, []string{"none in words. H Watch a ghost", "Send the ghost away"}},
		"no nudge":    {corridor + steps, []string{"Take two paces. H Put this away", "not Step", "Step 1"}},
		"only nudged": {corridor + "nudge = 'Think.'\n" + solution, []string{"Think. H Watch a ghost"}},
	} {
		t.Run(name, func(t *testing.T) {
			newHome(t)
			p := sitDown(t, Play(ownLevel(t, c.level)))
			for _, card := range c.cards {
				p.press("h")
				p.expect(card)
			}
		})
	}
}

func TestAGhostWhoseScriptFailsSaysWhereAndLeaves(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor+strings.Replace(solution, "{ wait = 1 }", `{ expect = "crate.y", above = 9 }`, 1))))
	p.press("h", "h")
	p.awaitWords("Your turn")
	p.expect("lost its way", "expected crate.y above 9")
}

func TestASkipOpensTheNextRoomAndLiftsNoPin(t *testing.T) {
	newHome(t)
	p := sitDown(t, Title)
	rooms := p.campaign.Rooms()
	p.click("Play")
	for !p.shows("Send the ghost away") {
		p.expect("not skip")
		p.press("h")
	}
	p.press("h")
	p.expect("H Watch again, or skip the room")
	p.press("h")
	p.click("Skip this room")
	p.expect(rooms[1].Title)
	p.getUp()

	p = sitDown(t, Title)
	p.expect("Continue " + rooms[1].Title)
	p.click("Choose a level")
	p.expect(fmt.Sprintf("0 of %d pins", len(rooms)), "Skipped", "not Solve "+rooms[0].Title)
	p.click(rooms[0].Title)
	p.press(input.Escape)
	p.expect("Skip this room")
	p.press(input.Escape)
	p.solve()
	p.click("Play it again")
	p.press(input.Escape)
	p.expect("not Skip")
	p.click("Leave the level")
	p.expect(fmt.Sprintf("1 of %d pins", len(rooms)), "not Skipped")
}

func TestAKeyOnceTouchedIsKeptAndParIsMarkedWhenBeaten(t *testing.T) {
	newHome(t)
	level := ownLevel(t, guided)
	p := sitDown(t, Play(level))
	p.expect("not Brass key")
	p.press(input.Escape)
	p.expect("Par 0:30 Key hidden")
	p.press(input.Escape)
	p.hold("a", 40)
	p.press("n")
	if p.expect("Brass key"); p.playing().game.State().Key {
		t.Error("the restart did not put the key back")
	}
	p.getUp()

	p = sitDown(t, Play(level))
	p.expect("Brass key")
	p.frames(30 * game.TicksPerSecond)
	p.walkUntil("w", "Play it again")
	p.expect("Par 0:30 Key found")
	p.press("n")
	p.walkUntil("w", "Play it again")
	p.expect("Par 0:30 beaten")
	p.click("Choose a level")
	p.awaitWords("Corridor")
	p.expect("Par 0:30 beaten", "Key found")
}

// BenchmarkGhost is a frame of play but for drawing it, and the summoning.
func BenchmarkGhost(b *testing.B) {
	newHome(b)
	p := sitDown(b, builtIn(b, "two-jobs"))
	stage := p.playing()
	p.frames(700)
	p.sound.AwaitDecoding()
	b.Run("without", func(b *testing.B) {
		for b.Loop() {
			p.frames(1)
		}
	})
	b.Run("with", func(b *testing.B) {
		for b.Loop() {
			if stage.guide.ghost == nil {
				stage.summon(p.App)
			}
			p.frames(1)
		}
	})
	b.Run("summon", func(b *testing.B) {
		for b.Loop() {
			stage.summon(p.App)
		}
	})
}
