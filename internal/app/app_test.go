package app

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tumbler/game"
	"tumbler/internal/catalog"
	"tumbler/internal/input"
	"tumbler/internal/playback"
	"tumbler/internal/progress"
	"tumbler/internal/recording"
	"tumbler/internal/settings"
	"tumbler/internal/ui"
)

func TestAWinOpensTheNextRoomAndIsThereNextDay(t *testing.T) {
	newHome(t)
	p := sitDown(t, Title)
	rooms := p.campaign.Rooms()
	first, second, pins := rooms[0].Title, rooms[1].Title, fmt.Sprintf(" of %d pins", len(rooms))
	p.click("Choose a level", second)
	p.expect("0"+pins, "Solve "+first+" to open it")
	p.click(first)
	p.solve()
	best := "Best " + ui.Time(p.playing().game.State().Clock)
	p.click("Next")
	p.expect(second, "not Solved")
	p.getUp()

	p = sitDown(t, Title)
	p.expect("Continue " + second)
	p.click("Choose a level")
	p.expect("1"+pins, best, "not Solve "+first, "Solve "+second+" to open it")
	p.click("Watch")
	p.awaitWords("From the start")
	p.frames(5)
	if run := p.stage.(*watching).run; run.Failure != nil || run.State().Outcome != game.Won || p.pace != still {
		t.Errorf("the best run ends %s, at pace %d: %v", run.State().Outcome, p.pace, run.Failure)
	}
	p.click("From the start")
	p.press(input.MouseLeft)
	p.expect("Go on")
	p.click("Back")
	p.expect("The great lock", "Watch the best run")
}

func TestTheBestReplayIsOnlyTheWinningAttemptAndVerifies(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor)))
	p.walkUntil("s", "You fell into the works.")
	p.awaitWords("Try again")
	p.press(input.Enter)
	p.expect("not Walk on.", "not Lost") // a restart has no intro
	p.walkUntil("w", "Play it again")
	first := p.playing().game.State().Clock
	p.events.Tap("n")
	p.events.Press("left_shift")
	p.frames(2)
	p.walkUntil("w", "That beats your best, "+ui.Time(first))
	key := p.playing().listed.Key
	p.getUp()

	records, err := p.book.Load()
	must(t, err)
	r, err := recording.OpenWith(p.book.ReplayPath(key, records[key]), catalog.OwnFolder())
	must(t, err)
	run, err := playback.Replay(r).Start()
	must(t, err)
	defer run.Close()
	for run.Step() {
	}
	if r.Doubt != "" || run.Failure != nil || run.Tick != records[key].Ticks || run.Tick >= first || run.State().Outcome != game.Won {
		t.Errorf("it took %d ticks of %d, and ended %s: %s %v", run.Tick, records[key].Ticks, run.State().Outcome, r.Doubt, run.Failure)
	}
}

func TestALossDoesNotClaimTheStarOfAnEarlierWin(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, strings.Replace(corridor, "\n", "\npar = 30\n", 1))))
	beaten := ui.Par(30, true).Text
	p.walkUntil("w", "Play it again")
	p.expect(beaten)
	p.click("Play it again")
	p.walkUntil("s", "Try again")
	p.expect(ui.Par(30, false).Text, "not "+beaten)
}

func TestPresentationModeStopsTheClockAndSetsNoRecord(t *testing.T) {
	newHome(t)
	level := ownLevel(t, strings.Replace(corridor, "\n", "\ntime_limit = 3\n", 1))
	p := sitDown(t, Play(level))
	p.press("u")
	p.awaitWords("Time ran out.")
	p.getUp()

	p = sitDown(t, Play(level), "game.presentation=on")
	p.press("u")
	p.frames(400)
	p.walkUntil("w", "Play it again")
	p.expect("This run sets no record.")
	p.click("Choose a level")
	p.awaitWords("Corridor")
	p.expect("Solved", "not Best", "not Watch")
}

func TestASlowerGameRunsFewerTicks(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor)), "comfort.game_speed=50%")
	before := p.playing().game.Ticks()
	if p.frames(120); math.Abs(float64(p.playing().game.Ticks()-before-60)) > 1 {
		t.Errorf("two seconds were %d ticks", p.playing().game.Ticks()-before)
	}
}

func (p *player) takeCrate() {
	p.events.Turn = [2]float64{56 / 0.11, pick(p.settings.Look.InvertMouse, -16.0, 16) / 0.11}
	p.frames(5)
	p.expect("Pick up 5 kg")
}

func TestLosingFocusPausesThrowsNothingAndIdles(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor)))
	p.takeCrate()
	p.press("e")
	p.hold(input.MouseLeft, 20)
	p.events.Focus(false)
	p.frames(60)
	if p.expect("Paused"); p.pace != still || p.capture || p.frame.Effects.Blur != 1 {
		t.Errorf("paused, its pace is %d and its blur %v", p.pace, p.frame.Effects.Blur)
	}
	p.events.Focus(true)
	p.frames(1)
	p.click("Go on")
	if p.frames(30); p.self().Grip.Held == game.Nothing || p.pace != brisk {
		t.Error("the crate was thrown, or the game did not go on")
	}
}

