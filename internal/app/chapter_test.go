package app

import (
	"testing"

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
