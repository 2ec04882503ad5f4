package app

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"

	"tumbler/game"
	"tumbler/game/script"
	"tumbler/gfx"
	"tumbler/internal/audio"
	"tumbler/internal/catalog"
	"tumbler/internal/input"
	"tumbler/internal/progress"
	"tumbler/internal/settings"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newHome gives the test a player's folders of its own.
func newHome(t testing.TB) {
	t.Cleanup(xdg.Reload)
	for _, kind := range []string{"CONFIG_HOME", "DATA_HOME", "STATE_HOME", "CACHE_HOME", "PICTURES_DIR"} {
		t.Setenv("XDG_"+kind, t.TempDir())
	}
	xdg.Reload()
}

func write(t testing.TB, path, text string) string {
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

// corridor is won by walking straight ahead, and lost by walking back.
const corridor = `format = 1
title = "Corridor"
intro = "Walk on."
player = { pitch = -20 }
body = [
  { shape = "box", size = [8, 1, 10], at = [0, -0.5, -3] },
  { id = "crate", shape = "box", size = [0.6, 0.6, 0.6], at = [1.5, 0.3, -1], mass = 5 },
]
hazard = [{ shape = "box", size = [60, 2, 60], at = [0, -4, 0], reason = "You fell into the works." }]
exit = [{ at = [0, 0, -5] }]
`

func ownLevel(t testing.TB, text string) catalog.Level {
	level, err := catalog.Open(write(t, filepath.Join(catalog.OwnFolder(), "corridor.toml"), text))
	must(t, err)
	return level
}

// player works the game through events alone, and reads it from the words of its frames.
type player struct {
	*App
	t      testing.TB
	events *input.Gatherer
	pads   []input.PadState
	now    time.Time
	said   strings.Builder // on standard error
	closed bool
}

type clipboard string

func (c *clipboard) Copy(text string) { *c = clipboard(text) }
func (c *clipboard) Paste() string    { return string(*c) }

const aFrame = time.Second / 60

func sitDown(t testing.TB, start Start, set ...string) *player {
	p := &player{t: t, events: input.NewGatherer()}
	options := Options{Settings: settings.UsualFile(), Progress: progress.UsualFolder(), Log: &p.said, Network: "127.0.0.1"}
	saved, faults := options.Settings.Load()
	chosen, err := saved.With(set)
	must(t, err)
	text, err := gfx.NewType()
	must(t, err)
	chosen.Output = audio.NoOutput
	p.App = newApp(t.Context(), options, chosen, text, input.Button.Label)
	p.errands.wake, p.clipboard = func() {}, new(clipboard)
	p.events.Resize(chosen.Window.Size, chosen.Window.Size.X)
	p.events.Point(0, 0)
	t.Cleanup(p.getUp)
	must(t, p.begin(start, faults))
	p.settle()
	return p
}

func (p *player) getUp() {
	if !p.closed {
		p.closed = true
		must(p.t, p.close())
	}
}

func (p *player) frames(count int) {
	for range count {
		if p.now = p.now.Add(aFrame); p.party != nil { // a server keeps real time
			time.Sleep(aFrame)
		}
		p.events.Pads(p.pads, p.now)
		must(p.t, p.update(&p.events.Events, aFrame))
		must(p.t, p.compose())
		p.events.Begin()
	}
}

func (p *player) await(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); p.frames(1) {
		if time.Sleep(time.Millisecond); time.Now().After(deadline) {
			p.t.Fatalf("waiting for %s, the screen says: %s", what, p.words())
		}
	}
}

// settle waits for what is loading or fading.
func (p *player) settle() {
	p.frames(1)
	p.await("the stage", func() bool {
		_, waits := p.stage.(*loading)
		return (!waits || p.sheets.top() != nil) && !p.curtain.falling() && p.curtain.shut == 0 && p.sheets.turned == 1
	})
}

func (p *player) press(buttons ...input.Button) {
	for _, b := range buttons {
		p.events.Tap(b)
		p.settle()
	}
}

func (p *player) hold(b input.Button, frames int) {
	p.events.Press(b)
	p.frames(frames)
	p.events.Release(b)
}

func (p *player) words() string {
	var words []string
	for _, label := range p.frame.Labels {
		words = append(words, label.Text)
	}
	return strings.Join(words, " ")
}

func (p *player) shows(words string) bool { return strings.Contains(p.words(), words) }

func (p *player) expect(all ...string) {
	p.t.Helper()
	for _, words := range all {
		if absent, negated := strings.CutPrefix(words, "not "); p.shows(absent) == negated {
			p.t.Fatalf("expected %q, but the screen says: %s", words, p.words())
		}
	}
}

func (p *player) awaitWords(words string) {
	p.t.Helper()
	p.await(words, func() bool { return p.shows(words) })
	p.settle()
}

// placeOf is just inside the first of some words on screen.
func (p *player) placeOf(text string) image.Point {
	p.t.Helper()
	i := slices.IndexFunc(p.frame.Labels, func(l gfx.Label) bool { return l.Text == text })
	if i < 0 {
		p.t.Fatalf("there is no %q, only: %s", text, p.words())
	}
	return image.Pt(int(p.frame.Labels[i].X)+4, int(p.frame.Labels[i].Y)-4)
}

func (p *player) pointAt(at image.Point) { p.events.Point(float64(at.X), float64(at.Y)) }

func (p *player) click(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.pointAt(p.placeOf(text))
		p.press(input.MouseLeft)
	}
}

func (p *player) playing() *playing {
	p.t.Helper()
	stage, is := p.stage.(*playing)
	if !is {
		p.t.Fatalf("no level is being played: %s", p.words())
	}
	return stage
}

func (p *player) self() *game.Player {
	return &p.playing().game.State().Players[p.playing().game.Seat()]
}

// solve plays a level's own solution, and waits for the menu.
func (p *player) solve() {
	stage := p.playing()
	solution, err := stage.level.Script("solution")
	must(p.t, err)
	must(p.t, script.Run(solution, stage.game, script.UntilDone, func(in ...game.Input) error { return stage.tick(p.App, in[0]) }))
	p.awaitWords("Play it again")
}

func (p *player) walkUntil(key input.Button, words string) {
	p.t.Helper()
	p.events.Press(key)
	p.await("the end", func() bool { return p.playing().game.State().Outcome != game.Playing })
	p.events.Release(key)
	p.awaitWords(words)
}
