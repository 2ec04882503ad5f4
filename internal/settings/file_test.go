package settings_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tumbler/internal/input"
	"tumbler/internal/settings"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fileOf(t *testing.T, text string) settings.File {
	path := filepath.Join(t.TempDir(), "settings.ini")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return settings.File(path)
}

func textOf(t *testing.T, f settings.File) string {
	text, err := os.ReadFile(string(f))
	must(t, err)
	return string(text)
}

func with(t *testing.T, assignments ...string) settings.Settings {
	s, err := settings.Default().With(assignments)
	must(t, err)
	return s
}

func TestTheFirstStartWritesEveryKeyOnceWithItsDefault(t *testing.T) {
	f := settings.File(filepath.Join(t.TempDir(), "new", "settings.ini"))
	for range 2 {
		if got, faults := f.Load(); got != settings.Default() || faults != nil {
			t.Errorf("got %+v: %v", got, faults)
		}
	}
	text := textOf(t, f)
	if strings.Count(text, " =") != len(new(settings.Default()).All()) || strings.Count(text, "[graphics]") != 1 ||
		!strings.Contains(text, "; Takes a number from 30 to 120.\nfield_of_view = 66\n") {
		t.Errorf("it wrote:\n%s", text)
	}
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	const clean = "[graphics]\ngamma = 1.8\nbloom = on\n[audio]\nmusic = 0.5\n[keys]\njump = left_shift, semicolon\n"
	want := with(t, "graphics.gamma=1.8", "graphics.bloom=on", "audio.music=0.5", "keys.jump=left_shift,semicolon")
	notepad, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	must(t, err)
	texts := []string{clean, "\ufeff" + clean, notepad, strings.ToUpper(clean), strings.TrimSpace(clean), "audio.music=0.5\n" + strings.Replace(clean, "music = 0.5", "", 1)}
	for _, change := range [][2]string{
		{"\n", "\r\n"},
		{"\n", "\r"},
		{"\n", " \t\n\n  "},
		{" = ", "="},
		{" = ", ": "},
		{" ", "\u00a0"},
		{"\n", " ; why\n# and why not\n"},
		{"= on", "= Yes"},
		{"= on", "= 1"},
		{"= on", `= "TRUE"`},
		{"1.8", "1,8"},
		{"0.5", "50 %"},
		{"0.5", ",5"},
		{"[audio]", "[ Audio ]"},
		{"[audio]", "[audio"},
		{"0.5", "0.5 // quiet"},
		{"left_shift", "Left Shift"},
		{"semicolon", "semicolon,"},
		{"left_shift, semicolon", `"left_shift", 'semicolon'`},
	} {
		texts = append(texts, strings.ReplaceAll(clean, change[0], change[1]))
	}
	for _, text := range texts {
		if got, faults := fileOf(t, text).Load(); got != want || faults != nil {
			t.Errorf("%q reads wrongly: %v", text, faults)
		}
	}
}

func TestEachFaultIsNamedWithItsLineAndTheRestIsUsed(t *testing.T) {
	f := fileOf(t, "[graphics]\ngamma = 3\ngamma = 99\nblom = on\nwhat is this\nfps = on\n[keys]\njump = spase\nuse = ;\nfps = on\n")
	got, faults := f.Load()
	if got != with(t, "graphics.fps=on") {
		t.Errorf("got %+v", got)
	}
	for i, want := range []string{
		`:3: graphics.gamma is left at 2.2: "99" is not a number from 0.01 to 10`, `:4: unknown key "graphics.blom"; did you mean "graphics.bloom"?`,
		":5: this is neither", `:8: keys.jump is left at space: there is no button "spase"; did you mean "space"?`, ":9: keys.use is left at e: it has no value", `:10: unknown key "keys.fps"; fps belongs under [graphics]`,
	} {
		if i >= len(faults) || !strings.HasPrefix(faults[i].Error(), string(f)+want) {
			t.Fatalf("fault %d should be %s, in %v", i, want, faults)
		}
	}
}

