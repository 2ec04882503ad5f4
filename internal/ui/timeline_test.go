package ui

import (
	"slices"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/internal/input"
)

func TestTheTimelineNamesItsLanesMarksAndKeysWithoutAllocating(t *testing.T) {
	idle := game.Player{Focus: game.Nothing, Grip: game.Grip{Held: game.Nothing}}
	state := game.State{Time: 65 * game.TicksPerSecond, Outcome: game.Playing, Players: []game.Player{idle, idle, idle}, Lanes: make([]game.Lane, 3)}
	state.Players[2].Echo, state.Lanes[1].Ticks = 2, game.LongestEcho
	state.Lanes[1].Marks = game.Marks{Count: 2, List: [game.MostMarks]game.Mark{{Tick: 90, Feat: game.Takes}, {Tick: 9000, Feat: game.Throws}}}
	hud := HUD{Legend: &input.Legend{}}
	hud.Legend.Actions[input.Echo], hud.Legend.Actions[input.TakeBack] = "Right stick click", "G"
	for want, hud := range map[string]*HUD{"1takethrowRight stick clickMake an echo (1 left)GTake back": &hud, "1takethrow": {}} { // a replay has no keys
		p := newPage(t, 1.5)
		allocations := testing.AllocsPerRun(3, func() {
			p.frame.Clear()
			hud.Draw(p, Sight{Level: &game.Level{}, State: &state, InHands: hud.Legend != nil})
		})
		if got := strings.Join(p.words(), ""); got != want || allocations != 0 {
			t.Errorf("it says %q with %v allocations, want %q with none", got, allocations, want)
		}
	}
}

func TestTheLegendFitsEveryMarkAndAFadedEchoSaysSo(t *testing.T) {
	idle := game.Player{Focus: game.Nothing, Grip: game.Grip{Held: game.Nothing}}
	state := game.State{Outcome: game.Playing, Players: []game.Player{idle, idle}, Lanes: make([]game.Lane, 2)}
	state.Players[1].Echo, state.Lanes[1] = 1, game.Lane{Ticks: 600, Retracing: game.Retracing{Cursor: 600, Faded: 1}}
	state.Lanes[0].Marks = game.Marks{Count: 5, List: [game.MostMarks]game.Mark{
		{Feat: game.Jumps}, {Feat: game.Takes}, {Feat: game.Drops}, {Feat: game.Throws}, {Feat: game.Works},
	}}
	p := newPage(t, 1)
	new(HUD).Draw(p, Sight{Level: &game.Level{}, State: &state})
	for _, word := range []string{"jump", "take", "drop", "throw", "work", "faded"} {
		i := slices.Index(p.words(), word)
		if i < 0 || p.frame.Labels[i].X/p.scale+p.measure(small, word) > p.width-margin {
			t.Errorf("%q is not within the timeline, which says %q", word, p.words())
		}
	}
}
