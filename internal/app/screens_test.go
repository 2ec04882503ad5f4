package app

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tumbler/game/script"
	"tumbler/gfx"
	"tumbler/internal/campaign"
	"tumbler/internal/input"
	"tumbler/internal/picture"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
)

var screensFolder = flag.String("screens", "", "a folder for a picture of every screen at every size")

const hoard = `format = 1
title = "The Counting House"
intro = "Find it all before the clock runs down."
time_limit = 13
player = {}
body = [{ shape = "box", size = [12, 1, 30], at = [0, -0.5, -8] }, { shape = "box", size = [12, 5, 1], at = [0, 2.5, -16] }]
treasure = [
  { name = "Ruby", at = [0, 1, -2], colour = "red" }, { name = "Ruby", at = [0, 1, -3], colour = "red" },
  { name = "The tyrant's own map", at = [0, 1, -8], colour = "teal" },
]
exit = [{ at = [3, 0, -15] }]
narration = [{ text = "The way out is barred until every treasure is found.", after = 1.5 }]
sound = [{ clip = "clank", at = [-9, 1, 0], after = 1.5, caption = "A bolt is drawn" }]
`

// tour visits every screen.
func tour(p *player, look func(name string)) {
	p.await("the hall", func() bool { return p.hall != nil && p.hall.light == 1 })
	look("title")
	p.click("Options")
	for _, page := range p.settings.Pages() {
		look("options-" + strings.ToLower(page.Title))
		p.press("e")
	}
	p.press(input.Escape)
	p.click("Controls")
	p.press(input.Down, input.Down, input.Down, input.Down, input.Right, input.Enter, "e")
	look("controls-clash")
	p.press("delete", input.Enter)
	look("controls-waiting")
	p.press(input.Escape, input.Escape)
	p.click("Credits")
	look("credits")
	p.press("e")
	look("libraries")
	p.press(input.Escape)

	p.click("Play")
	look("play")
	p.press(input.Escape)
	p.frames(20)
	look("pause")
	p.press(input.Escape)
	p.solve()
	p.frames(30)
	look("won")
	p.click("Choose a level")
	p.awaitPictures()
	look("picker")
	p.press("v")
	p.frames(150)
	look("watch")
	p.press(input.Escape)
	look("watch-paused")
	p.press(input.Escape, "q")
	look("picker-empty")

	slow := make(chan struct{})
	p.goTo(p.load(p.campaign.Levels()[1], func(report func(step)) (Start, error) {
		report(step{"Painting the scenery", 0.7})
		<-slow
		return nil, fmt.Errorf("%s:12: unknown key \"mas\"; did you mean \"mass\"?", "two-jobs")
	}).start)
	p.await("the bar", func() bool { return p.shows("Painting") })
	p.frames(60)
	look("loading")
	close(slow)
	p.awaitWords("Cannot open")
	look("fault")
	p.press(input.Enter)

	p.play(campaign.Of(ownLevel(p.t, hoard)))
	p.settle()
	p.hold("w", 75)
	look("hud")
	p.hold("w", 50)
	p.frames(40)
	look("hud-compass")
	p.awaitWords("Try again")
	p.frames(20)
	look("lost")
	tourEchoes(p, look)
	tourHints(p, look)
}

func (p *player) awaitPictures() {
	p.await("the pictures", func() bool {
		return p.hall != nil && p.hall.lock.Lifts[0] == 1 && !slices.ContainsFunc(p.sheets.top().Items, func(item ui.Item) bool { return item.Picture == nil })
	})
}

// tourHints visits the hints at their longest, and the picker at its fullest.
func tourHints(p *player, look func(name string)) {
	p.play(p.campaign.Levels()[1])
	p.settle()
	stage := p.playing()
	stage.listed.Par, stage.listed.HasKey = 45, true
	stage.level.Nudge = "A crate can do one job, and then another."
	stage.level.Hints = []script.Hint{{Text: strings.Repeat("Carry the crate over to the plate by the railing. ", 6)}}
	p.press("h")
	look("hint-nudge")
	p.press(input.Escape)
	p.frames(20)
	look("hint-pause")
	p.press(input.Escape, "h")
	look("hint-step")
	p.press("h")
	stage.touchedKey = true
	p.frames(210)
	look("hint-ghost")
	p.events.Turn[0] = 900
	p.frames(1)
	look("hint-ghost-aside")
	p.press("h")
	p.frames(40)
	look("hint-after")
	p.press("h")
	p.frames(20)
	look("hint-skip")
	p.press(input.Escape, "n")
	p.solve()
	p.frames(30)
	look("hint-won")

	for _, wings := range []int{2, 5} {
		p.goTo(func(a *App) (Stage, error) {
			fullCampaign(a, wings)
			a.hall.game.Close()
			a.hall, a.hallWanted = nil, false
			return atPicker(a.campaign.Levels()[3])(a)
		})
		p.settle()
		p.awaitPictures()
		look(fmt.Sprint("picker-wings-", wings))
	}
}

func TestEveryScreenFitsEveryWindowAtEveryTextSize(t *testing.T) {
	for _, c := range []struct{ size, text string }{
		{"1280x720", "1"}, {"1024x768", "1"}, {"2560x1080", "1"}, {"3840x2160", "1"}, {"1024x768", "1.5"}, {"1280x720", "0.8"},
	} {
		t.Run(c.size+"-"+c.text, func(t *testing.T) {
			newHome(t)
			p := sitDown(t, Title, "window.size="+c.size, "comfort.text_size="+c.text, "comfort.captions=on", "graphics.quality=high")
			draw := drawer(t, p.settings)
			look := func(name string) {
				checkLayout(t, name, p)
				draw(fmt.Sprintf("%s-%s-%s.png", c.size, c.text, name), &p.frame)
			}
			if c.text != "1" { // it takes real time, so only the extremes
				tourTogether(p, look)
				p.await("the hall", func() bool { return p.party == nil })
			}
			tour(p, look)
		})
	}
}

// checkLayout finds words that are off the screen, or over other words.
func checkLayout(t testing.TB, name string, p *player) {
	var boxes []image.Rectangle
	for _, label := range p.frame.Labels {
		box := image.Rect(int(label.X)+1, int(label.Y)-label.Font.Size*7/10, int(label.X+p.text.Width(label.Text, label.Font))-1, int(label.Y))
		if !box.In(image.Rectangle{Max: p.size}) {
			t.Errorf("%s: %q is off the screen, at %v", name, label.Text, box)
		}
		for i, other := range boxes {
			if box.Overlaps(other) {
				t.Errorf("%s: %q is over %q", name, label.Text, p.frame.Labels[i].Text)
			}
		}
		boxes = append(boxes, box)
	}
}

func drawer(t *testing.T, chosen settings.Settings) func(name string, f *gfx.Frame) {
	if *screensFolder == "" {
		return func(string, *gfx.Frame) {}
	}
	chosen.Graphics.Scale = min(1080/float32(chosen.Window.Size.Y), 1)
	camera, err := picture.NewCamera(chosen)
	must(t, err)
	t.Cleanup(camera.Close)
	return func(name string, f *gfx.Frame) {
		must(t, camera.Draw(f))
		file, err := os.Create(filepath.Join(*screensFolder, name))
		must(t, err)
		defer file.Close()
		must(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, camera.Picture()))
	}
}
