package gfx_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx"
	"tumbler/gfx/particle"
)

func pane(z float32, light vec3) gfx.Instance {
	in := sheet(9, vec3{0, 0, z}, mesh.Material{Emission: light})
	in.Clearness = 0.5
	return in
}

func TestClearThingsBlendFromBackToFrontInAnyOrder(t *testing.T) {
	s := newStudio(t)
	f := stage(pane(-1, all(0.2)), pane(-2, all(0.8)), pane(-3, all(3.2)))
	// Black smoke between the first two hides what is behind it, and nothing else.
	f.Sprites[particle.Puff] = slices.Repeat([]particle.Sprite{{Position: vec3{0, 0, -1.5}, Radius: 0.3, Colour: color.NRGBA{A: 255}}}, 50)
	for range 2 {
		p := s.draw(f)
		if got, want := p.radiance(30, middle), 0.2/2+0.8/4+3.2/8; !near(got, want, 0.03) {
			t.Errorf("three panes give %.3f, not %.3f", got, want)
		}
		if got := p.radiance(middle, middle); !near(got, 0.2/2, 0.03) {
			t.Errorf("with smoke behind the first, they give %.3f", got)
		}
		slices.Reverse(f.Instances)
	}
	if s.Options.Transparency = false; !near(s.draw(f).radiance(30, middle), 0.2, 0.03) {
		t.Error("with transparency off, the first pane is not solid")
	}
}

func TestAClearThingsBackComesBeforeItsFront(t *testing.T) {
	s := newStudio(t)
	for _, turn := range []float32{0, 180} {
		// Only one face gives light. Turned away, it is seen through the other.
		in := box(all(2), vec3{0, 0, -3}, white)
		for i, v := range in.Mesh.Vertices {
			if v.Normal[2] > 0.5 {
				in.Mesh.Vertices[i].Surface.Emission = 51 // 0.2 x (2 + 6 x 0.2)
			}
		}
		in.Clearness, in.Rotation = 0.5, mgl32.QuatRotate(mgl32.DegToRad(turn), vec3{0, 1, 0})
		if got, want := s.draw(stage(in)).radiance(middle, middle), 0.64/float64(2+turn/90); !near(got, want, 0.03) {
			t.Errorf("turned by %v it gives %.3f, not %.3f", turn, got, want)
		}
	}
}

func TestASoftSpriteFadesWhereItMeetsAWall(t *testing.T) {
	s := newStudio(t)
	light := func(gap float32) float64 {
		f := stage(box(vec3{9, 9, 1}, vec3{0, 0, -3.5}, black))
		f.Sprites[particle.Gleam] = []particle.Sprite{{Position: vec3{0, 0, gap - 3}, Radius: 0.4, Emission: 1, Colour: color.NRGBA{255, 255, 255, 255}}}
		return s.draw(f).radiance(middle, middle)
	}
	if free, grazing, behind := light(0.5), light(0.1), light(-0.1); !near(free, 1, 0.04) || !near(grazing, 0.25, 0.04) || behind > 1e-3 {
		t.Errorf("it is %.2f in the clear, %.2f a quarter of its radius off, and %.2f behind", free, grazing, behind)
	}
}

func TestWireframeAndBackFaces(t *testing.T) {
	s, inside := newStudio(t), stage(glowing(all(2), vec3{}, all(1)))
	empty := s.draw(stage())
	if s.draw(inside).differing(empty, 9) > 0 {
		t.Error("back faces are drawn")
	}
	if s.Options.BackFaceCulling = false; s.draw(inside).differing(empty, 9) < side*side {
		t.Error("back faces are still culled")
	}
	s.Options.Wireframe = true
	if lit := s.draw(inside).differing(empty, 9); lit < side/2 || lit > 10*side {
		t.Errorf("a wireframe lights %d pixels", lit)
	}
}

