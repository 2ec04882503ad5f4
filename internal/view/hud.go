package view

import (
	"tumbler/game"
)

// Keys are the names printed on the player's keyboard for the keys that prompts show.
type Keys struct {
	Move, Use, Restart, DownUp string
}

// QWERTY is for when there is no keyboard to ask.
func QWERTY() Keys { return Keys{Move: "W A S D", Use: "E", Restart: "N", DownUp: "Q E"} }

// introOpacity is full for the first seconds of an attempt, and then fades.
func introOpacity(state *game.State) float32 {
	const shown, fading = 9, 1 // seconds
	return min((shown+fading-float32(state.Time)*game.TickSeconds)/fading, 1)
}

// Intro names the level for its first seconds.
func (s *Scene) Intro(p Page) {
	p.Card(s.game.Level().Title, s.game.Level().Intro, introOpacity(s.state))
}

// HUD draws the crosshair, and says what the first player's hands can do.
func (s *Scene) HUD(p Page, keys Keys) {
	if len(s.state.Players) == 0 || s.state.Outcome != game.Playing {
		return
	}
	player := &s.state.Players[0]
	dot, colour := float32(2.5), cream
	switch {
	case player.Grip.Held != game.Nothing:
		p.Prompts(1, Prompt{keys.Use, "Put down"}, Prompt{"Left button", "Throw"}, Prompt{"Right button", "Turn"})
	case player.Focus != game.Nothing:
		dot, colour = 4, brass
		p.row(p.height/2+64, 1, s.prompt.of(player.Refusal, &s.state.Entities[player.Focus].Look, keys))
	case introOpacity(s.state) > 0:
		p.controls(keys, introOpacity(s.state))
	}
	if s.Orbits() { // the player does not look along the camera's line
		return
	}
	p.panel(p.width/2-dot-1.5, p.height/2-dot-1.5, 2*dot+3, 2*dot+3, dot+1.5, faded(ink, 0.6))
	p.panel(p.width/2-dot, p.height/2-dot, 2*dot, 2*dot, dot, colour)
}

// takePrompt keeps the sentences for a mass, so that no frame need make them again.
type takePrompt struct {
	mass, take, tooHeavy string
}

func (t *takePrompt) of(refusal game.Refusal, look *game.Appearance, keys Keys) Prompt {
	if look.Text != t.mass || t.take == "" {
		*t = takePrompt{look.Text, "Pick up " + look.Text + " kg", "Too heavy to lift: " + look.Text + " kg"}
	}
	switch refusal {
	case game.TooHeavy:
		return Prompt{"", t.tooHeavy}
	case game.Underfoot:
		return Prompt{"", "You are standing on it"}
	case game.TooFar:
		return Prompt{"", "Come closer to pick it up"}
	case game.Taken:
		return Prompt{"", "Someone else has it"}
	default:
		return Prompt{keys.Use, t.take}
	}
}

// Help shows again what the first seconds did.
func (s *Scene) Help(p Page, keys Keys) {
	p.Card("", s.game.Level().Intro, 1)
	p.controls(keys, 1)
}

func (p Page) controls(keys Keys, opacity float32) {
	p.Prompts(opacity, Prompt{keys.Move, "Walk"}, Prompt{"Space", "Jump"}, Prompt{keys.Use, "Pick up"}, Prompt{"Shift", "Run"},
		Prompt{"Ctrl", "Crouch"}, Prompt{keys.Restart, "Restart"}, Prompt{"Esc", "Pause"}, Prompt{"F1", "More"})
}

// FlightPrompts say how the free camera is flown.
func (p Page) FlightPrompts(keys Keys) {
	p.Prompts(1, Prompt{keys.Move, "Fly"}, Prompt{keys.DownUp, "Down, up"}, Prompt{"Shift", "Faster"}, Prompt{"Wheel", "Zoom"}, Prompt{"Tab", "Go back"})
}
