package app

import (
	"context"
	"math"
	"math/rand/v2"
	"path/filepath"
	"sync/atomic"
	"time"

	"tumbler/game/source"
	"tumbler/internal/campaign"
	"tumbler/internal/catalog"
	"tumbler/internal/input"
	"tumbler/internal/playback"
	"tumbler/internal/progress"
	"tumbler/internal/recording"
	"tumbler/internal/ui"
)

// loading shows a level that is being made ready off the main thread.
type loading struct {
	level  *campaign.Level
	step   atomic.Pointer[step]
	shown  float32 // follows the step's share
	age    time.Duration
	then   Start
	giveUp context.CancelFunc // nil unless the player can
}

// step is what is being done, and how much was done before it, up to 1.
type step struct {
	doing string
	share float32
}

// job makes a stage ready, and reports its steps.
type job func(report func(step)) (Start, error)

// load starts a job at once, so that it runs while the curtain falls.
func (a *App) load(level *campaign.Level, work job) *loading {
	if level.BuiltIn { // to draw any other would slow its loading
		a.previewOf(a.ctx, level)
	}
	l := &loading{level: level}
	l.step.Store(&step{"Reading the level", 0.1})
	a.errands.start(func() func() {
		start, err := work(func(s step) { l.step.Store(&s) })
		if err != nil {
			start = failed(level, err)
		}
		return func() { l.then = start }
	})
	return l
}

func failed(level *campaign.Level, err error) Start {
	return func(a *App) (Stage, error) {
		stage, _ := atPicker(level)(a)
		a.log(err)
		a.tell("Cannot open", briefly(err, level.Name))
		return stage, nil
	}
}

func (l *loading) start(a *App) (Stage, error) {
	a.sound.Leave()
	return l, nil
}

// seedFor is 0, but for a level that draws secrets and has been played before.
func (a *App) seedFor(level *campaign.Level) uint64 {
	if a.ledger.Marks[progress.Mark{Key: level.Key, Deed: progress.Played}] {
		return source.Or(a.Seed, 1+rand.Uint64N(math.MaxInt64))
	}
	return source.Or(a.Seed, 0)
}

func (a *App) play(level *campaign.Level) {
	seed := a.seedFor(level)
	a.goTo(a.load(level, func(report func(step)) (Start, error) {
		opened, err := catalog.Open(level.Name)
		if err != nil {
			return nil, err
		}
		return prepare(opened, seed, report)
	}).start)
}

// Play starts in a level.
func Play(level catalog.Level) Start {
	return func(a *App) (Stage, error) {
		a.title, a.curtain.shut = name, 1
		listed := campaign.Of(level)
		seed := a.seedFor(listed)
		return a.load(listed, func(report func(step)) (Start, error) { return prepare(level, seed, report) }), nil
	}
}

func (a *App) watchBest(level *campaign.Level) {
	best := a.ledger.Records[level.BestKey()]
	a.goTo(a.load(level, func(func(step)) (Start, error) {
		r, err := recording.OpenWith(a.book.ReplayPath(level.BestKey(), best), filepath.Dir(level.Name))
		if err != nil {
			return nil, err
		}
		show := playback.Replay(r)
		show.Title, show.Note = level.Title, "Your best run: "+ui.Time(best.Ticks)
		return watch(show, atPicker(level))
	}).start)
}

func (l *loading) update(a *App, e *input.Events, elapsed time.Duration) error {
	const unseen = 250 * time.Millisecond // most rooms are ready by then, and would only flicker past
	if l.age += elapsed; l.age < unseen {
		a.curtain.shut = 1
	}
	if l.giveUp != nil && e.Hit(input.Escape, input.PadB) {
		l.giveUp()
	}
	a.ease(&l.shown, l.step.Load().share, 2, elapsed)
	if a.want(gentle); l.then != nil && a.sheets.top() == nil {
		a.goTo(l.then)
	}
	if a.sheets.top() != nil { // something must be read first
		l.age = unseen
	}
	return nil
}

func (l *loading) compose(a *App) error {
	if a.sheets.top() == nil {
		a.page.Loading(&ui.Item{Label: l.level.Title, Picture: a.album[l.level.Key].picture, Share: l.shown, Value: l.step.Load().doing})
	}
	if l.giveUp != nil {
		a.page.Prompts(ui.Prompt{Key: a.label(pick(a.legend.Device == input.Pad, input.PadB, input.Escape)), Does: "Give up"})
	}
	return nil
}

func (*loading) close(*App) error { return nil }
