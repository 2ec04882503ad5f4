package app

import (
	"testing"

	"tumbler/game"
	"tumbler/internal/campaign"
	"tumbler/internal/input"
)

const gallery = `format = 1
title = "The Whispering Gallery"
rewind = true
echoes = 3
player = { pitch = -12 }
body = [
  { shape = "box", size = [16, 1, 24], at = [0, -0.5, -6] },
  { shape = "box", size = [16, 4, 1], at = [0, 2, -12] },
  { shape = "box", size = [0.8, 0.8, 0.8], at = [0, 0.9, -3.4], mass = 10 },
  { shape = "box", size = [0.6, 0.5, 0.6], at = [0, 0.25, -3.4] },
]
`

func (p *player) windBack(button input.Button) {
	p.press(button)
	p.await("the winding back", func() bool { return !p.playing().game.State().Rewinding.On })
}

func TestTheKeysAndTheMenuMakeEchoesAndTakeThemBack(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, gallery)))
	state, aim := p.playing().game.State(), p.self().Aim
	p.expect("Make an echo", "not Take back")
	p.events.Turn = [2]float64{300, 40}
	p.hold("w", 30)
	p.frames(20)
	end := p.self().Position
	p.press("t")
	p.expect("Making an echo", "Take back")
	if p.frames(130); state.Players[1].Position.Sub(end).Len() > 0.05 || p.self().Position.Len() > 0.01 || p.self().Aim != aim {
		t.Errorf("the echo is at %v and not %v, and the player at %v looks along %v", state.Players[1].Position, end, p.self().Position, p.self().Aim)
	}

	began := state.Time
	if p.hold("f", 60); state.Time-began < 3*60 {
		t.Errorf("a second of hurrying took %d ticks", state.Time-began)
	}
	p.frames(30)
	p.windBack("t")
	p.press(input.Escape)
	p.click("Make an echo")
	p.frames(70)
	p.press("t")
	p.expect(game.NoRoomForEcho, "not Make an echo")
	p.press(input.Escape)
	p.click("Take back echo 3")
	p.frames(70)
	if p.windBack(input.PadLeft); state.EchoesMade() != 1 || p.shows("Mute") {
		t.Errorf("there are %d echoes, and the sound is muted: %v", state.EchoesMade(), p.shows("Mute"))
	}
}

// tourEchoes visits the timeline at its emptiest and its fullest.
func tourEchoes(p *player, look func(name string)) {
	p.play(campaign.Of(ownLevel(p.t, gallery)))
	p.settle()
	look("echoes-none")
	p.hold("w", 25)
	p.press("e")
	p.hold("a", 30)
	p.press(input.MouseLeft)
	p.frames(40)
	p.press("t")
	p.frames(35)
	look("echoes-winding")
	p.frames(45)
	look("echoes-appearing")
	for _, way := range []input.Button{"d", "w"} {
		p.hold("w", 45)
		p.press(input.Space)
		p.hold(way, 30)
		p.windBack("t")
	}
	p.hold("s", 20)
	p.frames(60)
	p.press("t")
	look("echoes-full")
	p.press(input.Escape)
	p.frames(20)
	look("echoes-pause")
	p.press(input.Escape)
}
