package gfx_test

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"tumbler/assets/mesh"
	"tumbler/gfx"
)

func wall(material mesh.Material) gfx.Instance { return sheet(2, vec3{0, 0, -1}, material) }

func TestTheSunsThreeColoursCanChangeEveryFrame(t *testing.T) {
	s, f := newStudio(t), stage(wall(mesh.Material{}))
	shiny := wall(mesh.Material{Specular: all(0.2), Shininess: 40})
	for channel := range 3 {
		var light vec3
		light[channel] = 1
		for name, sun := range map[string]gfx.Sun{"ambient": {Ambient: light}, "diffuse": {Diffuse: light}, "specular": {Specular: light}} {
			f.Instances[0], f.Sun, f.Sun.Direction = shiny, sun, vec3{0, 0, 1}
			c := s.draw(f).RGBAAt(middle, middle)
			if got := [...]uint8{c.R, c.G, c.B}; got[channel] < 100 || got[(channel+1)%3] > 1 || got[(channel+2)%3] > 1 {
				t.Errorf("%s light of %v shows as %v", name, light, got)
			}
		}
	}
}

func TestAHighlightFollowsBlinnPhong(t *testing.T) {
	s := newStudio(t)
	for _, shininess := range []float64{8, 100} {
		f := stage(wall(mesh.Material{Specular: all(0.1), Shininess: float32(shininess)}))
		f.Sun.Specular = all(1)
		p := s.draw(f)
		for _, cm := range []float64{0.5, 20.5, 35.5} {
			want := 0.1 * (shininess + 8) / 8 * math.Pow(math.Cos(math.Atan(cm/100)/2), shininess)
			if got := p.radiance(middle+int(cm), middle); !near(got, want, 0.04) {
				t.Errorf("at a shininess of %v and %v cm off it is %.3f, not %.3f", shininess, cm, got, want)
			}
		}
	}
}

func TestLampsFallOffWithDistanceAndAllOfThemCount(t *testing.T) {
	s, f := newStudio(t), stage(sheet(0.02, vec3{0, 0, -1}, mesh.Material{}))
	for _, s.Options.PixelLight = range []bool{true, false} {
		for _, distance := range []float64{0.5, 2, 4, 5.1} {
			f.Lamps = f.Lamps[:0]
			for range gfx.MaxLamps {
				f.Lamps = append(f.Lamps, gfx.Lamp{Position: vec3{0, 0, float32(distance) - 1}, Range: 5, Colour: all(2.0 / gfx.MaxLamps)})
			}
			want := 2 / (1 + distance*distance) * math.Pow(max(1-math.Pow(distance/5, 4), 0), 2)
			if got := s.draw(f).radiance(middle, middle); abs(got-want) > 0.04*want+1e-3 {
				t.Errorf("from %v m they give %.3f, not %.3f", distance, got, want)
			}
		}
	}
}

func TestFogTakesItsShareOfEachMetre(t *testing.T) {
	s := newStudio(t)
	for _, distance := range []float32{5, 40} {
		f := stage(glowing(all(1), vec3{0, 0, -distance - 0.5}, all(1)))
		f.Sky.FogDensity, f.Sky.Horizon = 0.05, vec3{0, 0.2, 0}
		left := math.Exp(-0.05 * float64(distance))
		if got, want := s.draw(f).radiance(middle, middle), left+0.2*(1-left); !near(got, want, 0.03) {
			t.Errorf("through %v m it is %.3f, not %.3f", distance, got, want)
		}
	}
}

func TestATextureIsUprightAndMultipliesTheVertexColours(t *testing.T) {
	quarters := [...]color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}}
	in := wall(mesh.Material{Texture: texture(16, func(x, y int) color.NRGBA { return quarters[y/8*2+x/8] })})
	for i := range in.Mesh.Vertices {
		in.Mesh.Vertices[i].Colour[2] = 0
	}
	f := stage(in)
	f.Sun.Ambient = all(4)
	p := newStudio(t).draw(f)
	for i, want := range quarters {
		if r, g, b := p.rgb(50+100*(i%2), 50+100*(i/2)); (r > 150) != (want.R > 0) || (g > 150) != (want.G > 0) || b > 1 {
			t.Errorf("quarter %d is %d %d %d", i, r, g, b)
		}
	}
}

