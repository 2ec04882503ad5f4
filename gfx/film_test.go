package gfx_test

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx"
)

func TestTheFilmicCurveKeepsBrightThingsApartAndGammaBendsIt(t *testing.T) {
	s, last := newStudio(t), 0
	for _, light := range []float32{1, 3, 9} {
		now := s.draw(stage(wall(mesh.Material{Emission: all(light)}))).green(middle, middle)
		if now <= last+5 || now == 255 {
			t.Errorf("a light of %v gives %d, after %d", light, now, last)
		}
		last = now
	}
	f := stage(wall(mesh.Material{Emission: all(1)}))
	s.Options.Gamma = 1
	plain := float64(s.draw(f).green(middle, middle)) / 255
	for _, s.Options.Gamma = range []float32{gfx.MinGamma, 0.5, 2.2, gfx.MaxGamma} {
		if got, want := s.draw(f).green(middle, middle), 255*math.Pow(plain, 1/float64(s.Options.Gamma)); abs(float64(got)-want) > 2 {
			t.Errorf("a gamma of %v gives %d, not %.0f", s.Options.Gamma, got, want)
		}
	}
}

func TestSSAODarkensTheFillInACornerAndLeavesNoHalo(t *testing.T) {
	s := newStudio(t)
	// The floor meets the wall 33 pixels below the middle. A plate floats 1.5 m before the wall.
	f := stage(box(vec3{20, 20, 1}, vec3{0, 0, -3.5}, white), box(vec3{20, 1, 20}, vec3{0, -1.5, 0}, white), box(vec3{0.5, 0.5, 0.02}, vec3{0, 0.6, -1.5}, white))
	f.Sun.Ambient, s.Options.Shadows = all(1), gfx.NoShadows
	without := s.draw(f)
	for _, s.Options.SSAO = range []int{4, 16, gfx.MaxSSAO} {
		with := s.draw(f)
		for x := 20; x < side-20; x++ {
			if share := with.radiance(x, middle+31) / without.radiance(x, middle+31); share > 0.9 || share < 0.3 {
				t.Fatalf("%d samples leave %.2f of the light in the corner", s.Options.SSAO, share)
			}
			if abs(with.green(x, middle+30)-with.green(x+1, middle+30)) > 4 {
				t.Fatalf("%d samples are grainy", s.Options.SSAO)
			}
		}
		for i := range side * middle {
			if abs(with.green(i%side, i/side)-without.green(i%side, i/side)) > 1 {
				t.Fatalf("%d samples darken %d, %d, which is flat", s.Options.SSAO, i%side, i/side)
			}
		}
	}
	f.Sun.Ambient, f.Lamps = vec3{}, []gfx.Lamp{{Range: 20, Colour: all(9)}}
	with := s.draw(f)
	if s.Options.SSAO = 0; s.draw(f).differing(with, 1) > 0 {
		t.Error("it darkens direct light")
	}
}

func TestOnlyWhatShinesBlooms(t *testing.T) {
	s := newStudio(t)
	s.Options.Post = true
	spill := func(f *gfx.Frame) float64 {
		s.Options.Bloom = false
		without := s.draw(f).radiance(middle+16, middle)
		s.Options.Bloom = true
		return s.draw(f).radiance(middle+16, middle) - without
	}
	sunlit := stage(box(all(0.5), vec3{0, 0, -2.5}, white))
	sunlit.Sun.Diffuse, sunlit.Sun.Ambient = all(4), all(1)
	dim, bright := spill(stage(glowing(all(0.5), vec3{0, 0, -2.5}, all(0.1)))), spill(stage(glowing(all(0.5), vec3{0, 0, -2.5}, all(8))))
	glass := stage(glowing(all(0.5), vec3{0, 0, -2.5}, all(8)))
	if glass.Instances[0].Clearness = 0.1; !near(spill(glass), bright, 0.1) {
		t.Errorf("a bright light spills %.3f, and %.3f if it is a little clear", bright, spill(glass))
	}
	if spill(sunlit) > 1e-3 || dim > 0.01 || bright < 0.1 {
		t.Errorf("white in the sun spills %.3f, a dim light %.3f and a bright one %.3f", spill(sunlit), dim, bright)
	}
}

