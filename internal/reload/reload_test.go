package reload

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tumbler/assets/mesh"
	"tumbler/internal/catalog"
)

// desk is a folder with a level in it that is being watched.
type desk struct {
	testing.TB
	folder  string
	level   catalog.Level
	watcher *Watcher
}

func titled(title string, more ...string) string {
	return "format = 1\ntitle = '" + title + "'\n" + strings.Join(more, "\n")
}

func newDesk(t testing.TB, files map[string]string) *desk {
	d := &desk{TB: t, folder: filepath.Join(t.TempDir(), "levels")}
	for name, content := range files {
		d.write(name, content)
	}
	return d
}

func (d *desk) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desk) path(name string) string { return filepath.Join(d.folder, name) }

func (d *desk) write(name, content string) {
	d.must(os.MkdirAll(filepath.Dir(d.path(name)), 0o777))
	d.must(os.WriteFile(d.path(name), []byte(content), 0o666))
}

func (d *desk) watch() *desk {
	var err error
	d.level, err = catalog.Open(d.path("room.toml"))
	d.must(err)
	d.watcher, err = Watch(d.level)
	d.must(err)
	d.Cleanup(d.watcher.Close)
	return d
}

func (d *desk) next() Result {
	d.Helper()
	select {
	case r := <-d.watcher.Results():
		return r
	case <-time.After(30 * time.Second):
		d.Fatal("nothing came")
		return Result{}
	}
}

func (d *desk) expect(title string) catalog.Level {
	d.Helper()
	r := d.next()
	if d.must(r.Err); r.Level.Title != title {
		d.Fatalf("%q came, and not %q", r.Level.Title, title)
	}
	return r.Level
}

func (d *desk) expectFault(want string) {
	d.Helper()
	if err := d.next().Err; err == nil || !strings.Contains(err.Error(), want) {
		d.Fatalf("%v came, and not %q", err, want)
	}
}

func (d *desk) expectNothing() {
	d.Helper()
	select {
	case r := <-d.watcher.Results():
		d.Fatalf("something came, with the error %v", r.Err)
	case <-time.After(2 * patience):
	}
}

// Each way of saving dawdles for long enough that the file is seen half saved.
func TestEveryWayOfSavingGivesOneResult(t *testing.T) {
	dawdle := func() { time.Sleep(2 * quiet) }
	for name, save := range map[string]func(d *desk, text string){
		"in place": func(d *desk, text string) { d.write("room.toml", text) },
		"truncate, then write": func(d *desk, text string) {
			d.write("room.toml", "")
			dawdle()
			d.write("room.toml", text)
		},
		"in two pieces": func(d *desk, text string) {
			d.write("room.toml", text[:len(text)-3])
			dawdle()
			d.write("room.toml", text)
		},
		"write, then rename": func(d *desk, text string) {
			d.write("room.toml.tmp", text)
			d.must(os.Rename(d.path("room.toml.tmp"), d.path("room.toml")))
		},
		"back up, then create": func(d *desk, text string) {
			d.write(".room.toml.swp", "swap")
			d.must(os.Rename(d.path("room.toml"), d.path("room.toml~")))
			dawdle()
			d.write("room.toml", text)
			d.must(os.Remove(d.path("room.toml~")))
		},
		"replace the folder": func(d *desk, text string) {
			d.must(os.RemoveAll(d.folder))
			dawdle()
			d.write("room.toml", text)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDesk(t, map[string]string{"room.toml": titled("first")}).watch()
			for _, title := range []string{"second", "third"} {
				save(d, titled(title))
				d.expect(title)
			}
			save(d, titled("third"))
			d.expectNothing()
		})
	}
}

func TestAFaultIsSentOnceAndSoIsItsMending(t *testing.T) {
	t.Parallel()
	d := newDesk(t, map[string]string{"room.toml": titled("first")}).watch()
	d.write("room.toml", titled("first", "wnig = 'a'"))
	d.expectFault(`room.toml:3: unknown key "wnig"`)
	d.write("room.toml", titled("first", "wnig = 'a'"))
	d.expectNothing()
	d.must(os.Remove(d.path("room.toml")))
	d.expectFault("room.toml")
	d.write("room.toml", titled("first"))
	d.expect("first")
}