func TestSavingChangesOnlyItsValue(t *testing.T) {
	const before = "; mine, caf\xe9\r\n[Graphics]\r\n  GAMMA : %s   ; dark room\r\nfrom_next_year = 7\r\nssao = many\r\n???\r\n\r\n[audio]\r\nmute=%s"
	f := fileOf(t, fmt.Sprintf(before, "1,5", ""))
	must(t, f.Save(with(t, "graphics.gamma=2.5", "audio.mute=on", "audio.music=0"), settings.Gamma, settings.Mute))
	if got := textOf(t, f); got != fmt.Sprintf(before, "2.5", "on") {
		t.Errorf("it is now %q", got)
	}

	added := with(t, "graphics.gamma=2.5", "audio.mute=on", "audio.music=0", "graphics.fps=on", "pad.jump=y")
	must(t, f.Save(added, "audio.music", "graphics.fps", "pad.jump"))
	got, _ := f.Load()
	if text := textOf(t, f); got != added || strings.Count(text, "\n") != strings.Count(text, "\r\n") || strings.Count(strings.ToLower(text), "[graphics]") != 1 {
		t.Errorf("with keys added it is %q", text)
	}
}

func TestSavingKeepsALinkAndRespectsAReadOnlyFile(t *testing.T) {
	target, link := fileOf(t, "[audio]\nmute = off\n"), filepath.Join(t.TempDir(), "link.ini")
	must(t, os.Symlink(string(target), link))
	must(t, settings.File(link).Save(with(t, "audio.mute=on"), settings.Mute))
	must(t, os.Chmod(string(target), 0o400))
	if err := target.Save(settings.Default(), settings.Mute); err == nil || textOf(t, target) != "[audio]\nmute = on\n" {
		t.Errorf("it is now %q, after %v", textOf(t, target), err)
	}
}

func TestAFileOverTheLimitIsNeitherReadNorWrittenOver(t *testing.T) {
	huge := strings.Repeat("x", settings.MaxBytes+1)
	f := fileOf(t, huge)
	got, faults := f.Load()
	if err := f.Save(got, settings.Mute); got != settings.Default() || len(faults) != 1 || err == nil || textOf(t, f) != huge {
		t.Errorf("%v; %v", faults, err)
	}
}

func FuzzASavedValueIsReadBackWhateverTheFileHeld(f *testing.F) {
	for _, seed := range []string{"", "[audio]\nmute = ; no", "[audio]\nmute\n[x", "audio.mute = 'off'\r[audio]", "[audio]\nmute = a;b #c\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := fileOf(t, text)
		must(t, file.Save(with(t, "audio.mute=on"), settings.Mute))
		if got, _ := file.Load(); !got.Volumes.Muted {
			t.Errorf("%q became %q", text, textOf(t, file))
		}
	})
}

func TestAKeyThatAnOlderFileUsesDoesNotAlsoTakeAnEchoBack(t *testing.T) {
	for text, want := range map[string]string{
		"[keys]\njump = x\n":                  "g",
		"[keys]\njump = g\n":                  "none",
		"[keys]\njump = g\ntake_back = g\n":   "g",
		"[pad]\nmute = pad_left\njump = none": "g",
	} {
		s, _ := fileOf(t, text).Load()
		if got := s.Binding(input.TakeBack, input.Keyboard).Get(); got != want || s.Bindings[input.TakeBack][input.PadSlot] != input.PadLeft {
			t.Errorf("with %q it is on %v", text, s.Bindings[input.TakeBack])
		}
	}
}

func TestF11IsFullScreenUnlessAFileGivesItToTheShadowMap(t *testing.T) {
	for text, want := range map[string]input.Action{"": input.FullScreen, "[keys]\nshow_shadow_map = f11\n": input.ShadowMap} {
		s, _ := fileOf(t, text).Load()
		if !s.Bindings.Hit(&input.Events{Pressed: []input.Button{input.F11}}, want) || s.Bindings.Clashes(want, input.F11) != nil {
			t.Errorf("with %q full screen is on %v, and the shadow map on %v", text, s.Bindings[input.FullScreen], s.Bindings[input.ShadowMap])
		}
	}
}