// fair has something of every kind, all round the camera.
func fair(seed uint64) *gfx.Frame {
	dice := rand.New(rand.NewPCG(seed, 0))
	somewhere := func() vec3 { return vec3{dice.Float32()*60 - 30, dice.Float32() * 8, dice.Float32()*60 - 30} }
	holed := texture(8, func(x, y int) color.NRGBA { return color.NRGBA{200, 90, 40, uint8((x + y) % 2 * 255)} })
	kinds := []gfx.Instance{
		box(vec3{5, 0.3, 1}, vec3{}, grey), ball(0.7, vec3{}, mesh.Finish{Colour: grey.Colour, Surface: mesh.Surface{Gloss: 200}}),
		sheet(3, vec3{}, mesh.Material{Texture: holed, Cutoff: 0.5, TwoSided: true}), sheet(2, vec3{}, mesh.Material{Clearness: 0.3}),
		sheet(2, vec3{}, mesh.Material{}), sheet(2, vec3{}, mesh.Material{}), glowing(all(0.3), vec3{}, all(9)),
	}
	kinds[4].Mesh.Vertices[0].Sway = 6
	kinds[5].Mesh.Influences = []mesh.Influence{{Weights: [4]float32{1}}, {Weights: [4]float32{1}}, {Weights: [4]float32{1}}, {Weights: [4]float32{0, 1}, Bones: [4]uint16{0, 1}}}
	kinds[5].Bones = []mesh.Affine{mesh.AffineOf(mgl32.Ident4()), mesh.AffineOf(mgl32.Translate3D(9, -2, 0))}

	f := stage(box(vec3{80, 1, 80}, vec3{0, -0.5, 0}, grey))
	f.Camera = gfx.Camera{Eye: vec3{0, 3, 0}, Direction: somewhere().Sub(vec3{0, 9, 0}).Normalize(), FieldOfView: 60}
	f.Sun = gfx.Sun{Direction: somewhere().Add(vec3{0, 9, 0}).Normalize(), Ambient: all(0.5), Diffuse: all(3), Specular: all(3)}
	f.Sky, f.Wind.Mean, f.Seconds = gfx.Sky{Zenith: all(0.4), Horizon: all(1), FogDensity: 0.01}, vec3{9, 0, 3}, 1
	for i := range 280 {
		in := kinds[i%len(kinds)]
		in.Position, in.Rotation = somewhere(), mgl32.QuatRotate(dice.Float32()*6, somewhere().Normalize())
		in.Scale = vec3{1, 0.5 + dice.Float32(), 1}
		f.Instances = append(f.Instances, in)
		form := i % int(particle.Forms)
		f.Sprites[form] = append(f.Sprites[form], particle.Sprite{Position: somewhere(), Radius: 0.8, Streak: vec3{1, 0, 0}, Colour: color.NRGBA{200, 200, 200, 90}})
	}
	for range 40 {
		f.Lamps = append(f.Lamps, gfx.Lamp{Position: somewhere(), Range: 7, Colour: all(4)})
	}
	if seed%2 == 1 {
		mirror := ball(1, f.Camera.Eye.Add(f.Camera.Direction.Mul(4)), white)
		mirror.Mesh.Material = mesh.Material{Reflectivity: 1, Mirror: true}
		f.Instances = append(f.Instances, mirror)
	}
	return f
}

func TestCullingChangesNoPixel(t *testing.T) {
	s := newStudio(t)
	s.Options.MirrorFaces, s.Options.MirrorSize, s.Options.ShadowSize = 6, 64, 512
	for seed := range uint64(12) {
		f := fair(seed)
		s.Options.FrustumCulling, s.Options.Shadows = true, []gfx.Shadows{gfx.PCF, gfx.PCF, gfx.VSM}[seed%3]
		culled, stats := s.draw(f), s.Stats
		s.Options.FrustumCulling = false
		if changed := s.draw(f).differing(culled, 0); changed > 0 {
			t.Errorf("seed %d: %d pixels changed", seed, changed)
		}
		if stats.Camera.Culled < 150 || stats.Shadows.Culled < 50 || stats.Particles.Culled < 150 || (stats.Mirrors.Culled > 0) != (seed%2 == 1) {
			t.Errorf("seed %d: too little is culled: %+v", seed, stats)
		}
		if all := s.Stats; all.Camera != (gfx.Tally{Drawn: len(f.Instances)}) || all.Shadows.Culled+all.Mirrors.Culled+all.Particles.Culled > 0 {
			t.Errorf("seed %d: with culling off: %+v", seed, all)
		}
	}
}