func TestBloomDoesNotFlickerAsASmallLightMoves(t *testing.T) {
	s, f := newStudio(t), stage(sheet(0.03, vec3{0, 0, -1}, mesh.Material{Emission: all(30)}))
	s.Options.Post, s.Options.Bloom, s.Options.Edges = true, true, gfx.Multisampled
	var sums []float64
	for range 24 {
		f.Instances[0].Position = f.Instances[0].Position.Add(vec3{0.0037, 0.0013, 0})
		p, sum := s.draw(f), 0.0
		at := f.Instances[0].Position.Mul(100)
		for i := range side * side {
			if off := math.Hypot(float64(i%side-middle)-float64(at[0]), float64(i/side-middle)+float64(at[1])); off > 14 && off < 50 {
				sum += p.radiance(i%side, i/side)
			}
		}
		sums = append(sums, sum)
	}
	if low, high := slices.Min(sums), slices.Max(sums); low < 5 || high > low*1.12 {
		t.Errorf("its glow goes from %.1f to %.1f", low, high)
	}
}

func TestAberrationPartsTheColoursOnlyAwayFromTheMiddle(t *testing.T) {
	s, f := newStudio(t), stage(glowing(vec3{0.8, 0.5, 0.01}, vec3{0.4, 0, -1}, all(1))) // from the middle to 80 pixels right
	s.Options.Post, f.Effects.Aberration = true, 0.1
	p := s.draw(f)
	if r, g, b := p.rgb(middle+1, middle); r != g || b != g {
		t.Errorf("in the middle it is %d %d %d", r, g, b)
	}
	if r, g, _ := p.rgb(middle+81, middle); r < 100 || g > 1 {
		t.Errorf("just outside the far edge red is %d and green %d", r, g)
	}
	if _, g, b := p.rgb(middle+79, middle); g < 100 || b > 1 {
		t.Errorf("just inside it green is %d and blue %d", g, b)
	}
}

func TestContoursFollowCreasesAndJumpsButNotSlopes(t *testing.T) {
	// All glow alike. A cube stands edge on, and a thin plate floats before the wall.
	cube := glowing(all(1), vec3{0, 0, -2.7}, all(1))
	cube.Rotation = mgl32.QuatRotate(math.Pi/4, vec3{0, 1, 0})
	s, f := newStudio(t), stage(cube, glowing(vec3{90, 90, 1}, vec3{0, 0, -20.5}, all(1)), glowing(vec3{90, 1, 90}, vec3{0, -1.5, 0}, all(1)),
		glowing(vec3{0.4, 0.4, 0.001}, vec3{0, 1.2, -2}, all(1)))
	s.Options.Post, f.Effects.Contours = true, 1
	p := s.draw(f)
	darkest := func(x0, x1, y int) int { return min(p.green(x0, y), p.green(x1, y)) }
	if crease, jump := darkest(middle-1, middle, middle), darkest(middle+9, middle+10, 40); crease > 120 || jump > 20 {
		t.Errorf("the crease is %d, and the jump %d", crease, jump)
	}
	for y := middle + 9; y < side; y++ {
		if p.green(20, y) < 180 {
			t.Fatalf("the floor has a line at row %d", y)
		}
	}
}

func TestTheFlareFadesOffCentreAndBehindThings(t *testing.T) {
	s := newStudio(t)
	s.Options.Post = true
	flare := func(aside float32, instances ...gfx.Instance) (sum int) {
		f := stage(instances...)
		f.Sun = gfx.Sun{Direction: vec3{aside, 0, -1}.Normalize(), Diffuse: all(1)}
		without := s.draw(f)
		f.Effects.Flare = 1
		with := s.draw(f)
		for i := range side * side {
			sum += with.green(i%side, i/side) - without.green(i%side, i/side)
		}
		return sum
	}
	central, aside, outside, hidden := flare(0.2), flare(0.7), flare(1.2), flare(0.2, box(all(1), vec3{1, 0, -5}, grey))
	if aside <= 0 || central < 2*aside || outside != 0 || hidden != 0 {
		t.Errorf("it adds %d near the middle, %d aside, %d out of view and %d behind a box", central, aside, outside, hidden)
	}
}