func TestOnlyTheNewestResultWaits(t *testing.T) {
	t.Parallel()
	d := newDesk(t, map[string]string{"room.toml": titled("first")})
	level, err := catalog.Open(d.path("room.toml"))
	d.must(err)
	d.watcher, err = newWatcher(level)
	d.must(err)
	defer d.watcher.Close()
	for _, title := range []string{"second", "third", "last"} {
		d.write("room.toml", titled(title))
		for again := true; again; {
			_, again = d.watcher.look()
		}
	}
	d.expect("last")
}

func TestLinksAreFollowedToTheFileThatIsSaved(t *testing.T) {
	t.Parallel()
	d := newDesk(t, map[string]string{"a/real.toml": titled("first"), "b/real.toml": titled("other")})
	if err := os.Symlink("a/real.toml", d.path("room.toml")); err != nil {
		t.Skip(err)
	}
	d.watch().write("a/real.toml", titled("second"))
	d.expect("second")
	d.must(os.Remove(d.path("room.toml")))
	d.must(os.Symlink(d.path("b/real.toml"), d.path("room.toml")))
	d.expect("other")
	d.write("b/real.toml", titled("again"))
	d.expect("again")
}

func picture(width int) string {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewNRGBA(image.Rect(0, 0, width, 1)))
	return data.String()
}

const card = "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nf 4 3 2 1\n"

func (d *desk) model(level catalog.Level, name string) *mesh.Model {
	model, err := level.Files.Model(name)
	d.must(err)
	return model
}

func TestOnlyWhatWasSavedIsLoadedAgain(t *testing.T) {
	t.Parallel()
	const props = "prop = [{ model = 'a.obj' }, { model = 'Props/B.obj' }]"
	d := newDesk(t, map[string]string{
		"room.toml": titled("first", props), "a.obj": card,
		"props/b.obj": "mtllib b.mtl\nusemtl paint\n" + card, "props/b.mtl": "newmtl paint\nKd 1 0 0\n",
	}).watch()
	d.write("room.toml", "format =")
	d.expectFault("not valid TOML")
	d.write("room.toml", titled("second", props))
	second := d.expect("second")
	d.write("props/b.mtl", "newmtl paint\nKd 0 0.5 0\n")
	third := d.expect("second")
	if d.model(third, "a.obj") != d.model(d.level, "a.obj") || d.model(second, "props/b.obj") != d.model(d.level, "props/b.obj") {
		t.Error("a model that had not changed was loaded again")
	}
	if d.model(third, "props/b.obj") == d.model(second, "props/b.obj") {
		t.Error("a model whose material was saved was not loaded again")
	}
}

func TestWhatALevelLacksIsAwaited(t *testing.T) {
	t.Parallel()
	const ball = "body = [{ shape = 'sphere', radius = 1, material.texture = 'paint/oak.png' }]"
	d := newDesk(t, map[string]string{"room.toml": titled("first", ball)}).watch()
	d.write("notes.txt", "nothing to do with it")
	d.expectNothing()
	for _, width := range []int{3, 5} {
		d.write("Paint/Oak.png", picture(width))
		if oak, _ := d.expect("first").Files.Texture("paint/oak.png"); oak.Levels[0].Rect.Dx() != width {
			t.Errorf("the texture is %v, and not %d wide", oak.Levels[0].Rect, width)
		}
	}

	d.write("room.toml", titled("second", "prop = [{ model = 'card.obj' }]", "music = 'tune.wav'"))
	d.expectFault("card.obj")
	d.write("card.obj", card)
	d.expectFault("tune.wav")
	for _, name := range []string{"16-bit.wav", "24-bit.wav"} {
		tune, err := os.ReadFile("../../assets/sound/testdata/" + name)
		d.must(err)
		d.write("tune.wav", string(tune))
		d.expect("second")
	}
}

func TestABuiltInLevelIsLeftAlone(t *testing.T) {
	t.Parallel()
	d := &desk{TB: t}
	level, err := catalog.Open(catalog.Names()[0])
	d.must(err)
	d.watcher, err = Watch(level)
	d.must(err)
	defer d.watcher.Close()
	d.expectNothing()
}
