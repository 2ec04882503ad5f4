package app

import (
	"math"
	"testing"
	"time"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/internal/input"
	"tumbler/internal/settings"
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
			events := input.Events{Down: map[input.Button]bool{"w": true}}
			if frame == rate/2 {
				events.Pressed = []input.Button{input.Space} // and let go within the frame
			}
			c.read(new(settings.Default()), &events, 1, aFrame)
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
			c.read(new(settings.Default()), &input.Events{Pressed: []input.Button{"e"}}, 1, aFrame)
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
	c.read(new(settings.Default()), &input.Events{Down: map[input.Button]bool{input.MouseLeft: true}}, 1, aFrame)
	if got := c.next().Buttons; got != game.Steady {
		t.Errorf("the buttons are %b", got)
	}
}

func TestCrouchAndSprintCanBeToggled(t *testing.T) {
	chosen, err := settings.Default().With([]string{"comfort.crouch=toggle", "comfort.sprint=toggle"})
	must(t, err)
	var c controls
	for i, step := range []struct {
		pressed []input.Button
		want    game.Buttons
	}{
		{[]input.Button{"left_ctrl"}, game.Crouch},
		{nil, game.Crouch},
		{[]input.Button{input.LeftBumper}, game.Crouch | game.Sprint},
		{[]input.Button{"right_ctrl"}, game.Sprint},
		{nil, game.Sprint},
	} {
		if c.read(&chosen, &input.Events{Pressed: step.pressed}, 1, aFrame); c.next().Buttons != step.want {
			t.Errorf("at step %d the buttons are %b", i, c.sent)
		}
	}
}

func TestTheViewTurnsAsTheSettingsSay(t *testing.T) {
	mouse := &input.Events{Turn: [2]float64{100, -100}} // right, and away
	stick := &input.Events{Tilt: map[input.Button]float32{"pad_right_stick_up": 0.5}}
	for _, c := range []struct {
		set        string
		events     *input.Events
		yaw, pitch float64
	}{
		{"look.mouse_speed=2", mouse, -22, 22},
		{"look.invert_mouse=on", mouse, -11, -11},
		{"look.invert_sideways=on", mouse, 11, 11},
		{"look.invert_mouse=on", stick, 0, 190 * 0.65 / 4},
		{"look.invert_stick=on", stick, 0, -190 * 0.65 / 4},
	} {
		chosen, err := settings.Default().With([]string{c.set})
		must(t, err)
		if yaw, pitch := turnOf(&chosen, c.events, 1, time.Second); math.Hypot(yaw-c.yaw, pitch-c.pitch) > 1e-4 {
			t.Errorf("with %s it turns %v and %v", c.set, yaw, pitch)
		}
	}
}
