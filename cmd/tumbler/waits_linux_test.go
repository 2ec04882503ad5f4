//go:build !bulletonly

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"tumbler/internal/catalog"
)

// These time what a player waits for, from outside: until the pixels on the screen change.

type watchedDesk struct {
	*desk
	screen *os.File
}

func newWatchedDesk(b *testing.B) watchedDesk {
	folder := b.TempDir()
	d := newDesk(b, "1280x720", "-fbdir", folder)
	screen, err := os.Open(filepath.Join(folder, "Xvfb_screen0"))
	must(b, err)
	b.Cleanup(func() { _ = screen.Close() })
	return watchedDesk{d, screen}
}

// red reads one pixel. The file ends with them all, as blue, green, red and a spare byte.
func (d watchedDesk) red(at image.Point) int {
	info, err := d.screen.Stat()
	must(d.t, err)
	var red [1]byte
	_, err = d.screen.ReadAt(red[:], info.Size()-int64(4*(1280*(720-at.Y)-at.X))+2)
	must(d.t, err)
	return int(red[0])
}

func (d watchedDesk) stop() {
	must(d.t, d.program.Process.Signal(syscall.SIGTERM))
	<-d.done
	must(d.t, d.program.Wait())
}

func report(b *testing.B, total time.Duration, unit string) {
	b.ReportMetric(total.Seconds()*1000/float64(b.N), unit)
	b.ReportMetric(0, "ns/op")
}

func BenchmarkStart(b *testing.B) {
	playButton, keyhole := image.Pt(250, 302), image.Pt(884, 345)
	for _, first := range []bool{true, false} {
		b.Run(map[bool]string{true: "first", false: "later"}[first], func(b *testing.B) {
			d := newWatchedDesk(b)
			var title, scene time.Duration
			once := func() {
				began := time.Now()
				d.launch("play")
				d.until("the title showed", func() bool { return d.red(playButton) > 200 })
				title += time.Since(began)
				d.until("the scene showed", func() bool { return d.red(keyhole) > 8 })
				scene += time.Since(began)
				d.stop()
			}
			once()
			for title, scene = 0, 0; b.Loop(); once() {
				if first { // with no settings, and no shaders in the driver's cache
					d.env = append(d.env, "XDG_CACHE_HOME="+b.TempDir(), "XDG_CONFIG_HOME="+b.TempDir())
				}
			}
			report(b, title, "ms-to-title")
			report(b, scene, "ms-to-scene")
		})
	}
}

func BenchmarkInARoom(b *testing.B) {
	room, _ := catalog.BuiltInText("first-step")
	path, floor := filepath.Join(b.TempDir(), "room.toml"), image.Pt(640, 560)
	must(b, os.WriteFile(path, room, 0o666))
	d := newWatchedDesk(b)
	d.start("play", path)
	defer d.stop()
	d.later(60)
	timed := func(b *testing.B, act func(), dark func() bool) {
		var total time.Duration
		for b.Loop() {
			d.later(40)
			act()
			began := time.Now()
			d.until("the picture changed", func() bool { return d.red(floor) < 130 == dark() })
			total += time.Since(began)
		}
		report(b, total, "ms")
	}
	b.Run("restart", func(b *testing.B) { // which starts half faded
		timed(b, func() { d.send("key", "--delay", "0", "n") }, func() bool { return true })
	})
	b.Run("reload", func(b *testing.B) {
		faded := false
		timed(b, func() {
			faded = !faded
			text := strings.Replace(string(room), "\nplayer =", fmt.Sprintf("\neffects.fade = %v\nplayer =", map[bool]float32{true: 0.9}[faded]), 1)
			must(b, os.WriteFile(path, []byte(text), 0o666))
		}, func() bool { return faded })
	})
	b.Run("paused", func(b *testing.B) {
		d.send("key", "Escape", "sleep", "4")
		ticks := func() (user, system int) { // in hundredths of a second
			stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", d.program.Process.Pid))
			must(b, err)
			_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
			must(b, err)
			return user, system
		}
		user, system := ticks()
		for b.Loop() {
			time.Sleep(time.Second)
		}
		laterUser, laterSystem := ticks()
		report(b, time.Duration(laterUser+laterSystem-user-system)*10*time.Millisecond, "ms-of-cpu/s")
	})
}
