package reload

import (
	"fmt"
	"strings"
	"testing"

	"tumbler/assets/cast"
	"tumbler/assets/soundbank"
	"tumbler/internal/catalog"
)

// BenchmarkSaveToResult includes the wait for quiet.
func BenchmarkSaveToResult(b *testing.B) {
	text, _ := catalog.BuiltInText("two-jobs")
	room := string(text)
	tenfold := room
	for _, list := range []string{"\nbody = [", "\nprop = ["} {
		_, tables, _ := strings.Cut(room, list)
		tables, _, _ = strings.Cut(tables, "\n]")
		tenfold = strings.Replace(tenfold, list, list+strings.Repeat(strings.ReplaceAll(tables, `id = "crate",`, ""), 9), 1)
	}
	tune, _ := soundbank.Files.ReadFile("clips/first-waltz.ogg")
	files, models := map[string]string{"tune.ogg": string(tune)}, room
	for i, name := range []string{"hero.glb", "guard.glb", "skunk.glb", "eagle.glb"} {
		model, _ := cast.Files.ReadFile(name)
		files[name] = string(model)
		models = strings.Replace(models, "\nbody = [", fmt.Sprintf("\nbody = [{ shape = 'model', model = %q, at = [%d, 0, 5] },", name, 2*i), 1)
	}
	for _, c := range []struct{ name, text, saved string }{
		{"room", room, "room.toml"},
		{"tenfold", tenfold, "room.toml"},
		{"models", models, "room.toml"},
		{"models, one saved", models, "hero.glb"},
		{"music", "music = 'tune.ogg'\n" + room, "room.toml"},
	} {
		b.Run(c.name, func(b *testing.B) {
			files["room.toml"] = c.text
			d := newDesk(b, files).watch()
			for b.Loop() {
				files["room.toml"] += "\n"
				d.write(c.saved, files[c.saved])
				d.must(d.next().Err)
			}
		})
	}
}
