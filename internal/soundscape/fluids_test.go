package soundscape

import (
	"fmt"
	"testing"

	"tumbler/internal/audio/audiotest"
)

func TestAFasterFanIsLouderAndShakesCanvas(t *testing.T) {
	level := func(speed int) float64 {
		l := listen(t, unscored+fmt.Sprintf("fan = [{ at = [0, 0, -2], speed = %d }]\nsail = [{ at = [0, 0, 2], size = [1, 1] }]", speed), nil)
		tape := l.run(0.5)
		if !l.captioned("fan") || l.humming("canvas") != (speed > 3) {
			t.Errorf("at %d m/s the captions are %v", speed, l.Captions())
		}
		return tape.Level(0)
	}
	if slow, fast := level(2), level(20); fast < 4*slow {
		t.Errorf("it is %v when slow, and %v when fast", slow, fast)
	}
}

func TestWaterIsHeardToSplashAndToRun(t *testing.T) {
	l := listen(t, unscored+`
basin = [{ id = "a", at = [-2, -3, 0], size = [4, 4], depth = 2 }, { id = "b", at = [2, -3, 0], size = [4, 4], depth = 1 }]
sluice = [{ at = [0, -3, 0], between = ["a", "b"], area = 0.1 }]
body = [{ shape = "sphere", radius = 0.3, at = [-2, 0, 0], mass = 50 }]`, nil)
	if l.run(0.2); !l.humming("sluice") || l.captioned("splash") {
		t.Errorf("before it lands the captions are %v", l.Captions())
	}
	if l.run(0.4); !l.captioned("splash") {
		t.Errorf("after it lands the captions are %v", l.Captions())
	}
}

func TestWaterOverTheEarsMufflesWhatIsHigh(t *testing.T) {
	const hertz = 4000
	heard := func(height float32) float64 {
		l := listen(t, unscored+"basin = [{ at = [0, -3, 0], size = [4, 4], depth = 3 }]\nfan = [{ at = [0, 0, -2], speed = 20 }]", nil)
		l.tune("fan", audiotest.Sine(hertz, 1, 48000))
		l.Listen(vec3{0, height, 0}, vec3{0, 0, -1})
		return l.run(1).Cut(0.5, 1).Amplitude(0, hertz)
	}
	if above, below := heard(0.1), heard(-0.1); above == 0 || below > above/5 {
		t.Errorf("a high note is %v above the surface, and %v below it", above, below)
	}
}
