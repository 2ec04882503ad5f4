package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tumbler/internal/campaign"
	"tumbler/internal/catalog"
	"tumbler/internal/progress"
	"tumbler/internal/ui"
)

// fullCampaign has wings of six rooms, which take their pictures from the built-in ones.
func fullCampaign(a *App, wings int) {
	built := a.campaign.Rooms()
	a.campaign = nil
	for w, title := range []string{"Weight", "Hinges and ropes", "Momentum", "Wind and water", "Echoes"}[:wings] {
		wing := campaign.Wing{Title: title}
		for i, name := range []string{"First Step", "Two Jobs", "Seesaw", "Make Weight", "Counterweight", "Wrecking Ball"} {
			room := *built[(6*w+i)%len(built)]
			if room.Title, room.Key, room.Par, room.HasKey, room.After = name, fmt.Sprint("room-", w, i), 45, true, nil; i > 0 {
				room.After = wing.Levels[i-1 : i]
			}
			wing.Levels = append(wing.Levels, &room)
			if i < 3-w%2 && i != 1 {
				a.ledger.Records.Add(room.Key, progress.Record{Ticks: 2000 + 700*i + 13})
			}
			a.ledger.Marks[progress.Mark{Key: room.Key, Deed: progress.Skipped}] = i == 1
			a.ledger.Marks[progress.Mark{Key: room.Key, Deed: progress.FoundKey}] = i < 2
		}
		a.campaign = append(a.campaign, wing)
	}
}

func TestThePickerCountsPinsAndKeysOverAllWings(t *testing.T) {
	newHome(t)
	p := sitDown(t, func(a *App) (Stage, error) {
		fullCampaign(a, 2)
		return atPicker(nil)(a)
	})
	p.expect("3 of 12 pins", "4 of 12", "Best "+ui.Time(2013)+" Par 0:45 beaten", "Skipped", "Wrecking Ball", "Solve Make Weight to open it")
}

func TestThePickerShowsANewPlayerThatThereAreChapters(t *testing.T) {
	newHome(t)
	p := sitDown(t, atPicker(nil))
	p.expect("Weight Hinges Momentum Wind Echoes Chapters")
	p.click("Wind")
	p.expect("Wind and water", "Chapters")
}

func TestCoresPinIsSpare(t *testing.T) {
	newHome(t)
	p := sitDown(t, func(a *App) (Stage, error) {
		for _, room := range a.campaign.Rooms() {
			a.ledger.Records.Add(room.Key, progress.Record{})
		}
		return atPicker(nil)(a)
	})
	rooms := len(p.campaign.Rooms())
	if p.expect(fmt.Sprintf("%d of %[1]d pins lifted", rooms)); slices.Contains(p.standingOfPins().unsolved, true) {
		t.Error("the ending would say that a pin is down")
	}
	p.ledger.Records.Add("core", progress.Record{})
	p.press("e")
	if p.expect(fmt.Sprintf("%d of %[1]d pins, and Core's", rooms)); len(p.standingOfPins().keys) != rooms+1 {
		t.Error("the ending would leave it out")
	}
}

func TestThePickerSaysWhichOfOnesOwnLevelsWillNotOpenAndWhy(t *testing.T) {
	newHome(t)
	ownLevel(t, corridor)
	write(t, filepath.Join(catalog.OwnFolder(), "slip.toml"), strings.Replace(corridor, "mass = 5", "mas = 5", 1))
	p := sitDown(t, atPicker(nil))
	p.press("q")
	p.awaitWords("Will not open")
	p.expect("corridor.toml", "slip.toml:7", `"mas"`)
}
