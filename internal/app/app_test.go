package app

import (
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/internal/window"
)

func TestTheFrameRateChangesNeitherDistanceNorJump(t *testing.T) {
	file, err := levelfile.Parse("floor.toml", []byte("format = 1\nplayer = {}\nbody = [{ shape = 'box', size = [40, 1, 40], at = [0, -0.5, 0] }]"))
	if err != nil {
		t.Fatal(err)
	}
	play := func(rate time.Duration) (distance, height float32) {
		g, err := game.New(&file.Level, game.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer g.Close()
		var c controls
		var k clock
		for frame := range 2 * rate {
			events := window.Events{Down: map[window.Button]bool{glfw.KeyW: true}}
			if frame == rate/2 {
				events.Pressed = []window.Button{glfw.KeySpace} // and let go within the frame
			}
			c.read(&events, 1)
			for range k.advance((frame+1)*time.Second/rate - frame*time.Second/rate) {
				if err := g.Step(c.next()); err != nil {
					t.Fatal(err)
				}
				height = max(height, g.State().Players[0].Position[1])
			}
		}
		return -g.State().Players[0].Position[2], height
	}
	for _, rate := range []time.Duration{20, 60, 144} {
		// It loses 4 m/s x 0.042 s in getting up to speed.
		if distance, height := play(rate); distance < 7.82 || distance > 7.85 || height < 1.199 || height > 1.201 {
			t.Errorf("at %d frames a second it went %v m and jumped %v m", rate, distance, height)
		}
	}
}

func TestTwoQuickPressesStayTwo(t *testing.T) {
	var c controls
	presses, last := 0, game.Buttons(0)
	for tick := range 6 {
		if tick < 2 {
			c.read(&window.Events{Pressed: []window.Button{glfw.KeyE}}, 1)
		}
		now := c.next().Buttons
		if now&^last&game.Use != 0 {
			presses++
		}
		last = now
	}
	if presses != 2 {
		t.Errorf("the game saw %d presses", presses)
	}
}

func TestTheClickThatLeavesAMenuThrowsNothing(t *testing.T) {
	var c controls
	c.resume()
	c.read(&window.Events{Down: map[window.Button]bool{window.LeftButton: true}}, 1)
	if got := c.next().Buttons; got != game.Steady {
		t.Errorf("the buttons are %b", got)
	}
}
