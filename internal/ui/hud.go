package ui

import (
	"math"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/internal/input"
)

// HUD is the one set of widgets for all levels. It goes by a state's Status, and knows no part.
type HUD struct {
	Legend  *input.Legend
	Timer   bool // is shown even where there is no time limit
	Flashes bool
	Still   bool // nothing in it moves that need not
	Stopped bool // the clock is
	Slow    bool // the game is in slow motion

	take takePrompt
	wind windPrompt
}

// Sight is what the HUD is drawn for.
type Sight struct {
	Level   *game.Level
	State   *game.State
	Seat    int
	Shared  bool // with other people
	Follows bool // another player has the say over rewinds and restarts
	Camera  gfx.Camera
	Arrived int  // the Time at which the player came in
	Idled   int  // ticks from then until it first moved, or until now
	Intro   bool // this attempt has one
	KeyKept bool // the brass key was found before, whatever the state says
	Longest int  // ticks that the level has been survived for before
	InHands bool // it is being played, rather than watched
}

func (s *Sight) own() *game.Player { return &s.State.Players[s.Seat] }

// age is for how many ticks the player has been there.
func (s *Sight) age() int { return s.State.Time - s.Arrived }

// IntroOpacity is full for the first seconds of an attempt that has an intro, and then fades.
func (s *Sight) IntroOpacity() float32 {
	const shown, fading = 9, 1 // seconds
	if !s.Intro || s.State.Outcome != game.Playing || s.State.Rewinds+s.State.Falls > 0 {
		return 0
	}
	return fadingAfter(s.age(), shown, fading)
}

func fadingAfter(ticks int, shown, fading float32) float32 {
	return min(max((shown+fading-float32(ticks)*game.TickSeconds)/fading, 0), 1)
}

// Draw draws it.
func (h *HUD) Draw(p *Page, s Sight) {
	opacity := p.Opacity
	defer func() { p.Opacity = opacity }()
	if len(s.State.Players) > 0 && s.own().Eyewear == game.GlassesOn {
		p.lenses(s.own().Lenses)
	}
	if s.State.Rewinding.On {
		h.rewindDial(p, &s.State.Rewinding)
	}
	p.Opacity = opacity * s.IntroOpacity()
	p.Card(s.Level.Title, s.Level.Intro, Badges{})
	if p.Opacity = opacity; len(s.State.Players) == 0 {
		return
	}
	h.corner(p, &s)
	if !s.State.InPlay() {
		return
	}
	if s.State.Rewinding.On {
		p.rewindSign(s.State)
		return
	}
	if h.fight(p, &s); s.InHands {
		h.hands(p, &s)
	}
	if p.Opacity = opacity; s.State.Threat.Alarm != game.Calm {
		p.threat(&s.State.Threat, s.Camera)
	}
	const shown, fading = game.NoticeSeconds, 0.4 // seconds
	if briefing, now := &s.State.Briefing, s.State.Time; now < briefing.Until {
		p.Opacity = opacity * min(float32(min(now-briefing.From, briefing.Until-now))*game.TickSeconds/fading, 1)
		p.Subtitle(briefing.Text)
	}
	notice := s.State.Notice
	if p.Opacity = opacity * fadingAfter(s.State.Time-notice.Time, shown, fading); notice.Text != "" && p.Opacity > 0 {
		p.Notice(notice.Text, false)
	}
}

// hands draws the crosshair, and says what the player can do.
func (h *HUD) hands(p *Page, s *Sight) {
	player, keys := s.own(), &h.Legend.Actions
	dot, colour := float32(2.5), cream
	if player.Focus != game.Nothing {
		dot, colour = 4, brass
		h.offer(p, player, &s.State.Entities[player.Focus].Look)
	}
	if !s.Level.Camera.Orbits() { // else the player does not look along the camera's line
		p.fill(around(p.width/2, p.height/2, 2*dot+3, 2*dot+3), dot+2, faded(ink, 0.6))
		p.fill(around(p.width/2, p.height/2, 2*dot, 2*dot), dot, colour)
	}

	const taught = 14 // seconds for which the buttons are shown, once the player has begun to use them
	teaching := fadingAfter(s.age()-s.Idled, taught, 1)
	rewind := Prompt{pick(s.Level.Rewind && !s.Follows, keys[input.Rewind], ""), "Rewind"}
	restart := Prompt{pick(s.Follows, "", keys[input.Restart]), "Restart"}
	if !s.Level.Rewind && (player.Plummets() || s.Level.Fallen(player)) {
		p.Prompts(restart)
	} else if s.Level.Physique().Animal {
		h.paws(p, s, teaching)
	} else if player.Balk != (game.Tilt{}) {
		p.Notice("Let go, and then walk on", false)
	} else if player.Swimming {
		p.Prompts(Prompt{keys[input.Crouch], "Dive"}, Prompt{keys[input.Jump], "Climb out at a low bank"})
	} else if player.Grip.Held != game.Nothing {
		putDown := Prompt{keys[input.Use], "Put down"}
		if player.Verb == game.Fit && player.Refusal == 0 { // the offer says what that button does
			putDown.Key = ""
		}
		p.Prompts(putDown, Prompt{keys[input.Throw], "Throw"}, Prompt{keys[input.Turn], "Turn"})
	} else if p.Opacity *= teaching; s.Intro && p.Opacity > 0 && s.Level.Gun != nil {
		h.fightPrompts(p, s.Level)
	} else if s.Intro && p.Opacity > 0 && s.State.EchoesMade() == 0 {
		p.Prompts(Prompt{h.Legend.Move, "Walk"}, Prompt{keys[input.Jump], "Jump"}, Prompt{keys[input.Use], "Pick up"},
			Prompt{keys[input.Sprint], "Run"}, Prompt{keys[input.Crouch], "Crouch"}, rewind, restart, Prompt{pick(s.Shared, keys[input.Point], ""), "Point"},
			Prompt{keys[input.Hint], "Hint"}, Prompt{keys[input.Pause], pick(s.Shared, "Menu", "Pause")})
	}
}

// Bearing is the way to a point, in degrees clockwise from where a camera looks.
func Bearing(c gfx.Camera, to game.Vec3) float32 {
	ahead, _ := game.Bearing(c.Direction)
	there, _ := game.Bearing(to.Sub(c.Eye))
	return float32(math.Remainder(ahead-there, 360))
}
