package settings_test

import (
	"errors"
	"strings"
	"testing"

	"tumbler/gfx"
	"tumbler/internal/settings"
)

func TestAQualityUndoesNoOtherSetting(t *testing.T) {
	got, err := settings.Default().With([]string{"Graphics.SSAO = 4", "graphics.gamma=1,8", "graphics.bloom=Yes", "graphics.quality=LOW"})
	want := gfx.Low.Options()
	if want.SSAO, want.Gamma, want.Bloom = 4, 1.8, true; err != nil || got.Graphics != want {
		t.Errorf("got %+v, %v", got.Graphics, err)
	}
}

func TestABadValueIsNamed(t *testing.T) {
	for assignment, want := range map[string]string{
		"graphics.gamma=0": "from 0.01 to 10", "graphics.gamma=NaN": "from 0.01 to 10", "graphics.gamma=10.1": "from 0.01 to 10",
		"graphics.ssao=65": "from 1 to 64", "graphics.ssao=2.5": "whole number", "graphics.bloom=maybe": "on or off",
		"graphics.blom=on": "graphics.bloom", "graphics.bloom": "a key and a value",
		"keys.jump=spase": `"space"`, "keys.jump=a, b, c": "two keys at most", "pad.jump=space": "no button", "window.size=wide": "1280x720",
	} {
		if _, err := settings.Default().With([]string{assignment}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", assignment, err)
		}
	}
}

func TestWhatHasWaysOfBeingOnTakesYesAndNo(t *testing.T) {
	got := with(t, "graphics.quality=low", "graphics.shadows=no", "graphics.antialiasing=yes", "graphics.ssao=on", "audio.output=off")
	if g := got.Graphics; g.Shadows != gfx.NoShadows || g.Edges != gfx.Multisampled || g.SSAO != 8 || got.Output != "none" {
		t.Errorf("got %+v", got)
	}
}

func TestAutoFollowsTheQualityAgain(t *testing.T) {
	got, err := settings.Default().With([]string{"graphics.ssao=4", "graphics.quality=high", "graphics.ssao=Auto"})
	if err != nil || got.Graphics != gfx.High.Options() {
		t.Errorf("got %+v, %v", got.Graphics, err)
	}
}

func TestEveryStepReadsBackAsItWasWrittenAndOutlastsAChangeOfQuality(t *testing.T) {
	s := settings.Default()
	quality, _ := s.Find(settings.Quality)
	for _, setting := range s.All() {
		for _, step := range append(setting.Steps, setting.Get()) {
			err := setting.Set(step)
			if setting.Key != settings.Quality {
				err = errors.Join(err, quality.Set(quality.Next(true)))
			}
			if err != nil || setting.Get() != step {
				t.Errorf("%s was set to %s, and is %s: %v", setting.Key, step, setting.Get(), err)
			}
		}
	}
}

func TestAValueBetweenStepsGoesToItsNeighbours(t *testing.T) {
	for assignment, want := range map[string][2]string{
		"audio.music=0.42": {"0.4", "0.45"}, "audio.music=1": {"0.95", "1"}, "graphics.gamma=9": {"3.2", "9"},
		"window.size=1366x768": {"1280x800", "1600x900"}, "window.frame_cap=off": {"360", "30"}, "graphics.ssao=12": {"8", "16"},
	} {
		s, _ := settings.Default().With([]string{assignment})
		key, _, _ := strings.Cut(assignment, "=")
		if setting, _ := s.Find(key); [2]string{setting.Next(false), setting.Next(true)} != want {
			t.Errorf("from %s it goes to %s and %s", assignment, setting.Next(false), setting.Next(true))
		}
	}
}