func TestThingsThatAreAlikeAreOneDraw(t *testing.T) {
	s := newStudio(t)
	for _, clearness := range []float32{0, 0.3} {
		f := stage(box(all(1), vec3{0, 0, -9}, grey))
		f.Instances[0].Clearness = clearness
		s.draw(f)
		alone := s.Stats.Draws
		f.Instances = slices.Repeat(f.Instances, 500)
		if s.draw(f); s.Stats.Draws != alone {
			t.Errorf("500 take %d draws, and one %d", s.Stats.Draws, alone)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	s, f := newStudio(t), fair(1)
	f.Effects = gfx.Effects{Contours: 1, Aberration: 0.01, Flare: 1, Blur: 0.5}
	f.Labels = []gfx.Label{{Text: "steady", Font: gfx.Font{Size: 20}}}
	for _, quality := range []gfx.Quality{gfx.Low, gfx.Medium} {
		s.Options = quality.Options()
		s.Options.ShadowSize, s.Options.MirrorSize, s.Options.SkySize = 256, 32, 32
		for range 6 {
			s.draw(f)
		}
		if allocations := testing.AllocsPerRun(6, func() { must(t, s.canvas.Draw(f)) }); allocations > 0 {
			t.Errorf("on %s it makes %v", quality, allocations)
		}
	}
}

func liveObjects() (count int) {
	const mostNames = 20_000 // drivers give out small names first
	for name := range uint32(mostNames) {
		for _, is := range []func(uint32) bool{gl.IsBuffer, gl.IsTexture, gl.IsFramebuffer, gl.IsRenderbuffer, gl.IsVertexArray, gl.IsSampler, gl.IsProgram, gl.IsShader} {
			if is(name + 1) {
				count++
			}
		}
	}
	return count
}

func TestNothingLeaksOverAHundredLoadsAndResizes(t *testing.T) {
	s := newStudio(t)
	load := func(n int) {
		f := fair(uint64(n % 2))
		f.Instances, f.Effects.Blur = append(f.Instances[:15:15], f.Instances[len(f.Instances)-1]), float32(n%2)
		s.Options = []gfx.Quality{gfx.Low, gfx.Medium}[n%2].Options()
		s.Options.ShadowSize, s.Options.MirrorSize, s.Options.SkySize, s.Options.Shadows = 64, 16, 16+16*(n%2), []gfx.Shadows{gfx.VSM, gfx.PCF}[n%2]
		canvas, err := s.NewCanvas(image.Pt(1+n, 1+n%37))
		must(t, err)
		defer canvas.Close()
		must(t, canvas.Draw(f))
	}
	for n := range 40 { // in which every program is made
		load(n)
	}
	before := liveObjects()
	for n := range 100 {
		load(n)
	}
	if after := liveObjects(); after != before || before == 0 {
		t.Errorf("%d objects became %d", before, after)
	}
	gl.UseProgram(0) // the one in use would outlive its deletion
	s.canvas.Close()
	if s.Close(); liveObjects() > 0 {
		t.Errorf("%d objects outlive the renderer", liveObjects())
	}
}

func TestAnOutlineGoesRoundASolidAndWhatIsSeenThroughGlowsInstead(t *testing.T) {
	s, f := newStudio(t), stage(ball(0.5, vec3{0, 0, -1.5}, black))
	for _, f.Instances[0].Clearness = range []float32{0, 0.5} {
		f.Instances[0].Outlined = false
		plain := s.draw(f)
		f.Instances[0].Outlined = true
		p := s.draw(f)
		if solid := f.Instances[0].Clearness == 0; p.differing(plain, 60) < 100 || (p.green(middle, middle) < 5) != solid {
			t.Errorf("solid: %v; %d pixels changed, and its middle is %d", solid, p.differing(plain, 60), p.green(middle, middle))
		}
	}
}

func TestNoMeshIsHeldOnceItIsOutOfTheFrame(t *testing.T) {
	s, f := newStudio(t), yard(grey)
	ground := f.Instances[0]
	var gone []weak.Pointer[mesh.Mesh]
	for i := range 20 {
		f.Instances = append(f.Instances, box(all(0.2), vec3{float32(i) / 10, 0.1, 0}, white))
		gone = append(gone, weak.Make(f.Instances[len(f.Instances)-1].Mesh))
	}
	s.draw(f)
	camera, sun := f.Camera, f.Sun
	f.Clear()
	f.Camera, f.Sun, f.Instances = camera, sun, append(f.Instances, ground)
	s.draw(f)
	runtime.GC()
	if i := slices.IndexFunc(gone, func(m weak.Pointer[mesh.Mesh]) bool { return m.Value() != nil }); i >= 0 {
		t.Errorf("box %d is still held", i)
	}
	runtime.KeepAlive(f)
}
