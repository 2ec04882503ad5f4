package gfx_test

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx"
)

// edge is where the middle row is halfway from lit, on its left, to shaded, in pixels from the
// middle; and how many pixels are neither.
func (p picture) edge() (at float64, width int) {
	lit, shaded := p.radiance(5, middle), p.radiance(side-5, middle)
	for x := range side {
		share := (p.radiance(x, middle) - shaded) / (lit - shaded)
		if share > 0.05 && share < 0.95 {
			at, width = at+share, width+1
		} else if share > 0.5 {
			at++
		}
	}
	return at - middle, width
}

// eachShadow runs a test with every kind of shadow that a preset can have.
func eachShadow(t *testing.T, test func(s *studio, name string, texel float64)) {
	s := newStudio(t)
	for _, quality := range []gfx.Quality{gfx.Low, gfx.Medium, gfx.High} {
		for _, mode := range []gfx.Shadows{gfx.PCF, gfx.VSM} {
			preset, o := quality.Options(), &s.Options
			o.Shadows, o.ShadowSize, o.Cascades, o.ShadowReach, o.WideShadows = mode, preset.ShadowSize, preset.Cascades, preset.ShadowReach, preset.WideShadows
			// Of the nearest cascade, in pixels at 1 m.
			texel := 100 * 1.75 * float64(o.ShadowReach) * math.Pow(0.3, float64(o.Cascades-1)) / float64(o.ShadowSize)
			if mode == gfx.VSM {
				texel *= 2
			}
			test(s, string(quality)+" "+string(mode), texel)
		}
	}
}

func TestTheShadowLiesWhereGeometrySays(t *testing.T) {
	pcfWidth := 0
	eachShadow(t, func(s *studio, name string, texel float64) {
		at, width := s.draw(yard(grey)).edge()
		if abs(at) > 3.5*texel {
			t.Errorf("%s: the edge is %.1f cm out, and a texel is %.1f", name, at, texel)
		}
		if s.Options.Shadows == gfx.PCF {
			pcfWidth = width
		} else if width <= pcfWidth {
			t.Errorf("%s: the edge is %d cm wide, and PCF's %d", name, width, pcfWidth)
		}
	})
	s := newStudio(t)
	s.Options.Shadows = gfx.NoShadows
	if p := s.draw(yard(grey)); abs(p.green(5, middle)-p.green(side-5, middle)) > 1 || s.Stats.Shadows != (gfx.Tally{}) {
		t.Errorf("with shadows off there is one, or its work is done: %+v", s.Stats)
	}
}

func TestNoAcneAtAnyHeightOfTheSun(t *testing.T) {
	eachShadow(t, func(s *studio, name string, _ float64) {
		for _, height := range []float32{0.1, 0.6, 5} {
			f := stage(box(vec3{400, 1, 400}, vec3{0, -2, 0}, grey))
			f.Sun = gfx.Sun{Direction: vec3{0.8, height, 0.6}.Normalize(), Diffuse: all(3)}
			shadowed, mode := s.draw(f), s.Options.Shadows
			s.Options.Shadows = gfx.NoShadows
			if spots := shadowed.differing(s.draw(f), 2); spots > 0 {
				t.Errorf("%s: a sun at a slope of %v leaves %d spots on a bare floor", name, height, spots)
			}
			s.Options.Shadows = mode
		}
	})
}

func TestAShadowStartsAtItsCastersFootAndNoLightBleedsThroughIt(t *testing.T) {
	eachShadow(t, func(s *studio, name string, _ float64) {
		shade := s.draw(yard(grey)).green(side-5, middle)
		// A wall shades all that is in view. The high slab's edge falls across its shadow.
		f := yard(grey)
		f.Instances = append(f.Instances, box(vec3{0.3, 3, 9}, vec3{1.15, 1.5, 0}, grey))
		p := s.draw(f)
		for x := range side - 2 {
			if p.green(x, middle) > shade+4 {
				t.Fatalf("%s: %d cm from the wall it is %d, and shade is %d", name, side-x, p.green(x, middle), shade)
			}
		}
	})
}

func TestShadowsKeepStillAsTheCameraMoves(t *testing.T) {
	eachShadow(t, func(s *studio, name string, _ float64) {
		f := yard(grey)
		first, _ := s.draw(f).edge()
		for step := 1.0; step < 8; step++ {
			f.Camera.Eye[0] += 0.01
			if at, _ := s.draw(f).edge(); abs(at+step-first) > 0.35 {
				t.Fatalf("%s: after %v cm the edge has crawled %.2f cm", name, step, at+step-first)
			}
		}
	})
}

