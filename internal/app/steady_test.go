package app

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/internal/audio"
	"tumbler/internal/catalog"
	"tumbler/internal/recording"
	"tumbler/internal/settings"
	"tumbler/internal/view"
	"tumbler/internal/window"
)

// The renderer's own tests hold the same for drawing the frame.
func TestASteadyFrameOfPlayAllocatesNothing(t *testing.T) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	level, err := catalog.Open("first-step")
	must(err)
	g, err := game.New(&level.Level, game.Options{})
	must(err)
	recorder, err := recording.Start(filepath.Join(t.TempDir(), "a.replay"), level, g, 1)
	must(err)
	text, err := gfx.NewType()
	must(err)
	chosen := settings.Default(gfx.Low)
	chosen.Output = audio.NoOutput
	a := &App{keys: view.QWERTY(), sound: openSpeakers(chosen), renderer: new(gfx.Renderer)}
	defer a.sound.close()
	a.sound.enter(g, g.State())
	p := &playing{level: level, game: g, recorder: recorder, scene: view.NewScene(g, g.State())}
	defer func() { must(p.close()) }()

	events := &window.Events{Down: map[window.Button]bool{glfw.KeyW: true}, Turn: [2]float64{40, 0}} // round in a circle
	frame := func() {
		_, err := p.update(a, events, time.Second/60)
		must(err)
		must(a.curious.update(a, events, time.Second/60))
		page := view.NewPage(&a.frame, text, image.Pt(1280, 720))
		must(p.compose(a, page))
		a.curious.compose(page)
	}
	for range 200 {
		frame()
	}
	a.sound.AwaitDecoding()
	if allocations := testing.AllocsPerRun(10, func() {
		for range 12 {
			frame()
		}
	}); allocations > 0 {
		t.Errorf("12 frames make %v", allocations)
	}
}

func TestGammaGoesByTenthsFromEndToEnd(t *testing.T) {
	for _, c := range [][3]float32{{2.2, 2.1, 2.3}, {0.1, 0.01, 0.2}, {0.01, 0.01, 0.1}, {10, 9.9, 10}} {
		if down, up := nextGamma(c[0], false), nextGamma(c[0], true); down != c[1] || up != c[2] {
			t.Errorf("from %v it goes to %v and %v", c[0], down, up)
		}
	}
}

func TestEachSwitchGoesRoundItsValuesAndSaysSo(t *testing.T) {
	for _, s := range switches {
		var c curious
		chosen, notices := settings.Default(gfx.Medium), map[string]bool{}
		for len(notices) == 0 || chosen != settings.Default(gfx.Medium) {
			if err := c.press(&chosen, s.key, true); err != nil || notices[c.notice] {
				t.Fatalf("%s said %q again, or failed: %v", s.setting, c.notice, err)
			}
			notices[c.notice] = true
		}
		if len(notices) < 2 {
			t.Errorf("%s changes nothing", s.setting)
		}
	}
}
