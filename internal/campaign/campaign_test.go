package campaign

import (
	"slices"
	"testing"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/internal/catalog"
	"tumbler/internal/progress"
)

func TestChaptersAndFirstRoomsAreOpenAndTheRestFollowInTurn(t *testing.T) {
	level := func(name string, h levelfile.Heading) *Level { return &Level{Heading: h, Key: name} }
	weight, ropes, chapter := levelfile.Heading{Wing: "Weight"}, levelfile.Heading{Wing: "Ropes"}, levelfile.Heading{Kind: "chapter"}
	c := arrange([]*Level{
		level("w1", weight), level("c1", chapter), level("r1", ropes), level("w2", weight), level("w3", weight), level("r2", ropes), level("c2", chapter),
	})
	for _, step := range []struct {
		solved   progress.Records
		open     []string
		unsolved string
	}{
		{nil, []string{"w1", "r1", "c1", "c2"}, "w1"},
		{progress.Records{"w1": {}}, []string{"w1", "w2", "r1", "c1", "c2"}, "w2"},
		{progress.Records{"w1": {}, "w2": {}, "w3": {}, "r2": {}}, []string{"w1", "w2", "w3", "r1", "r2", "c1", "c2"}, "r1"},
	} {
		var open []string
		for _, l := range c.Levels() {
			if l.Open(progress.Ledger{Records: step.solved}) {
				open = append(open, l.Key)
			}
		}
		if !slices.Equal(open, step.open) || c.Next("", progress.Ledger{Records: step.solved}).Key != step.unsolved || c.Next("c2", progress.Ledger{Records: step.solved}).Key != step.unsolved {
			t.Errorf("with %v solved, %v are open", step.solved, open)
		}
	}
	solved := progress.Records{"w1": {}, "w2": {}, "w3": {}, "r1": {}, "r2": {}, "c1": {}}
	if next := c.Next("w2", progress.Ledger{Records: solved}); next.Key != "c2" {
		t.Errorf("after w2 it offers %s, which is solved", next.Key)
	}
	if solved["c2"] = (progress.Record{}); c.Next("w2", progress.Ledger{Records: solved}) != nil {
		t.Error("it offers another when all are solved")
	}
}

func TestASkipOpensTheNextRoomAndComesRoundLast(t *testing.T) {
	var levels []*Level
	for _, key := range []string{"a1", "a2", "b1", "b2"} {
		levels = append(levels, &Level{Heading: levelfile.Heading{Wing: key[:1]}, Key: key})
	}
	c, ledger := arrange(levels), progress.NewLedger()
	for _, step := range []struct {
		key, next string
		skips     bool
	}{{"a1", "a2", true}, {"a2", "b1", false}, {"b1", "b2", true}, {"b2", "a1", false}, {"a1", "b1", false}, {"b1", "b1", true}} {
		if step.skips {
			ledger.Marks[progress.Mark{Key: step.key, Deed: progress.Skipped}] = true
		} else {
			ledger.Records.Add(step.key, progress.Record{})
		}
		if next, first := c.Next(step.key, ledger), c.Next("", ledger); next.Key != step.next || first != next || !next.Open(ledger) {
			t.Errorf("after %s come %s and %s, not %s", step.key, next.Key, first.Key, step.next)
		}
	}
	if solved, skipped := Count(levels, (*Level).Solved, ledger), Count(levels, (*Level).Skipped, ledger); solved != 3 || skipped != 1 {
		t.Errorf("%d are solved and %d skipped", solved, skipped)
	}
}

func TestTheFinaleOpensOnceEveryOtherRoomIsSolvedOrSkipped(t *testing.T) {
	level := func(key, wing string) *Level { return &Level{Heading: levelfile.Heading{Wing: wing}, Key: key} }
	finale, chapter := level(Finale, "b"), &Level{Heading: levelfile.Heading{Kind: "chapter"}, Key: "c"}
	c, ledger := arrange([]*Level{level("a1", "a"), level("a2", "a"), level("b1", "b"), finale, chapter}), progress.NewLedger()
	ledger.Records.Add("a1", progress.Record{})
	ledger.Records.Add("b1", progress.Record{})
	if awaited := finale.Awaits(ledger); finale.Open(ledger) || len(awaited) != 1 || awaited[0].Key != "a2" {
		t.Errorf("it awaits %v", awaited)
	}
	if ledger.Marks[progress.Mark{Key: "a2", Deed: progress.Skipped}] = true; c.Next("a2", ledger) != finale {
		t.Error("it does not come next")
	}
	if ledger.Marks[progress.Mark{Key: Finale, Deed: progress.Skipped}] = true; Ended(ledger) {
		t.Error("to skip it ends the game")
	}
}

func TestParIsBeatenUpToItsLastTick(t *testing.T) {
	level := Level{Heading: levelfile.Heading{Par: 45}}
	if !level.BeatsPar(45*60) || level.BeatsPar(45*60+1) || level.BeatsPar(0) || new(Level).BeatsPar(1) {
		t.Error("it is not")
	}
}

func TestThePickerKnowsEachRoomsParAndKey(t *testing.T) {
	for _, listed := range BuiltIn().Levels() {
		level, err := catalog.Open(listed.Name)
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.New(&level.Level, game.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if listed.Par != level.Par || listed.Survive != level.Survive || listed.HasKey != g.State().HasKey {
			t.Errorf("%s is listed as %+v", listed.Name, listed.Heading)
		}
		g.Close()
	}
}
