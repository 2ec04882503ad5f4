package library_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"tumbler/assets/sound"
	"tumbler/assets/swatch"
	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/script"
	"tumbler/internal/library"
)

// boxes is an OBJ file of boxes, each given by its lowest and highest corners.
func boxes(corners ...[6]float32) string {
	var obj strings.Builder
	for _, c := range corners {
		for i := range 8 {
			fmt.Fprintln(&obj, "v", c[i&1*3], c[1+i>>1&1*3], c[2+i>>2&1*3])
		}
		obj.WriteString("f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n")
	}
	return obj.String()
}

func folder() fstest.MapFS {
	return fstest.MapFS{
		// Two legs and a top, with a gap 1 m wide and 1 m high beneath.
		"Props/Table.obj": {Data: []byte(boxes([6]float32{-0.7, 0, -1, -0.5, 1, 1}, [6]float32{0.5, 0, -1, 0.7, 1, 1}, [6]float32{-0.8, 1, -1.1, 0.8, 1.2, 1.1}))},
		"card.obj":        {Data: []byte("v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nf 4 3 2 1\n")},
		"broken.glb":      {Data: []byte("glTF\x02")},
		"broken.png":      {Data: []byte("\x89PNG")},
	}
}

const floor = `{ shape = "box", size = [40, 1, 40], at = [0, -0.5, 0] }`

func TestAModelCollidesAsItLooks(t *testing.T) {
	for _, mass := range []string{"", ", mass = 30"} {
		file, err := levelfile.ParseWith(library.New(folder(), t.Output()), "room.toml", []byte(`format = 1
			body = [`+floor+`,
			  { id = "table", shape = "model", model = 'props\TABLE.obj', scale = 2, offset = [0, 0.5, 0], at = [0, -0.5, 0]`+mass+` },
			  { id = "card", shape = "model", model = "card.obj", at = [9, 1, 0], mass = 1 },
			  { id = "on", shape = "sphere", radius = 0.2, at = [0, 3, 0], mass = 1 },
			  { id = "under", shape = "sphere", radius = 0.2, at = [0, 0.2, 4], mass = 1, velocity = [0, 0, -7], friction = 0 }]
			[[script]]
			name = "rests"
			steps = [{ wait = 2 }, { expect = "on.y", near = 2.6, within = 0.005 }, { expect = "under.z", near = -10, within = 0.01 },
			  { expect = "card.y", near = 0, within = 0.01 }]`))
		if err != nil {
			t.Fatal(err)
		}
		g, err := file.Start(&file.Scripts[0])
		if err != nil {
			t.Fatal(err)
		}
		if err := script.Run(&file.Scripts[0], g, script.UntilDone, g.Step); err != nil {
			t.Errorf("with%q: %v", mass, err)
		}
		g.Close()
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	for keys, want := range map[string]string{
		`prop = [{ model = "chair.glb" }]`:                                                     "chair.glb: there is no such file in the folder",
		`prop = [{ model = "broken.glb" }]`:                                                    "broken.glb: ",
		`prop = [{ model = 'C:\art\card.obj' }]`:                                               "only files in its own folder",
		`prop = [{ model = "art\table.obj" }]`:                                                 "write the path with /",
		`prop = [{ model = "../card.obj" }]`:                                                   "only files in its own folder",
		`prop = [{ model = "/etc/card.obj" }]`:                                                 "only files in its own folder",
		`prop = [{ model = "guardd" }]`:                                                        `nor one of the cast; did you mean "guard"?`,
		`prop = [{ model = "guard", clip = "wlak" }]`:                                          `no clip "wlak"; did you mean "walk"?`,
		`prop = [{ model = "guard", size = [1, 1, 1] }]`:                                       "takes no size",
		`prop = [{ model = "guard", look = "tree" }]`:                                          "takes no look",
		`prop = [{ look = "tree", size = [1, 1, 1], clip = "walk" }]`:                          "takes no clip",
		`prop = [{ id = "a", model = "guard" }, { model = "skunk", on = "b" }]`:                `nothing with the id "b"`,
		`prop = [{ id = "a", model = "guard", on = "a" }]`:                                     "on itself",
		`prop = [{ id = "a", model = "guard" }, { model = "skunk", on = "a", bone = "haed" }]`: `no bone "haed"; did you mean "head"?`,
		`light = [{ id = "a" }, { on = "a", bone = "head" }]`:                                  "has no model",
		`light = [{ bone = "head" }]`:                                                          "takes no bone",
		`light = [{ signal = "dusk" }]`:                                                        "nothing sends the signal",
		`emitter = [{ kind = "smoke", rate = 100000, life = 11 }]`:                             "over the limit of 1000000 particles",
		`body = [{ shape = "model" }]`:                                                         "needs the key model",
		`body = [{ shape = "sphere", radius = 1, material.texture = "broken.png" }]`:           "broken.png: ",
		`body = [{ shape = "sphere", radius = 1, material.tile = 2 }]`:                         "takes no tile",
		`body = [{ shape = "compound", pieces = [{ shape = "model", model = "card.obj" }] }]`:  "a piece must be convex, and a model is not",
	} {
		_, err := levelfile.ParseWith(library.New(folder(), t.Output()), "room.toml", []byte("format = 1\n"+keys))
		if err == nil || !strings.HasPrefix(err.Error(), "room.toml:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", keys, err)
		}
	}
}

