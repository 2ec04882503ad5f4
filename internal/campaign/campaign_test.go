package campaign

import (
	"slices"
	"testing"

	"tumbler/game/levelfile"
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
			if l.Open(step.solved) {
				open = append(open, l.Key)
			}
		}
		if !slices.Equal(open, step.open) || c.Next("", step.solved).Key != step.unsolved || c.Next("c2", step.solved).Key != step.unsolved {
			t.Errorf("with %v solved, %v are open", step.solved, open)
		}
	}
	solved := progress.Records{"w1": {}, "w2": {}, "w3": {}, "r1": {}, "r2": {}, "c1": {}}
	if next := c.Next("w2", solved); next.Key != "c2" {
		t.Errorf("after w2 it offers %s, which is solved", next.Key)
	}
	if solved["c2"] = (progress.Record{}); c.Next("w2", solved) != nil {
		t.Error("it offers another when all are solved")
	}
}
