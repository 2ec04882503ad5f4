package settings_test

import (
	"strings"
	"testing"

	"tumbler/gfx"
	"tumbler/internal/settings"
)

func TestAQualityUndoesNoOtherSetting(t *testing.T) {
	got, err := settings.Default(gfx.Medium).With([]string{"Graphics.SSAO = 4", "graphics.gamma=1,8", "graphics.bloom=Yes", "graphics.quality=LOW"})
	want := gfx.Low.Options()
	if want.SSAO, want.Gamma, want.Bloom = 4, 1.8, true; err != nil || got.Graphics != want {
		t.Errorf("got %+v, %v", got.Graphics, err)
	}
}

func TestABadValueIsNamed(t *testing.T) {
	for assignment, want := range map[string]string{
		"graphics.gamma=0": "from 0.01 to 10", "graphics.gamma=NaN": "from 0.01 to 10", "graphics.gamma=10.1": "from 0.01 to 10",
		"graphics.ssao=65": "from 0 to 64", "graphics.ssao=2.5": "whole number", "graphics.bloom=maybe": "on, off",
		"graphics.blom=on": "graphics.bloom", "graphics.bloom": "a key and a value",
	} {
		if _, err := settings.Default(gfx.Medium).With([]string{assignment}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", assignment, err)
		}
	}
}

func TestEverySettingReadsBackWhatItWrites(t *testing.T) {
	for _, quality := range []gfx.Quality{gfx.Low, gfx.High} {
		s := settings.Default(quality)
		for _, setting := range s.All() {
			if err := setting.Set(setting.Get()); err != nil || s != settings.Default(quality) {
				t.Errorf("%s: %v", setting.Key, err)
			}
		}
	}
}