func TestTheWholeGameCanBePlayedWithAPad(t *testing.T) {
	const a, b, x, rightBumper, start, up, down = 0, 1, 2, 5, 7, 11, 13
	newHome(t)
	ownLevel(t, corridor)
	p := sitDown(t, Title)
	p.pads = []input.PadState{{Axes: [6]float32{4: -1, 5: -1}}}
	pad := &p.pads[0]
	press := func(buttons ...int) {
		for _, button := range buttons {
			pad.Buttons[button] = true
			p.frames(2)
			pad.Buttons[button] = false
			p.settle()
		}
	}
	press(down, down, down, a, down, a)
	p.expect("Gamepad connected", "Invert the mouse", "LB", "B Back")
	press(b, up, up, a)
	for range p.campaign {
		press(rightBumper)
	}
	p.awaitWords("Corridor")
	press(a)
	p.expect("Left stick Walk", "A Jump")
	if !p.settings.Look.InvertMouse || !p.self().Grounded || p.settings.Volumes.Muted {
		t.Error("the option was not changed, or a button of the menu acted in the game")
	}
	p.takeCrate()
	press(x)
	p.expect("RT Throw")
	pad.Axes[5] = 1
	p.frames(20)

	p.pads = nil
	p.settle()
	p.expect("Paused", "Gamepad disconnected")
	pad.Axes[5], p.pads = -1, append(p.pads, input.PadState{Axes: [6]float32{4: -1, 5: -1}})
	pad = &p.pads[0]
	if press(start); p.self().Grip.Held == game.Nothing {
		t.Error("pulling the pad out threw the crate")
	}
	press(start, down, a)
	pad.Axes[1] = -1
	p.awaitWords("Play it again")
}

func TestARebindingShowsItsClashAndReachesThePromptsAndTheFile(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor)))
	p.press("p")
	p.click("Controls", "Space")
	p.press("m")
	if p.expect("M is also for “Mute”."); p.settings.Volumes.Muted {
		t.Error("the key acted while it was being bound")
	}
	p.press(input.Enter, "j")
	p.expect("not is also for")
	p.press(input.Enter)
	p.frames(310)
	p.expect("not Press…")
	p.press(input.Escape, input.Escape)
	p.expect("J Jump")
	if p.press(input.Space); !p.self().Grounded {
		t.Error("the old key still jumps")
	}
	if p.hold("j", 5); p.self().Grounded {
		t.Error("the new key does not")
	}
	p.getUp()
	if saved, faults := settings.UsualFile().Load(); saved.Bindings[input.Jump][0] != "j" || faults != nil {
		t.Errorf("the file has %v: %v", saved.Bindings[input.Jump], faults)
	}

	p = sitDown(t, Title)
	p.click("Controls")
	p.press(input.Up, input.Up, input.Enter)
	if p.expect("Once more"); p.settings.Bindings == input.UsualBindings() {
		t.Error("one press restored the defaults")
	}
	if p.press(input.Enter); p.settings.Bindings != input.UsualBindings() {
		t.Error("two did not")
	}
}

func TestOptionsActAtOnceAndOnlyTheyAreSaved(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor)), "graphics.shadows=off")
	p.press("f3", "m", input.AltEnter, input.Escape)
	p.click("Options", "Display")
	slider := p.placeOf("66")
	slider.X -= 120
	p.pointAt(slider)
	p.events.Press(input.MouseLeft)
	p.frames(1)
	p.pointAt(p.placeOf("Display").Mul(0)) // dragged off its end, and off its row
	if p.frames(1); p.frame.Camera.FieldOfView != 40 {
		t.Errorf("the field of view is %v", p.frame.Camera.FieldOfView)
	}
	p.getUp()
	want, err := settings.Default().With([]string{"audio.mute=on", "window.full_screen=on", "graphics.field_of_view=40"})
	if saved, faults := settings.UsualFile().Load(); saved != want || err != nil || faults != nil {
		t.Errorf("the file has %+v: %v", saved, faults)
	}
}

func TestBadFilesAreNamedAndTheGameStillStarts(t *testing.T) {
	newHome(t)
	write(t, string(settings.UsualFile()), "[audio]\nmusic = loud\n")
	write(t, filepath.Join(progress.UsualFolder(), "progress.json"), `{"format": 1, "lev`)
	write(t, filepath.Join(catalog.OwnFolder(), "bad.toml"), "format = 1\ntitel = 'x'")
	p := sitDown(t, Title)
	p.expect(`"loud" is not`, "Damaged file")
	p.click("Go on", "Choose a level", "Q") // round to the last tab, which there is no room to show
	p.awaitWords("bad.toml")
	p.click("bad.toml")
	p.expect("Cannot open", `did you mean "title"?`)
	for _, want := range []string{"settings.ini:2: audio.music", "progress.damaged-1.json", "bad.toml:2:"} {
		if !strings.Contains(p.said.String(), want) {
			t.Errorf("standard error lacks %q:\n%s", want, p.said.String())
		}
	}
}

