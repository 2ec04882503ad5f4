package app

import (
	"testing"

	"tumbler/game"
)

const shortChapter = `
format = 1
kind = "chapter"
title = "Over the Wall"
outro = "And away you went."
time_limit = 4
player = {}
body = [{ shape = "box", size = [4, 1, 12], at = [0, -0.5, 0] }]
exit = [{ at = [0, 0, -5] }]
narration = [{ text = "The bell has rung.", ending = "time" }]
`

func TestAChapterEndsInItsOwnWords(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, shortChapter)))
	p.awaitWords("Try again")
	p.expect("Out of time", "The bell has rung.")
	p.click("Try again")
	p.walkUntil("w", "Play it again")
	if p.expect("You made it", "And away you went."); p.shows("Solved") || p.shows("pin") {
		t.Errorf("it talks of a room: %s", p.words())
	}
}

func TestACheckpointIsOfferedAndSetsNoRecord(t *testing.T) {
	newHome(t)
	level := ownLevel(t, corridor+`checkpoint = [{ at = [0, 0, -2], radius = 3 }]`)
	p := sitDown(t, Play(level))
	p.walkUntil("s", "Use checkpoints")
	if p.shows("Back to the checkpoint") {
		t.Error("checkpoints are on by default")
	}
	fell := p.playing().game.State().Clock
	p.click("Use checkpoints")
	p.settle()
	if state := p.playing().game.State(); state.Retries != 1 || state.Clock < fell || p.self().Position.Sub(game.Vec3{0, 0, -2}).Len() > 0.01 {
		t.Errorf("after %d retries the player is at %v, and the clock has gone from %d to %d", state.Retries, p.self().Position, fell, state.Clock)
	}
	p.walkUntil("s", "Back to the checkpoint")
	p.click("Back to the checkpoint")
	p.walkUntil("w", "This run sets no record.")
	if record, won := p.ledger.Records[p.playing().listed.Key]; !won || record.Ticks != 0 {
		t.Errorf("its record is %+v, %v", record, won)
	}
}