func TestFiltersAndMipmaps(t *testing.T) {
	chequer := func(size int) *gfx.Frame {
		return stage(wall(mesh.Material{Emission: all(1), EmissionMap: texture(size, func(x, y int) color.NRGBA {
			return color.NRGBA{G: uint8((x + y) % 2 * 255), A: 255}
		})}))
	}
	s := newStudio(t)
	midtones := func(f *gfx.Frame) (count int) {
		p := s.draw(f)
		for x := range side {
			if v := p.radiance(x, 25); v > 0.1 && v < 0.9 {
				count++
			}
		}
		return count
	}
	large, fine := chequer(4), chequer(1024)
	if s.Options.Filter = gfx.Bilinear; midtones(large) < side/2 {
		t.Error("bilinear does not blend texels")
	}
	if s.Options.Filter = gfx.Nearest; midtones(large) > 0 {
		t.Error("nearest blends texels")
	}
	for mipmaps, want := range map[gfx.Mipmaps]int{gfx.NoMipmaps: 0, gfx.NearestMipmap: side, gfx.LinearMipmaps: side} {
		if s.Options.Mipmaps = mipmaps; midtones(fine) != want {
			t.Errorf("with mipmaps %s, %d pixels of a fine chequer are grey", mipmaps, midtones(fine))
		}
	}
}

func TestWhatReflectsShowsTheSkyBehindTheCamera(t *testing.T) {
	s := newStudio(t)
	for _, s.Options.PixelLight = range []bool{true, false} {
		f := stage(wall(mesh.Material{Reflectivity: 1}))
		f.Sky = gfx.Sky{Zenith: vec3{0.1, 0.3, 1}, Horizon: vec3{1, 0.8, 0.4}}
		mirrored := s.draw(f)
		f.Instances, f.Camera.Direction = nil, vec3{0, 0, 1}
		behind := s.draw(f)
		for i := range 100 {
			x, y := i%10*20+10, i/10*20+10
			if abs(mirrored.green(x, y)-behind.green(side-1-x, y)) > 8 {
				t.Fatalf("at %d, %d it shows %d, and the sky is %d", x, y, mirrored.green(x, y), behind.green(side-1-x, y))
			}
		}
	}
}

func TestAMirrorShowsTheRedBoxBehindTheCameraAsItMoves(t *testing.T) {
	s := newStudio(t)
	f := stage(wall(mesh.Material{Reflectivity: 1, Mirror: true}), glowing(all(1), vec3{}, vec3{2, 0, 0}))
	// From the mirror the box is 5 m off, so each metre aside is 20 pixels.
	for _, aside := range [][2]int{{0, 0}, {3, 0}, {-2, 3}} {
		f.Instances[1].Position = vec3{float32(aside[0]), float32(aside[1]), 4}
		for range 6 / s.Options.MirrorFaces {
			s.draw(f)
		}
		p := s.draw(f)
		if r, g, _ := p.rgb(middle+20*aside[0], middle-20*aside[1]); r < 200 || g > 5 {
			t.Errorf("with the box at %v, the mirror shows %d %d there", aside, r, g)
		}
		if r, _, _ := p.rgb(middle+20*aside[0]-25, middle-20*aside[1]); r > 5 {
			t.Errorf("with the box at %v, the mirror is red beside it", aside)
		}
	}
	f.Instances[0] = wall(mesh.Material{Reflectivity: 1})
	if r, _, _ := s.draw(f).rgb(middle-40, middle-60); r > 5 || s.Stats.Mirrors != (gfx.Tally{}) {
		t.Error("what only reflects the sky shows the box")
	}
}

func TestCelShadingStepsTheValueAndKeepsTheHue(t *testing.T) {
	s, f := newStudio(t), stage(ball(1, vec3{0, 0, -1.6}, mesh.Finish{Colour: mesh.Colour{0, 200, 0}}))
	f.Sun, s.Options.Shadows = gfx.Sun{Direction: vec3{1, 0, 0.5}.Normalize(), Diffuse: all(3)}, gfx.NoShadows
	for _, s.Options.PixelLight = range []bool{true, false} {
		for _, f.Effects.Bands = range []int{2, 3, 4} {
			p, steps := s.draw(f), 1
			for x := 25; x < side-25; x++ {
				if r, g, b := p.rgb(x, middle); r > 1 || b > 1 {
					t.Fatalf("green has become %d %d %d", r, g, b)
				} else if abs(g-p.green(x+1, middle)) > 1 {
					steps++
				}
			}
			if steps != f.Effects.Bands || abs(p.green(side-30, middle)-p.green(side-36, middle)) > 1 {
				t.Errorf("%d bands show as %d", f.Effects.Bands, steps)
			}
		}
	}
}

func TestLightByTheVertexStillReachesTheMiddleOfABroadFace(t *testing.T) {
	s, f := newStudio(t), stage(sheet(40, vec3{0, 0, -1}, mesh.Material{}))
	// Only the farthest of these lamps is on.
	f.Lamps = append(slices.Repeat([]gfx.Lamp{{Range: 5}}, gfx.MaxLamps), gfx.Lamp{Position: vec3{0, 0, 1}, Range: 15, Colour: all(5)})
	if s.Options.PixelLight = false; !near(s.draw(f).radiance(middle, middle), 1, 0.04) {
		t.Errorf("it is %.2f", s.draw(f).radiance(middle, middle))
	}
}