// slant is bright below an edge that rises gently through the middle.
func slant() *gfx.Frame {
	in := sheet(40, vec3{}, mesh.Material{Emission: all(0.5)})
	in.Rotation = mgl32.QuatRotate(0.1, vec3{0, 0, 1})
	in.Position = in.Rotation.Rotate(vec3{0, -20, -1})
	return stage(in)
}

func (p picture) between(low, high float64) (count int) {
	for i := range side * side {
		if v := p.radiance(i%side, i/side); v > low && v < high {
			count++
		}
	}
	return count
}

func TestAntiAliasingShadesOnlyTheSteps(t *testing.T) {
	s := newStudio(t)
	s.Options.Post = true
	for edges, want := range map[gfx.Edges][2]int{gfx.Stepped: {0, 0}, gfx.Softened: {side / 8, 2 * side}, gfx.Multisampled: {side / 2, side}} {
		s.Options.Edges = edges
		if got := s.draw(slant()).between(0.02, 0.36); got < want[0] || got > want[1] {
			t.Errorf("%s leaves %d pixels partly lit", edges, got)
		}
	}
}

func TestBlurAndFade(t *testing.T) {
	s, f := newStudio(t), slant()
	f.Effects.Blur = 1
	if p := s.draw(f); p.between(0.05, 0.45) < 4*side || !near(p.radiance(middle, side-5), 0.5, 0.03) {
		t.Errorf("the blurred edge covers %d pixels, and beyond it 0.5 is %.3f", p.between(0.05, 0.45), p.radiance(middle, side-5))
	}
	f.Effects.Blur = 0
	full := s.draw(f).green(middle, side-5)
	if f.Effects.Fade = 0.75; abs(s.draw(f).green(middle, side-5)-full/4) > 1 {
		t.Error("a fade of three quarters does not leave one")
	}
}

func TestTheShadowMapCanBeShown(t *testing.T) {
	eachShadow(t, func(s *studio, name string, _ float64) {
		s.Options.ShowShadowMap, s.Options.ShadowReach = true, 60
		p, shades := s.draw(yard(mesh.Finish{})), map[int]bool{} // the scene itself is black
		for i := range side * middle {
			shades[p.green(i%side, middle+i/side)] = true
		}
		if len(shades) < 20 || !shades[255] {
			t.Errorf("%s: it has %d shades", name, len(shades))
		}
	})
}

func TestTheBestQualityThatKeepsUpIsSuited(t *testing.T) {
	for high, want := range map[time.Duration]gfx.Quality{4: gfx.High, 15: gfx.Medium, 60: gfx.Low} {
		got := gfx.Suited(func(q gfx.Quality) (time.Duration, error) {
			return map[gfx.Quality]time.Duration{gfx.High: high, gfx.Medium: high / 2}[q] * time.Millisecond, nil
		})
		if got != want {
			t.Errorf("where high takes %d ms it picks %s", high, got)
		}
	}
	if got := gfx.Suited(func(gfx.Quality) (time.Duration, error) { return 0, errors.ErrUnsupported }); got != gfx.Low {
		t.Errorf("where nothing better can be drawn it picks %s", got)
	}
}

func TestAPixelThatIsNotANumberSpoilsNoOthers(t *testing.T) {
	s, f := newStudio(t), stage(wall(mesh.Material{Emission: all(0.5)}))
	s.Options.Post, s.Options.Bloom = true, true
	sound := s.draw(f)
	f.Instances = append(f.Instances, sheet(0.02, vec3{0, 0, -0.9}, mesh.Material{Emission: all(float32(math.NaN()))}))
	if spoilt := s.draw(f).differing(sound, 4); spoilt > 9 {
		t.Errorf("%d pixels changed", spoilt)
	}
}
