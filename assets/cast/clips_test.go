package cast_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

const (
	sampleSeconds  = 1.0 / 173 // falls between the keys
	touching       = 0.001     // metres above the floor
	mostSlide      = 0.002     // metres, while a point of a sole is down
	mostSink       = 0.002     // metres
	mostSinkInFade = 0.01
)

// play shows where the vertices are through a clip, as the model travels at the pace.
func play(m *mesh.Model, clip *mesh.Clip, pace float32, see func(seconds float32, points []mesh.Vec3)) {
	a := mesh.NewActor(m)
	a.Play(clip, mesh.Once, 1, 0)
	var points []mesh.Vec3
	for seconds := float32(0); seconds < clip.Seconds; seconds += sampleSeconds {
		a.Seek(seconds)
		points = a.Points(points[:0])
		for i := range points {
			points[i][z] -= pace * seconds
		}
		see(seconds, points)
	}
}

func TestLoopsClose(t *testing.T) {
	forEachCharacter(t, func(t *testing.T, c character, m *mesh.Model) {
		for name, pace := range c.paces {
			a := mesh.NewActor(m)
			a.Play(m.ClipNamed(name), mesh.Once, 1, 0)
			first := a.Points(nil)
			a.Advance(m.ClipNamed(name).Seconds)
			var gap float32
			for i, point := range a.Points(nil) {
				gap = max(gap, point.Sub(first[i]).Len())
			}
			if pace != once && gap > 0.001 {
				t.Errorf("%s ends %v m from its start", name, gap)
			}
		}
	})
}

func TestFeetNeitherSlideNorSink(t *testing.T) {
	forEachCharacter(t, func(t *testing.T, c character, m *mesh.Model) {
		if c.flies {
			return
		}
		for name, want := range c.paces {
			clip := m.ClipNamed(name)
			pace := m.Pace(clip)
			grounded := name != "fall" && name != "jump" && name != "dangle" && name != "tread" && name != "swim"
			if grounded && mgl32.Abs(pace-max(want, 0)) > 0.01 {
				t.Errorf("%s has a pace of %v, not %v", name, pace, max(want, 0))
			}
			var slide, sink, slideAt, sinkAt, down float32
			prints := map[int]mesh.Vec3{}
			play(m, clip, pace, func(seconds float32, points []mesh.Vec3) {
				for i, point := range points {
					if -point[y] > sink {
						sink, sinkAt = -point[y], seconds
					}
					if point[y] > touching {
						delete(prints, i)
					} else if landed, ok := prints[i]; !ok {
						prints[i] = point
					} else if moved := (mesh.Vec2{point[x] - landed[x], point[z] - landed[z]}).Len(); moved > slide {
						slide, slideAt = moved, seconds
					}
				}
				down += float32(min(len(prints), 1)) * sampleSeconds / clip.Seconds
			})
			t.Logf("%s: pace %.3f, slide %.1f mm, sink %.1f mm, down %.2f", name, pace, 1000*slide, 1000*sink, down)
			if slide > mostSlide || sink > mostSink {
				t.Errorf("%s slides %v m at %v s, and sinks %v m at %v s", name, slide, slideAt, sink, sinkAt)
			}
			if grounded && down < 0.35 {
				t.Errorf("%s touches the floor for only %v of its time", name, down)
			}
		}
	})
}

func TestNothingSinksInAFade(t *testing.T) {
	forEachCharacter(t, func(t *testing.T, c character, m *mesh.Model) {
		if c.flies {
			return
		}
		for from := range c.paces {
			for to := range c.paces {
				a := mesh.NewActor(m)
				a.Play(m.ClipNamed(from), mesh.Gait, 1, 0)
				a.Advance(0.3)
				a.Play(m.ClipNamed(to), mesh.Gait, 1, 0.2)
				a.Advance(0.1)
				if low, _ := bounds(a.Points(nil)); low[y] < -mostSinkInFade {
					t.Errorf("half way from %s to %s it sinks %v m", from, to, -low[y])
				}
			}
		}
	})
}

func TestTheHeroKeepsWithinThePlayersCapsule(t *testing.T) {
	m := load(t, "hero")
	for _, c := range []struct {
		clip          string
		height, ahead float32
	}{{"idle", 1.82, 1}, {"crouch", 1, 1}, {"creep", 1, 1}, {"push", 1.8, 0.31}, {"push-idle", 1.8, 0.31}} {
		var height, ahead float32
		play(m, m.ClipNamed(c.clip), 0, func(_ float32, points []mesh.Vec3) {
			low, high := bounds(points)
			height, ahead = max(height, high[y]), max(ahead, -low[z])
		})
		if height > c.height || ahead > c.ahead {
			t.Errorf("%s reaches %v m up and %v m ahead", c.clip, height, ahead)
		}
	}
}
