package app

import (
	"math"
	"time"

	"tumbler/game"
	"tumbler/internal/input"
)

// alone is the company of a player who has the game to themselves, and so can slow it, hurry it and set records.
type alone struct {
	*playing
	tempo tempo
}

func (*alone) leads() bool  { return true }
func (*alone) shared() bool { return false }

func (p *alone) nextHint() int { return p.level.NextHint(p.game) }

func (p *alone) follow(a *App, e *input.Events) (bool, error) {
	err := p.followSaves(a, e)
	a.standing = p.fault
	return err == nil, err
}

func (p *alone) pace(a *App, e *input.Events, elapsed time.Duration) time.Duration {
	if p.hud.Stopped = p.hud.Stopped && a.settings.Presentation; a.stopsClock(e) {
		p.hud.Stopped = !p.hud.Stopped
		a.notices.say(pick(p.hud.Stopped, "The clock is stopped", "The clock runs on"))
	}
	speed := p.tempo.update(a, e, p.level.SlowMotion, elapsed)
	hurry := p.tempo.hurry(a, p.game.State().EchoesMade() > 0 && a.settings.Bindings.Held(e, input.Point) && !p.turns(a, e), elapsed)
	a.sound.Slow(float64(speed) * math.Pow(float64(hurry), 0.25))
	return time.Duration(float64(elapsed) * float64(a.settings.GameSpeed*speed*hurry))
}

// stopsClock tells whether a press is for that, and so not for what else has its button.
func (a *App) stopsClock(e *input.Events) bool {
	return a.settings.Presentation && a.hit(e, input.StopClock)
}

func (p *alone) ticked(a *App) {
	for _, event := range p.game.Events() {
		switch event.Kind {
		case game.Solved:
			p.win(a)
		case game.Restarted, game.Failed:
			p.tempo.slow = false
		}
	}
}

func (p *alone) show(*App) { p.hud.Slow = p.tempo.slow }
