// Package app is the game in a window. A stage fills it: the hall, a level, or a replay. Menus lie
// over that as sheets, and a curtain falls between one stage and the next.
package app

import (
	"context"
	"image"
	"io"
	"time"

	"tumbler/game"
	"tumbler/game/stateline"
	"tumbler/gfx"
	"tumbler/internal/campaign"
	"tumbler/internal/input"
	"tumbler/internal/progress"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
)

// Options say how the game starts.
type Options struct {
	Settings settings.File
	Set      []string  // settings for this run only, as KEY=VALUE
	Progress string    // the folder that it is kept in
	Program  string    // this one, to draw the player's own levels with
	Name     string    // in co-op, in place of the settings'
	Network  string    // the address that a host listens on; empty for all of the machine's
	Seed     *uint64   // of the levels that are played; nil leaves it to seedFor
	Record   string    // where the first level's replay goes; empty: with the player's other state
	Trace    io.Writer // takes a state line for each tick that is played, unless nil
	Log      io.Writer // takes each fault that the player is told of
}

// Stage is what fills the window.
type Stage interface {
	// update gets only the presses that no sheet has taken.
	update(a *App, e *input.Events, elapsed time.Duration) error
	compose(a *App) error
	close(a *App) error
}

// Start makes a stage, on the main thread. An error ends the game.
type Start func(*App) (Stage, error)

// pace is how soon the next frame is wanted.
type pace uint8

const (
	still  pace = iota // only if something happens
	gentle             // the scene is alive, but nobody is playing
	brisk
)

// App is all of the game but its window and renderer, so that tests can run it with neither.
type App struct {
	Options
	ctx       context.Context
	settings  settings.Settings
	label     func(input.Button) string
	legend    input.Legend
	text      *gfx.Type
	sound     *speakers
	errands   errands
	clipboard Clipboard
	party     *party // nil unless the player is in one

	campaign   campaign.Campaign
	book       *progress.Book // only for the errands that save
	ledger     progress.Ledger
	album      album
	hall       *hall // nil until it has been built
	hallWanted bool

	stage    Stage
	sheets   sheets
	curtain  curtain
	notices  notices
	standing string // a fault that the stage shows until it is mended
	curious  curious
	untaken  input.Events

	// What this frame asks of the window.
	frame    gfx.Frame
	size     image.Point
	page     ui.Page
	title    string
	pace     pace
	capture  bool // the mouse
	fresh    bool // a scene has begun, and its shaders may still want compiling
	quitting bool

	forsaken bool // nothing has been drawn for a long while
}

func newApp(ctx context.Context, options Options, chosen settings.Settings, text *gfx.Type, label func(input.Button) string) *App {
	a := &App{
		Options: options, ctx: ctx, settings: chosen, label: label, text: text, sound: newSpeakers(chosen, options.Log),
		campaign: campaign.BuiltIn(), book: &progress.Book{Folder: options.Progress}, ledger: progress.NewLedger(), album: album{},
	}
	a.legend = chosen.Bindings.Legend(input.Keyboard, label)
	return a
}

// begin puts up the first stage, with no curtain before it.
func (a *App) begin(start Start, faults []error) (err error) {
	records, loading := a.book.Load()
	a.ledger.Merge(progress.Ledger{Records: records, Marks: a.book.Marks()})
	if a.stage, err = start(a); err != nil {
		return err
	}
	a.sheets.settle()
	a.complainOfSettings(faults)
	a.complainOfProgress(loading)
	return nil
}

// update plays one frame.
func (a *App) update(e *input.Events, elapsed time.Duration) error {
	a.size, a.capture, a.pace = e.Size, false, still
	took := elapsed
	elapsed = min(elapsed, longestFrame)
	news := a.errands.deliver()
	if news {
		a.want(gentle)
	}
	if len(e.Pressed) > 0 || e.Device != a.legend.Device || e.PadArrived {
		a.legend = a.settings.Bindings.Legend(e.Device, a.label)
	}
	if e.PadArrived || e.PadLeft {
		a.notices.say(pick(e.PadArrived, "Gamepad connected", "Gamepad disconnected"))
	}
	if e.Dragged != (image.Point{}) {
		a.settings.Window.Size = e.Dragged
		a.save(settings.WindowSize)
	}
	a.notices.update(elapsed)
	a.sound.follow(&a.settings, e.Hidden || a.forsaken && !e.Stirred())
	if err := a.curtain.update(a, elapsed); err != nil || a.curtain.falling() {
		return err
	}
	e = a.sheets.update(a, e, elapsed, news)
	a.curious.update(a, e, took)
	err := a.stage.update(a, e, elapsed)
	if a.sheets.turned < 1 {
		a.want(brisk)
	} else if len(a.notices) > 0 {
		a.want(gentle)
	}
	return err
}

// compose fills the frame.
func (a *App) compose() error {
	a.frame.Clear()
	a.page = ui.NewPage(&a.frame, a.text, a.size, a.settings.TextSize)
	if err := a.stage.compose(a); err != nil {
		return err
	}
	if a.frame.Camera != (gfx.Camera{}) {
		a.sound.Listen(a.frame.Camera.Eye, a.frame.Camera.Direction)
	}
	a.sheets.compose(a)
	a.curious.compose(a)
	a.page.Curtain(a.curtain.shut)
	if a.standing != "" {
		a.page.Notice(a.standing, true)
	}
	if !a.curious.screenshot {
		a.notices.compose(&a.page)
	}
	return nil
}

// close waits for what is being saved, and tries once more what could not be.
func (a *App) close() (err error) {
	defer a.sound.Close()
	if a.stage != nil {
		err = a.stage.close(a)
	}
	a.leaveParty()
	if a.errands.finish(); a.book.Unsaved() {
		a.keep()
		a.errands.finish()
	}
	if a.hall != nil {
		a.hall.game.Close()
	}
	a.sound.close()
	return err
}

func (a *App) want(p pace) { a.pace = max(a.pace, p) }

func (a *App) aspect() float32 { return float32(a.size.X) / float32(a.size.Y) }

func (a *App) quit() { a.quitting = true }

// ease moves a value towards a target at a rate for each second, and asks for frames until it is there.
func (a *App) ease(value *float32, target, rate float32, elapsed time.Duration) {
	if *value != target {
		step := rate * float32(elapsed.Seconds())
		*value = min(max(target, *value-step), *value+step)
		a.want(brisk)
	}
}

func (a *App) hit(e *input.Events, action input.Action) bool {
	return a.settings.Bindings.Hit(e, action)
}

func (a *App) trace(g *game.Game) error {
	if a.Trace == nil {
		return nil
	}
	return stateline.Write(a.Trace, g)
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func truth(b bool) float32 { return pick[float32](b, 1, 0) }
