package app

import (
	"os"
	"testing"

	"tumbler/game"
	"tumbler/internal/input"
	"tumbler/internal/progress"
)

// lastStand is won after two seconds, and ended by walking back off its floor.
const lastStand = `format = 1
kind = "chapter"
title = "Last Stand"
survive = 2
slow_motion = 0.25
player = { health = 100 }
gun = {}
swarm = { most = 20 }
body = [{ shape = "box", size = [8, 1, 8], at = [0, -0.5, -3.5] }]
hazard = [{ shape = "box", size = [60, 2, 60], at = [0, -2, 0], reason = "You fell into the works." }]
`

func (p *player) saved() progress.Records {
	p.errands.finish()
	records, err := p.book.Load()
	must(p.t, err)
	return records
}

func TestLastingLiftsThePinAndTheLongestRunIsKept(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, lastStand)))
	level, state := p.playing().listed, p.playing().game.State()
	p.expect("Left button Stream", "Right button Burst", "T Slow motion")
	p.walkUntil("s", "Try again")
	short := state.Clock
	if records := p.saved(); len(records) != 1 || records[level.BestKey()].Ticks != short || level.Solved(p.ledger) {
		t.Fatalf("after a fall at %d, it has saved %v", short, records)
	}

	p.click("Try again")
	p.awaitWords("The pin lifts")
	if _, solved := p.saved()[level.Key]; !solved || !state.InPlay() || p.sheets.top() != nil {
		t.Fatalf("it has saved %v, and says: %s", p.saved(), p.words())
	}
	p.events.Press("s")
	p.awaitWords("Play it again")
	p.events.Release("s")
	p.expect("You lasted", "You fell into the works.", "That beats your best")
	long := state.Clock

	p.click("Play it again")
	p.walkUntil("s", "Try again")
	p.expect("Your best is")
	p.click("Try again")
	p.frames(long + 60)
	longest := progress.Record{Ticks: state.Clock}
	p.getUp() // while it still stands
	if _, err := os.Stat(p.book.ReplayPath(level.BestKey(), longest)); err != nil || p.saved()[level.BestKey()] != longest {
		t.Errorf("after leaving at %v it has saved %v; %v", longest, p.saved(), err)
	}
}

func TestARunWithEveryEnemyAtOnceSetsNoRecord(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, lastStand)))
	p.press("k")
	if alive := len(p.playing().game.State().Swarmers); alive != 20 {
		t.Errorf("%d are alive", alive)
	}
	if p.walkUntil("s", "This run sets no record."); len(p.saved()) > 0 {
		t.Errorf("it has saved %v", p.saved())
	}
}

func TestSlowMotionChangesOnlyHowManyTicksASecondHas(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, lastStand)))
	for _, c := range []struct {
		button input.Button
		ticks  int
	}{{"t", game.TicksPerSecond / 4}, {"pad_right_stick", game.TicksPerSecond}} {
		p.press(c.button)
		p.frames(20)
		before := p.playing().game.Ticks()
		for range 60 {
			was := p.frame.Seconds
			if p.frames(1); !(p.frame.Seconds > was) {
				t.Fatalf("after %s, the picture stands still at %v s", c.button, was)
			}
		}
		if ticks := p.playing().game.Ticks() - before; ticks < c.ticks-1 || ticks > c.ticks {
			t.Errorf("after %s a second has %d ticks, want %d", c.button, ticks, c.ticks)
		}
	}
}

func TestARunWithEveryEnemyAtOnceSetsNoRecordAtAGoal(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, `format = 1
player = {}
swarm = { most = 1 }
body = [{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }]
goal = [{ shape = "sphere", radius = 1, at = [0, 1, 4] }]`)))
	p.press("k")
	p.walkUntil("s", "This run sets no record.")
	if ticks := p.saved()[p.playing().listed.Key].Ticks; p.playing().game.State().Outcome != game.Won || ticks > 0 {
		t.Errorf("it has saved a time of %d ticks", ticks)
	}
}
