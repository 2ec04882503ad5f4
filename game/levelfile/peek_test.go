package levelfile_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tumbler/assets"
	"tumbler/game/levelfile"
)

func TestPeekReadsTheHeadingAlone(t *testing.T) {
	const clean = "format = 1\ntitle = \"Caf\\u00e9\"\nbody = [{ shape = 'cube', title = 'no' }]\nkind = 'chapter'\nwing = 'East'\n[[part]]\nintro = 'no'\n= ="
	wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{
		clean, wide, "\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.NewReplacer("title", "TITLE", "'chapter'", "' Chapter '", "wing", "'Wing'").Replace(clean),
	} {
		if got, err := levelfile.Peek([]byte(text)); err != nil || got != (levelfile.Heading{Title: "Café", Wing: "East", Kind: "chapter"}) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestPeekKeepsWhatCameBeforeAFault(t *testing.T) {
	for text, want := range map[string]string{
		"":              "<nil>",
		"wing = 3":      "line 2: wing must be text in quotes",
		"intro.a = 'b'": "line 2: intro must be text in quotes, not a table",
		"kind = 'rom'":  `line 2: unknown kind "rom"; did you mean "room"?`,
		"\nbody = [":    "line 3: not valid TOML",
		"wing =":        "line 2: not valid TOML",
	} {
		got, err := levelfile.Peek([]byte("title = 'A'\n" + text))
		if !strings.HasPrefix(fmt.Sprint(err), want) || got != (levelfile.Heading{Title: "A", Kind: "room"}) {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestPeekFindsTheParAndTheKeyHoweverTheyAreWritten(t *testing.T) {
	for text, want := range map[string]bool{
		"key = [{ at = [0, 0, 0] }]":           true,
		"[[body]]\n[[ Key ]]":                  true,
		"[[group]]\n[[group.key]]":             true,
		"group = [{ key = [{ id = 'k' }] }]":   true,
		"key = []":                             false,
		"# [[key]]\nprop = [{ look = 'key' }]": false,
	} {
		if got, err := levelfile.Peek([]byte("PAR = 1_00\n" + text)); err != nil || got.Par != 100 || got.HasKey != want {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func BenchmarkPeek(b *testing.B) {
	text, _ := assets.Rooms.ReadFile("rooms/02-two-jobs.toml")
	for b.Loop() {
		if _, err := levelfile.Peek(text); err != nil {
			b.Fatal(err)
		}
	}
}

func TestPeekReadsATruth(t *testing.T) {
	for _, want := range []bool{false, true} {
		if got, err := levelfile.Peek(fmt.Append(nil, "endless = ", want)); err != nil || got.Endless != want {
			t.Errorf("%v gave %+v, %v", want, got, err)
		}
	}
}
