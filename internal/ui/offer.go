package ui

import (
	"cmp"
	"strconv"

	"tumbler/game"
	"tumbler/internal/input"
)

// offer says, under the crosshair, what the player can do with what it looks at.
func (h *HUD) offer(p *Page, player *game.Player, look *game.Appearance) {
	const stacked = 2*promptHeight + 44 // what may yet come on top of a timeline, on a short page
	keys, y := &h.Legend.Actions, min(p.height/2+96, max(p.floor-stacked, p.height/2+36))
	if player.Verb == game.Eat { // clear of an animal, which is low in the picture
		y = p.height * 0.38
	}
	show := func(prompt Prompt) {
		b := around(p.width/2, y, p.promptWidth(prompt), promptHeight)
		p.plaque(b, 0.75)
		p.prompt(b.inset(promptPadding, 0), prompt)
		y += promptHeight + 8
	}
	switch {
	case player.Working: // it is watching what the crank does
	case player.Verb == game.Eat:
		show(Prompt{keys[input.Use], "Eat"})
	case player.Verb == game.Take:
		show(h.take.of(player.Refusal, look, keys[input.Use]))
	case player.Refusal == game.Cramped:
		show(Prompt{"", "There is no room for it on this axle"})
	case player.Verb == game.Fit:
		show(Prompt{keys[input.Use], "Put it on the axle"})
	case player.Refusal != 0:
		show(Prompt{"", "Come closer to work it"})
	case player.Verb == game.Press:
		show(Prompt{keys[input.Use], "Press"})
	case player.Verb == game.Restore:
		show(Prompt{keys[input.Use], "Set it up again"})
	case player.Verb == game.Spin: // along the bottom, since they would hide the dial's glyph
		typing := Prompt{Does: "Type a digit"}
		if h.Legend.Device != input.Pad {
			typing.Key = "0-9"
		}
		p.Prompts(typing, Prompt{keys[input.Use], "Turn up"}, Prompt{keys[input.Throw], "Turn down"})
	case player.Verb == game.Try:
		show(Prompt{keys[input.Use], "Try the code"})
	case player.Verb == game.Wear:
		show(Prompt{keys[input.Use], "Take the glasses"})
	case player.Verb == game.Pull:
		show(Prompt{keys[input.Use], "Pull"})
	case player.Verb == game.Tune:
		show(Prompt{keys[input.Use], "Hold to turn it"})
		show(Prompt{keys[input.Throw], "Hold to turn it back"})
	case player.Verb == game.Wind:
		show(Prompt{keys[input.Use], h.wind.of(look.Text).free})
	default:
		show(Prompt{keys[input.Use], h.wind.of(look.Text).forth})
		show(Prompt{keys[input.Throw], h.wind.of(look.Text).back})
	}
}

// windPrompt keeps the sentences for a crank's label, so that no frame need make them again.
type windPrompt struct {
	label, forth, back, free string
}

func (w *windPrompt) of(label string) *windPrompt {
	if label != w.label || w.forth == "" {
		forth := "Hold to " + cmp.Or(label, "wind")
		*w = windPrompt{label, forth, "Hold to wind back", forth + "; it runs free when you let go"}
		if label != "" {
			w.back = "Hold for the other way"
		}
	}
	return w
}

// takePrompt keeps the sentences for a mass, so that no frame need make them again.
type takePrompt struct {
	mass, take, tooHeavy string
}

func (t *takePrompt) of(refusal game.Refusal, look *game.Appearance, key string) Prompt {
	if look.Text != t.mass || t.take == "" {
		*t = takePrompt{look.Text, "Pick up " + look.Text + " kg", "Too heavy to lift: " + look.Text + " kg"}
		const pushable = 120                                            // kilograms, on a floor of the usual friction
		if mass, err := strconv.ParseFloat(look.Text, 32); err != nil { // a thing that only its props show
			t.take, t.tooHeavy = "Pick up", "Too heavy to lift"
		} else if mass <= pushable {
			t.tooHeavy += ". Walk into it to push it"
		}
	}
	switch refusal {
	case game.TooHeavy:
		return Prompt{"", t.tooHeavy}
	case game.Underfoot:
		return Prompt{"", "You are standing on it"}
	case game.TooFar:
		return Prompt{"", "Come closer to pick it up"}
	case game.Afloat:
		return Prompt{"", "You cannot lift it while you swim"}
	case game.Taken:
		return Prompt{"", "Someone else has it"}
	default:
		return Prompt{key, t.take}
	}
}
