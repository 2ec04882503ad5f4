package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tumbler/assets"
	"tumbler/assets/sound"
	"tumbler/assets/soundbank"
	"tumbler/game/levelfile"
	"tumbler/internal/campaign"
	credited "tumbler/internal/credits"
	"tumbler/internal/input"
	"tumbler/internal/progress"
)

// endingAfter starts the ending for a player who has solved all but the first few rooms in 10 s each, with their keys,
// and has skipped those.
func endingAfter(skipped int) Start {
	return func(a *App) (Stage, error) {
		a.ledger = progress.NewLedger()
		for i, level := range a.campaign.Levels() {
			if a.ledger.Marks[progress.Mark{Key: level.Key, Deed: pick(i < skipped, progress.Skipped, progress.FoundKey)}] = true; i >= skipped {
				a.ledger.Records.Add(level.Key, progress.Record{Ticks: 600})
			}
		}
		return Ending(a)
	}
}

// watch lets seconds go by in long frames, and gives all that the screen has said meanwhile, which must fit it.
func (p *player) watch(seconds float32) string {
	var said strings.Builder
	for left := time.Duration(seconds * float32(time.Second)); left > 0; left -= longestFrame {
		must(p.t, p.update(&p.events.Events, longestFrame))
		must(p.t, p.compose())
		p.events.Begin()
		p.sound.AwaitDecoding()
		checkLayout(p.t, "the ending", p)
		said.WriteString(p.words() + "\n")
	}
	return said.String()
}

func (p *player) ending() *ending {
	p.t.Helper()
	stage, is := p.stage.(*ending)
	if !is {
		p.t.Fatalf("this is not the ending: %s", p.words())
	}
	return stage
}

func TestTheEndingPlaysItselfOutAndCreditsEveryLibrary(t *testing.T) {
	newHome(t)
	p := sitDown(t, endingAfter(0), "window.size=1024x768", "comfort.text_size=1.5", "comfort.captions=on")
	rooms := len(slices.DeleteFunc(p.campaign.Levels(), (*campaign.Level).IsChapter))
	said := p.watch(unlocking.seconds() + reckoning.seconds() + rolling.seconds() + parting.seconds() + 1)
	wanted := []string{
		"Every pin, and each by your own hand", fmt.Sprintf("%d of %d Rooms solved", rooms, rooms),
		fmt.Sprintf("%d:%02d.00 Your %d best runs", rooms/6, rooms%6*10, rooms), "You found every brass key", "The Tumbler developers", "Thank you",
	}
	for _, library := range credited.Libraries() {
		wanted = append(wanted, library.Name+" "+library.Holder+" "+library.Licence)
	}
	for _, words := range wanted {
		if !strings.Contains(said, words) {
			t.Errorf("it never said %q", words)
		}
	}
	if strings.Contains(said, "Not every pin") || strings.Contains(said, "skipped") || strings.Contains(said, "keys in there") {
		t.Error("it spoke of something left undone")
	}
	p.expect("Choose a level", "Watch the ending")
	ownsUpToSkippedRooms(t, p, rooms) // in the same sitting, since the sounds take a while to decode
}

func ownsUpToSkippedRooms(t *testing.T, p *player, rooms int) {
	p.goTo(endingAfter(3))
	p.settle()
	if said := p.watch(15); !strings.Contains(said, "Not every pin") || strings.Contains(said, "by your own hand") {
		t.Error("it took the pins for lifted")
	}
	if opening := p.ending().acts.opening; opening.Lifted() != len(p.campaign.Pins()) || slices.Index(opening.Unearned, false) != 3 {
		t.Errorf("%d pins are up, and these are dull: %v", opening.Lifted(), opening.Unearned)
	}
	p.press(input.Enter)
	p.watch(11)
	p.expect(fmt.Sprintf("%d of %d Rooms solved 3 Rooms skipped %[1]d of %[2]d Brass keys", rooms-3, rooms), "brass keys in there yet")
}

func TestEachDeviceSkipsWindsAndLeavesTheEnding(t *testing.T) {
	newHome(t)
	p := sitDown(t, Ending)
	for _, device := range []struct {
		on, leave input.Button
		wind      func()
	}{
		{input.Enter, input.Escape, func() { p.hold(input.Down, 12) }},
		{input.MouseLeft, input.MouseLeft, func() { p.press(input.WheelDown) }},
		{input.PadA, input.PadB, func() {
			p.pads = []input.PadState{{Axes: [6]float32{1: 1, 4: -1, 5: -1}}}
			p.frames(12)
			p.pads = nil
		}},
	} {
		for range 2 {
			p.frames(30)
			p.press(device.on, device.on) // a double click is one
		}
		before := p.ending().seconds
		if device.wind(); p.ending().passage != rolling || p.ending().seconds-before < 1 {
			t.Errorf("%v: winding took passage %d from %v to %v", device.on, p.ending().passage, before, p.ending().seconds)
		}
		p.press(device.on)
		p.frames(30)
		p.expect("Thank you")
		p.press(device.leave)
		p.expect("Choose a level", "not Watch the ending")
		p.goTo(Ending)
		p.settle()
	}
}

func TestTheFinaleWaitsForEveryOtherRoomAndItsFirstWinLeadsToTheEnding(t *testing.T) {
	newHome(t)
	var finale *campaign.Level
	p := sitDown(t, func(a *App) (Stage, error) {
		finale = a.campaign.Levels()[slices.IndexFunc(a.campaign.Levels(), (*campaign.Level).IsFinale)]
		for _, room := range finale.After[2:] {
			a.ledger.Marks[progress.Mark{Key: room.Key, Deed: progress.Skipped}] = true
		}
		return atPicker(finale)(a)
	})
	p.expect("Solve 2 more rooms to open it")

	standIn := ownLevel(t, corridor)
	standIn.Name, standIn.BuiltIn = campaign.Finale, true
	p.goTo(Play(standIn))
	p.settle()
	p.walkUntil("w", "Skip")
	p.press(input.Escape)
	p.click("Watch the ending")
	p.ending()
	p.goTo(Play(standIn))
	p.settle()
	p.walkUntil("w", "Play it again")
	p.click("Watch the ending")
	p.ending()
}

func TestEveryLineOfTheEndingIsRecorded(t *testing.T) {
	for _, text := range [][]byte{slices.Concat(assets.Hall, assets.Opening), assets.Beyond} {
		file, err := levelfile.Parse("ending.toml", text)
		must(t, err)
		for _, line := range file.Narration {
			if soundbank.Takes()[sound.LineName(line.Text)] == nil {
				t.Errorf("%q is not: run go generate ./assets/soundbank", line.Text)
			}
		}
	}
}

func TestPicturesOfTheEnding(t *testing.T) {
	if *screensFolder == "" {
		t.Skip("there is no folder for them")
	}
	newHome(t)
	p := sitDown(t, endingAfter(2), "graphics.quality=high", "window.size=960x540")
	draw := drawer(t, p.settings)
	for i, seconds := range []float32{2, 7, 7, 3.5, 5.5, 3.5, 13, 15, 13, 13, 13, 13, 14} {
		p.watch(seconds)
		draw(fmt.Sprintf("ending-%02d.png", i), &p.frame)
	}
}