func TestAMissingTextureIsAPlaceholderAndIsNamedOnce(t *testing.T) {
	var warnings bytes.Buffer
	file, err := levelfile.ParseWith(library.New(folder(), &warnings), "room.toml", []byte(`format = 1
		body = [{ shape = "sphere", radius = 1, material.texture = "oak.png" }, { shape = "sphere", radius = 1, material.texture = "OAK.png" }]`))
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(&file.Level, game.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	if c := g.Fittings(1).Texture.Levels[0].NRGBAAt(0, 0); c.R < 200 || c.G > 50 || strings.Count(warnings.String(), "\n") != 1 || !strings.Contains(warnings.String(), "oak.png") {
		t.Errorf("it is %v, and the warnings are %q", c, &warnings)
	}
}

func TestNoLinkLeadsOutOfTheFolder(t *testing.T) {
	outside, inside := t.TempDir(), t.TempDir()
	if err := os.CopyFS(outside, folder()); err != nil {
		t.Fatal(err)
	}
	for link, to := range map[string]string{"card.obj": filepath.Join(outside, "card.obj"), "away": outside} {
		if err := os.Symlink(to, filepath.Join(inside, link)); err != nil {
			t.Skip(err)
		}
	}
	l := library.New(library.Folder(inside), t.Output())
	for _, name := range []string{"card.obj", "away/card.obj"} {
		_, opening := l.Open(name)
		if _, loading := l.Model(name); loading == nil || opening == nil {
			t.Errorf("%s was read", name)
		}
	}
}

func TestARenewedLibraryReadsOnlyWhatHasChanged(t *testing.T) {
	tune, err := os.ReadFile("../../assets/sound/testdata/16-bit.wav")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"kept.wav": {Data: tune}, "saved.wav": {Data: tune}}
	sounds := func(l *library.Library) (both [2]*sound.Clip) {
		for i, name := range []string{"KEPT.wav", "saved.wav"} {
			if both[i], err = l.Sound(name); err != nil {
				t.Fatal(err)
			}
		}
		return both
	}
	first := library.New(files, t.Output())
	before := sounds(first)
	if files["other.wav"] = files["kept.wav"]; first.Stale() {
		t.Error("a file that it never asked for made it stale")
	}
	files["saved.wav"].ModTime = time.Unix(1, 0)
	if after := sounds(first.Renew()); !first.Stale() || after[0] != before[0] || after[1] == before[1] {
		t.Errorf("stale is %v, and the sounds went from %p to %p", first.Stale(), before[:], after[:])
	}
}

func TestEachOfTheCastCanBeALooseBodyAtAnyScale(t *testing.T) {
	for _, name := range []string{"hero", "guard", "skunk", "eagle"} {
		for _, scale := range []float32{0.02, 0.3, 1, 50} {
			text := fmt.Appendf(nil, "format = 1\nbody = [{ shape = 'model', model = %q, scale = %v, mass = 1 }]", name, scale)
			if _, err := levelfile.ParseWith(library.New(fstest.MapFS{}, io.Discard), "cast.toml", text); err != nil {
				t.Errorf("%s at %v: %v", name, scale, err)
			}
		}
	}
}

func TestAnyLevelCanNameTheGamesOwnTextures(t *testing.T) {
	var warnings bytes.Buffer
	got, err := library.New(folder(), &warnings).Texture(" Flags ")
	if err != nil || got == nil || got != swatch.Named("flags") || warnings.Len() > 0 {
		t.Errorf("flags gave %p, %v and the warnings %q", got, err, &warnings)
	}
}
