//go:build !bulletonly

package main

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// screenshot presses F12, and reads the file that appears.
func (d *desk) screenshot(folder string) image.Image {
	d.t.Helper()
	d.later(40)
	d.send("key", "F12")
	for d.Ctx.Err() == nil {
		paths, _ := filepath.Glob(filepath.Join(folder, "Tumbler", "*.png"))
		for _, path := range paths {
			file, err := os.Open(path)
			must(d.t, err)
			picture, err := png.Decode(file)
			if must(d.t, file.Close()); err == nil { // else it is still being written
				must(d.t, os.Remove(path))
				return picture
			}
		}
		time.Sleep(10 * time.Millisecond)
	}
	d.t.Fatal("no screenshot was saved")
	return nil
}

// changed is the share of pixels that clearly differ.
func changed(a, b image.Image) (share float64) {
	size := a.Bounds().Size()
	for i := range size.X * size.Y {
		_, from, _, _ := a.At(i%size.X, i/size.X).RGBA()
		_, to, _, _ := b.At(i%size.X, i/size.X).RGBA()
		if max(from, to)-min(from, to) > 0x1000 {
			share += 1 / float64(size.X*size.Y)
		}
	}
	return share
}

func TestTheKeysForTheCuriousChangeThePictureAndNotTheGame(t *testing.T) {
	pictures, level := t.TempDir(), filepath.Join(t.TempDir(), "still.toml")
	t.Setenv("XDG_PICTURES_DIR", pictures)
	must(t, os.WriteFile(level, []byte(`format = 1
		player = { at = [0, 0, 3] }
		body = [{ shape = "box", size = [20, 1, 20], at = [0, -0.5, 0] }, { shape = "box", size = [6, 4, 1], at = [0, 2, -2] }]`), 0o666))
	d := open(t, "play", level)
	start := d.later(30)
	plain := d.screenshot(pictures)
	for _, c := range []struct{ on, off []string }{
		{[]string{"key", "F1"}, []string{"key", "F1"}},
		{[]string{"key", "F2"}, []string{"key", "F2"}},
		{[]string{"key", "F3"}, []string{"key", "F3"}},
		{[]string{"key", "o"}, []string{"key", "o"}},
		{[]string{"key", "--repeat", "6", "bracketleft"}, []string{"key", "--repeat", "6", "bracketright"}},
		{[]string{"click", "--repeat", "3", "4"}, []string{"click", "--repeat", "3", "5"}},
		{[]string{"key", "Tab", "keydown", "e+s", "sleep", "0.6", "keyup", "e+s"}, []string{"key", "Tab"}},
	} {
		if d.send(c.on...); changed(plain, d.screenshot(pictures)) < 0.05 {
			t.Errorf("%v changed nothing", c.on)
		}
		// The prompts along the bottom fade meanwhile.
		if d.send(c.off...); changed(plain, d.screenshot(pictures)) > 0.05 {
			t.Errorf("%v did not undo it", c.off)
		}
	}
	if end := d.later(1); !end.Player.At.ApproxEqualThreshold(start.Player.At, 1e-3) {
		t.Errorf("the player went from %v to %v", start.Player.At, end.Player.At)
	}
	d.quit("Escape", "Up", "Return")
}
