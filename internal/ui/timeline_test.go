package ui

import (
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/internal/input"
)

func TestTheTimelineNamesItsLanesAndKeysWithoutAllocating(t *testing.T) {
	idle := game.Player{Focus: game.Nothing, Grip: game.Grip{Held: game.Nothing}}
	state := game.State{Time: 65 * game.TicksPerSecond, Outcome: game.Playing, Players: []game.Player{idle, idle, idle}, Lanes: make([]game.Lane, 3)}
	state.Players[2].Echo, state.Lanes[1].Ticks = 2, game.LongestEcho
	state.Lanes[1].Marks = game.Marks{Count: 2, List: [game.MostMarks]game.Mark{{Tick: 90, Feat: game.Takes}, {Tick: 9000, Feat: game.Throws}}}
	hud := HUD{Legend: &input.Legend{}}
	hud.Legend.Actions[input.Echo], hud.Legend.Actions[input.TakeBack] = "Right stick click", "G"
	for want, hud := range map[string]*HUD{"1Right stick clickMake an echo (1 left)GTake back": &hud, "1": {}} { // a replay has no keys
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