func TestShadowsGlideAsTheSunMovesFarFromTheOrigin(t *testing.T) {
	s, f, far := newStudio(t), yard(grey), vec3{300, 0, 300}
	f.Camera.Eye = f.Camera.Eye.Add(far)
	for i := range f.Instances {
		f.Instances[i].Position = f.Instances[i].Position.Add(far)
	}
	// Each step moves the true edge by 0.05 cm, and texels that turned about the origin by 1.5.
	last, _ := s.draw(f).edge()
	jumps := 0
	for step := range 20 {
		f.Sun.Direction = vec3{1 - 1e-4*float32(step+1), 1, 0}.Normalize()
		at, _ := s.draw(f).edge()
		if abs(at-last) > 0.4 {
			jumps++
		}
		last = at
	}
	if jumps > 1 { // the edge does move a centimetre, and so may pass into the next texel
		t.Errorf("the edge jumped %d times", jumps)
	}
}

func TestCascadesReachFarAndStaySharpNear(t *testing.T) {
	s := newStudio(t)
	s.Options.ShadowReach, s.Options.Cascades = 100, 1
	_, alone := s.draw(yard(grey)).edge()
	s.Options.Cascades = 3
	if _, cascaded := s.draw(yard(grey)).edge(); cascaded*4 > alone {
		t.Errorf("an edge close by is %d cm wide with cascades, and %d without", cascaded, alone)
	}
	f := yard(grey)
	for _, height := range []float32{5, 20, 90} {
		f.Camera.Eye, f.Instances[1].Unseen = vec3{3, height, 0.01 * height}, true
		if p := s.draw(f); p.green(middle, middle) > p.green(middle-int(500/height), middle)-50 {
			t.Errorf("from %v m there is no shadow", height)
		}
	}
}

func TestWhatIsSkinnedCutOutOrBlownCastsTheShadowOfThat(t *testing.T) {
	// In place of the slab, a sheet 6 m wide lies flat. Each way moves its edge 50 cm to the right.
	flat := func(x float32, material mesh.Material) gfx.Instance {
		in := sheet(6, vec3{x, 5, 0}, material)
		in.Rotation = mgl32.QuatRotate(-math.Pi/2, vec3{1, 0, 0})
		return in
	}
	skinned := flat(8, mesh.Material{})
	skinned.Mesh.Influences = slices.Repeat([]mesh.Influence{{Bones: [4]uint16{0, 600, 7, 300}, Weights: [4]float32{0.4, 0.3, 0.2, 0.1}}}, 4)
	skinned.Bones = slices.Repeat([]mesh.Affine{mesh.AffineOf(mgl32.Ident4())}, 601) // which fill three rows of their texture
	skinned.Bones[600], skinned.Bones[300] = mesh.AffineOf(mgl32.Translate3D(1, 0, 0)), mesh.AffineOf(mgl32.Translate3D(2, 0, 0))
	cutOut := flat(7.5, mesh.Material{Cutoff: 0.5, Texture: texture(96, func(x, _ int) color.NRGBA { return color.NRGBA{A: uint8(min(x/16, 1) * 255)} })})
	eachShadow(t, func(s *studio, name string, texel float64) {
		for kind, caster := range map[string]gfx.Instance{"skinned": skinned, "cut-out": cutOut} {
			f := yard(grey)
			f.Instances[1] = caster
			if at, _ := s.draw(f).edge(); abs(at-50) > 3.5*texel+2 {
				t.Errorf("%s: a %s sheet's edge is at %.0f cm", name, kind, at)
			}
		}
	})

	s, f := newStudio(t), yard(grey)
	for i := range f.Instances[1].Mesh.Vertices {
		f.Instances[1].Mesh.Vertices[i].Sway = 0.5
	}
	var edges []float64
	for f.Wind.Mean = (vec3{9, 0, 0}); f.Seconds < 5; f.Seconds += 0.5 {
		f.Wind.Drift = 9 * float64(f.Seconds)
		at, _ := s.draw(f).edge()
		edges = append(edges, at)
	}
	if slices.Max(edges) < 25 || slices.Max(edges) > 55 || slices.Max(edges)-slices.Min(edges) < 12 {
		t.Errorf("the wind takes the edge to %.0f cm", edges)
	}
}