func TestASavedLevelReloadsAroundThePlayerAndABadOneDoesNot(t *testing.T) {
	newHome(t)
	level := ownLevel(t, corridor)
	p := sitDown(t, Play(level))
	p.events.Turn[0] = 100
	p.hold("w", 30)
	p.frames(30)
	p.events.Focus(false) // for the editor
	p.settle()
	was, first, quit := *p.self(), p.playing().game, p.placeOf("Quit")

	must(t, os.WriteFile(level.Name, []byte(strings.Replace(corridor, "mass", "mas", 1)), 0o666))
	p.awaitWords(`unknown key "mas"`)
	if p.expect("corridor.toml:7"); p.playing().game != first {
		t.Error("the last good version did not go on")
	}
	must(t, os.WriteFile(level.Name, []byte(corridor+"prop = [{ look = 'tree', size = [1, 2, 1] }]"), 0o666))
	p.awaitWords("Reloaded")
	p.frames(30)
	p.expect("not unknown key", "not Paused")
	if now := p.self(); now.Position.Sub(was.Position).Len() > 0.01 || now.Aim != was.Aim || p.frame.Effects.Blur > 0 ||
		p.frame.Camera.Eye.Sub(was.Eye).Len() > 0.01 || len(p.playing().level.Props) != 1 {
		t.Errorf("the player went from %v to %v, and sees from %v", was.Position, now.Position, p.frame.Camera.Eye)
	}
	p.events.Focus(true)
	p.pointAt(quit)
	if p.press(input.MouseLeft); p.quitting || !p.capture {
		t.Error("the click that came back worked the hidden menu, or play did not go on")
	}
	p.events.Turn[0] = -130
	p.walkUntil("w", "This run sets no record.")
}

func TestAReloadKeepsTheReplayThatWasAskedFor(t *testing.T) {
	newHome(t)
	level, path := ownLevel(t, corridor), filepath.Join(t.TempDir(), "asked.replay")
	p := sitDown(t, func(a *App) (Stage, error) {
		a.Record = path
		return Play(level)(a)
	})
	p.frames(200)
	write(t, level.Name, corridor+"# changed")
	p.awaitWords("Reloaded")
	p.getUp()
	if r, err := recording.Open(path); err != nil || r.Ticks() < 200 {
		t.Errorf("it has been replaced: %v", err)
	}
}

func TestAMenuThatOpensByItselfAsksForItsFrames(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor)))
	p.events.Press("w")
	if p.await("the menu", func() bool { return p.sheets.top() != nil }); p.pace == still {
		t.Error("the loop would sleep before it shows")
	}
}

func TestGammaGoesByTenthsFromEndToEnd(t *testing.T) {
	for _, c := range [][3]float32{{2.2, 2.1, 2.3}, {0.1, 0.01, 0.2}, {0.01, 0.01, 0.1}, {10, 9.9, 10}} {
		if down, up := nextGamma(c[0], -1), nextGamma(c[0], 1); down != c[1] || up != c[2] {
			t.Errorf("from %v it goes to %v and %v", c[0], down, up)
		}
	}
}

func TestEachSwitchGoesRoundItsValuesAndSaysSo(t *testing.T) {
	newHome(t)
	p := sitDown(t, Title)
	for _, s := range switches {
		was, said := p.settings, map[string]bool{}
		same := func(now settings.Settings) bool {
			return now.Graphics == was.Graphics && now.Taste == was.Taste && now.Volumes == was.Volumes && now.Window == was.Window && now.Statistics == was.Statistics
		}
		for len(said) == 0 || !same(p.settings) {
			if p.press(p.settings.Bindings[s.action][0]); said[p.notices[0].text] {
				t.Fatalf("%s said %q again", s.setting, p.notices[0].text)
			}
			said[p.notices[0].text] = true
		}
		if len(said) < 2 {
			t.Errorf("%s changes nothing", s.setting)
		}
	}
}

func TestADraggedWindowSizeIsThereAtTheNextStart(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor)))
	p.events.Dragged = image.Pt(1111, 777)
	p.frames(2)
	p.getUp()
	if saved, faults := p.Settings.Load(); saved.Window.Size != image.Pt(1111, 777) {
		t.Errorf("the size is %v: %v", saved.Window.Size, faults)
	}
}

func TestTheButtonsAreShownUntilWellAfterTheFirstStep(t *testing.T) {
	newHome(t)
	p := sitDown(t, Play(ownLevel(t, corridor)))
	p.watch(30)
	p.hold("a", 2)
	p.watch(13)
	p.expect("Space Jump")
	p.watch(3)
	p.expect("not Space Jump")
}
