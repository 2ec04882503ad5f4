package gfx_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx"
)

// lowStudio has the shortcuts of a CPU that draws, which lean on llvmpipe's derivatives.
func lowStudio(t *testing.T) *studio {
	s := newStudio(t)
	if _, software := gfx.Device(); !software {
		t.Skip("a GPU takes no shortcuts")
	}
	s.Options = gfx.Low.Options()
	return s
}

func (s *studio) bothWays(f *gfx.Frame) (cpu, gpu picture) {
	s.SetSoftware(false)
	gpu = s.draw(f)
	s.SetSoftware(true)
	return s.draw(f), gpu
}

// avenue has a post on a grained slab every 4 m, from close by to beyond the shadows' reach.
func avenue() *gfx.Frame {
	f := stage()
	f.Sun = gfx.Sun{Direction: vec3{0.7, 0.6, 0.4}.Normalize(), Ambient: all(0.3), Diffuse: all(3)}
	f.Camera.Direction = vec3{0, -0.4, -1}.Normalize()
	for z := float32(-1.5); z > -60; z -= 4 {
		slab := box(vec3{4, 0.2, 4}, vec3{0, -1.1, z}, grey)
		slab.Mesh.Material.Grained, slab.Mesh.Material.Flat = true, true
		f.Instances = append(f.Instances, slab, box(vec3{0.3, 1, 0.3}, vec3{0.8, -0.5, z}, grey))
	}
	return f
}

func TestACPUsShortcutsLeaveTheFilmAsItIs(t *testing.T) {
	s, f := lowStudio(t), slant()
	for i, light := 0, float32(0.002); light < 12; i, light = i+1, light*1.25 {
		f.Instances = append(f.Instances, glowing(vec3{0.04, 0.3, 0.001}, vec3{0.045*float32(i) - 0.9, 0.3, -0.95}, all(light)))
	}
	if cpu, gpu := s.bothWays(f); cpu.differing(gpu, 1) > 0 {
		t.Errorf("%d pixels are more than a step apart", cpu.differing(gpu, 1))
	}
}

func TestACPUsShortcutsLeaveShadowsAndGrainAsTheyAre(t *testing.T) {
	s := lowStudio(t)
	cpu, gpu := s.bothWays(avenue())
	s.Options.Shadows = gfx.NoShadows
	shaded := gpu.differing(s.draw(avenue()), 12)
	if apart := cpu.differing(gpu, 12); shaded < 500 || apart > shaded/10 {
		t.Errorf("%d pixels are clearly apart, and %d are shaded", apart, shaded)
	}
}

func TestSharedTapsLeaveNoStepsInAShadowsEdge(t *testing.T) {
	p := lowStudio(t).draw(yard(grey))
	at, width := p.edge()
	for x := middle + int(at) - width/3; x < middle+int(at)+width/3; x++ {
		if p.green(x+1, middle) >= p.green(x, middle) {
			t.Errorf("pixel %d is %d, and the next is %d", x, p.green(x, middle), p.green(x+1, middle))
		}
	}
	if width < 6 {
		t.Errorf("the edge is only %d pixels wide", width)
	}
}

func TestNothingIsCompiledAfterARehearsalWhenTheSunIsSeenOrAThingFades(t *testing.T) {
	s := lowStudio(t)
	f := stage(ball(0.3, vec3{0, 0, -1}, grey))
	f.Fading = append(f.Fading, f.Instances[0].Mesh)
	must(t, s.canvas.Rehearse(f))
	s.draw(f)
	rehearsed := s.Programs()
	f.Instances[0].Clearness, f.Effects.Flare, f.Sun.Direction = 0.3, 1, f.Camera.Direction
	if s.draw(f); s.Programs() != rehearsed {
		t.Errorf("there are %d programs, after %d", s.Programs(), rehearsed)
	}
}

func TestNothingIsCompiledAfterARehearsalWhenAMirrorIsSeenOrACharacterOutlined(t *testing.T) {
	s := lowStudio(t)
	character := sheet(1, vec3{0, 0, 3}, mesh.Material{})
	character.Mesh.Influences = slices.Repeat([]mesh.Influence{{Weights: [4]float32{1}}}, 4)
	character.Bones = []mesh.Affine{mesh.AffineOf(mgl32.Ident4())}
	f := stage(character, sheet(1, vec3{0, 0, 4}, mesh.Material{Reflectivity: 1, Mirror: true}))
	must(t, s.canvas.Rehearse(f))
	s.draw(f)
	rehearsed := s.Programs()
	f.Camera.Direction, f.Instances[0].Outlined = vec3{0, 0, 1}, true
	if s.draw(f); s.Programs() != rehearsed {
		t.Errorf("there are %d programs, after %d", s.Programs(), rehearsed)
	}
}

func TestARehearsalFreesTheShadersOfEarlierScenes(t *testing.T) {
	s := lowStudio(t)
	plain, starry := stage(ball(0.3, vec3{0, 0, -1}, grey)), stage(ball(0.3, vec3{0, 0, -1}, grey))
	starry.Sky.Starry = true
	must(t, s.canvas.Rehearse(plain))
	alone := s.Programs()
	must(t, s.canvas.Rehearse(starry))
	must(t, s.canvas.Rehearse(plain))
	if s.Programs() != alone {
		t.Errorf("there are %d programs after another scene, and were %d before it", s.Programs(), alone)
	}
}

func TestNothingIsCompiledAfterARehearsalHoweverFarOffThingsGo(t *testing.T) {
	s := lowStudio(t)
	f := stage(ball(0.3, vec3{0, 0, -1}, grey))
	must(t, s.canvas.Rehearse(f))
	s.draw(f)
	rehearsed := s.Programs()
	for _, f.Camera.Eye[2] = range []float32{8, 80} {
		if s.draw(f); s.Programs() != rehearsed {
			t.Errorf("from %v m there are %d programs, after %d", f.Camera.Eye[2], s.Programs(), rehearsed)
		}
	}
}
