package library_test

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"tumbler/game/levelfile"
	"tumbler/internal/library"
)

const furnished = `format = 1
body = [{ shape = "model", model = 'props\TABLE.obj', material.texture = "Oak.png" }]`

func packed(t testing.TB) (*library.Library, []byte) {
	t.Helper()
	var picture bytes.Buffer
	tune, err := os.ReadFile("../../assets/sound/testdata/16-bit.wav")
	if err != nil || png.Encode(&picture, image.NewNRGBA(image.Rect(0, 0, 4, 2))) != nil {
		t.Fatal(err)
	}
	files := folder()
	files["oak.png"], files["tune.wav"], files["diary.txt"] = &fstest.MapFile{Data: picture.Bytes()}, &fstest.MapFile{Data: tune}, &fstest.MapFile{}
	l := library.New(files, t.Output())
	if _, err := levelfile.ParseWith(l, "room.toml", []byte(furnished)); err != nil {
		t.Fatal(err)
	}
	if _, err := l.Sound("tune.wav"); err != nil {
		t.Fatal(err)
	}
	parcel, err := l.Pack([]byte(furnished), 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	return l, parcel
}

func TestAParcelHasWhatALevelUsesAndNoMore(t *testing.T) {
	own, parcel := packed(t)
	text, theirs, err := library.Unpack(parcel, t.Output())
	if err != nil || string(text) != furnished {
		t.Fatalf("its text is %q: %v", text, err)
	}
	for name, get := range map[string]func(*library.Library, string) (any, error){
		`props\TABLE.obj`: func(l *library.Library, name string) (any, error) { return l.Model(name) },
		"Oak.png":         func(l *library.Library, name string) (any, error) { return l.Texture(name) },
		"tune.wav":        func(l *library.Library, name string) (any, error) { return l.Sound(name) },
	} {
		want, _ := get(own, name)
		if got, err := get(theirs, name); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s differs: %v", name, err)
		}
	}
	for _, unused := range []string{"diary.txt", "card.obj"} {
		if _, err := fs.Stat(theirs, unused); err == nil {
			t.Errorf("%s was sent", unused)
		}
	}
	if _, err := own.Pack([]byte(furnished), 100); err == nil || !strings.Contains(err.Error(), "over the limit") {
		t.Errorf("past its limit it gave %v", err)
	}
}

func zipped(entries ...zip.FileHeader) []byte {
	var parcel bytes.Buffer
	archive := zip.NewWriter(&parcel)
	for _, entry := range entries {
		_, _ = archive.CreateRaw(&entry) // to memory
	}
	archive.Close()
	return parcel.Bytes()
}

func TestAForgedParcelIsRefused(t *testing.T) {
	for want, parcel := range map[string][]byte{
		"outside its folder": zipped(zip.FileHeader{Name: "level"}, zip.FileHeader{Name: "files/../../a"}),
		"over the limit":     zipped(zip.FileHeader{Name: "level"}, zip.FileHeader{Name: "files/a", UncompressedSize64: 1 << 40}),
		"does not exist":     zipped(),
		"not a valid zip":    []byte("level"),
	} {
		if _, _, err := library.Unpack(parcel, t.Output()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("instead of %q it gave %v", want, err)
		}
	}
}

func TestAssimpNeverSeesAParcelsModel(t *testing.T) {
	var parcel bytes.Buffer
	archive := zip.NewWriter(&parcel)
	if err := archive.AddFS(fstest.MapFS{"level": {}, "files/card.obj": folder()["card.obj"]}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	_, l, err := library.Unpack(parcel.Bytes(), t.Output())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := l.Model("card.obj"); err == nil {
		t.Error("a sound OBJ file was read, though it is not baked")
	}
}

func FuzzParcel(f *testing.F) {
	_, parcel := packed(f)
	f.Add(parcel)
	f.Fuzz(func(t *testing.T, parcel []byte) {
		if _, l, err := library.Unpack(parcel, io.Discard); err == nil {
			if picture, err := l.Texture("oak.png"); err == nil && len(picture.Levels) == 0 {
				t.Error("it gave a texture with no picture")
			}
		}
	})
}
