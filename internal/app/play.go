package app

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/adrg/xdg"
	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/game"
	"tumbler/internal/catalog"
	"tumbler/internal/recording"
	"tumbler/internal/view"
	"tumbler/internal/window"
)

// The player has this many ticks to see the pin lift before the menu comes.
const celebration = 170

// playing is a level in the player's hands.
type playing struct {
	level    catalog.Level
	game     *game.Game
	recorder *recording.Recorder // nil if there is nowhere to record
	required bool                // the player asked for the recording, so its failure is the game's
	scene    *view.Scene
	clock    clock
	controls controls
	inputs   [1]game.Input // kept here, since passing them on would allocate
	menu     *menu         // pauses the game
	wonAt    int           // State.Time
	solvedIn string        // that, in words
}

// Play starts in a level.
func Play(level catalog.Level) Start {
	return func(a *App) (Screen, error) {
		g, err := game.New(&level.Level, game.Options{Seed: a.Seed})
		if err != nil {
			return nil, err
		}
		p := &playing{level: level, game: g, scene: view.NewScene(g, g.State()), required: a.Record != ""}
		path := a.Record
		if a.Record = ""; !p.required {
			path, err = xdg.StateFile("tumbler/last.replay")
		}
		if err == nil {
			p.recorder, err = recording.Start(path, level, g, 1)
		}
		if err = p.recordingFailed(err); err != nil {
			g.Close()
			return nil, err
		}
		a.fresh = true
		a.sound.enter(g, g.State())
		p.controls.yaw, p.controls.pitch = p.scene.Aim().Degrees()
		p.controls.resume()
		a.window.SetTitle("Tumbler: " + level.Title)
		return p, nil
	}
}

func (p *playing) recordingFailed(err error) error {
	if err != nil && !p.required {
		fmt.Fprintln(os.Stderr, "tumbler: no replay is kept:", err)
		return nil
	}
	return err
}

func (p *playing) update(a *App, e *window.Events, elapsed time.Duration) (Screen, error) {
	pause := e.Hit(glfw.KeyEscape, glfw.KeyP)
	switch {
	case p.menu != nil && pause && p.wonAt == 0:
		return p.resume(a)
	case p.menu != nil && e.Hit(glfw.KeyN, glfw.KeyBackspace):
		return p.restart(a)
	case p.menu != nil:
		return p.menu.update(a, e, p)
	case pause || e.Blurred:
		p.openMenu(a)
		return p, nil
	}

	a.capture, a.busy = true, true
	if a.curious.steer(a, p.scene, e, elapsed) {
		p.controls.rest()
	} else {
		p.controls.read(e, p.scene.Magnification())
	}
	for range p.clock.advance(elapsed) {
		if err := p.tick(a); err != nil {
			return nil, err
		}
	}
	if p.wonAt > 0 && p.game.State().Time > p.wonAt+celebration {
		p.openMenu(a)
	}
	return p, nil
}

func (p *playing) tick(a *App) error {
	step := p.game.Step
	if p.recorder != nil {
		step = p.recorder.Step
	}
	in := p.controls.next()
	if p.wonAt > 0 { // the player stands in the keyhole while the pin lifts
		in = game.Input{Aim: p.scene.Aim(), Buttons: in.Buttons & game.Restart}
	}
	p.inputs[0] = in
	began := time.Now()
	if err := step(p.inputs[:]...); err != nil {
		return err
	}
	a.curious.meter.ticked(p.game, time.Since(began))
	p.scene.Tick(p.game.State())
	a.sound.Tick()
	for _, event := range p.game.Events() {
		switch event.Kind {
		case game.Restarted:
			p.controls.yaw, p.controls.pitch = p.scene.Aim().Degrees()
			p.wonAt = 0
		case game.Solved:
			p.win()
		}
	}
	return a.trace(p.game)
}

func (p *playing) win() {
	p.wonAt = p.game.State().Time
	seconds := p.wonAt / game.TicksPerSecond
	p.solvedIn = fmt.Sprintf("%s took you %d:%02d", cmp.Or(p.level.Title, "It"), seconds/60, seconds%60)
}

func (p *playing) openMenu(a *App) {
	a.sound.Pause(true)
	next, more := p.level.Next()
	switch {
	case p.wonAt == 0:
		p.menu = newMenu("Paused", p.level.Title).add("Go on", p.resume).add("Restart", p.restart)
	case more:
		p.menu = newMenu("Solved", p.solvedIn).add("Next room", playNamed(next)).add("Play it again", p.restart)
	case p.level.BuiltIn:
		p.menu = newMenu("Solved", p.solvedIn+". That was the last room.").add("Play it again", p.restart)
	default:
		p.menu = newMenu("Solved", p.solvedIn).add("Play it again", p.restart)
	}
	p.menu.add("Choose a room", Title).add("Quit", quit)
}

func playNamed(name string) Start {
	return func(a *App) (Screen, error) {
		level, err := catalog.Open(name)
		if err != nil {
			return nil, err
		}
		return Play(level)(a)
	}
}

func (p *playing) resume(a *App) (Screen, error) {
	a.sound.Pause(false)
	p.menu = nil
	p.controls.resume()
	return p, nil
}

func (p *playing) restart(a *App) (Screen, error) {
	next, err := p.resume(a)
	p.controls.tapped, p.wonAt = game.Restart, 0
	return next, err
}

func (p *playing) compose(a *App, page view.Page) error {
	err := p.scene.Compose(&a.frame, p.clock.share(), p.controls.aim())
	subtitle := a.sound.Subtitle()
	switch {
	case p.menu != nil:
		if page.Menu(&p.menu.Menu); p.wonAt == 0 {
			a.frame.Effects.Blur = 1
			p.scene.Help(page, a.keys)
		}
	case p.wonAt > 0:
		page.Card("Solved", p.solvedIn, float32(p.game.State().Time-p.wonAt)/10)
		page.Subtitle(subtitle)
	case p.scene.Flight != nil:
		page.FlightPrompts(a.keys)
		page.Subtitle(subtitle)
	default:
		p.scene.Intro(page)
		p.scene.HUD(page, a.keys)
		p.scene.Subtitle(page, subtitle)
	}
	return err
}

func (p *playing) close() error {
	defer p.game.Close()
	if p.recorder == nil {
		return nil
	}
	return p.recordingFailed(p.recorder.Close())
}
