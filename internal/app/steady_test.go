package app

import (
	"runtime"
	"slices"
	"testing"
	"weak"

	"tumbler/assets/mesh"
	"tumbler/internal/catalog"
	"tumbler/internal/input"
)

func builtIn(t testing.TB, name string) Start {
	level, err := catalog.Open(name)
	must(t, err)
	return Play(level)
}

// The renderer's own tests hold the same for drawing the frame.
func TestASteadyFrameOfPlayAllocatesNothing(t *testing.T) {
	newHome(t)
	p := sitDown(t, builtIn(t, "first-step"), "graphics.fps=on", "comfort.captions=on")
	p.events.Press("w")
	circle := func(frames int) {
		for range frames {
			p.events.Turn[0] = 40
			p.frames(1)
		}
	}
	circle(700) // by when every digit has been drawn
	p.sound.AwaitDecoding()
	if allocations := testing.AllocsPerRun(10, func() { circle(12) }); allocations > 0 {
		t.Errorf("12 frames make %v", allocations)
	}
}

// BenchmarkRestart is the frame in which the key is pressed, but for drawing it.
func BenchmarkRestart(b *testing.B) {
	for _, name := range catalog.Names() {
		b.Run(name, func(b *testing.B) {
			newHome(b)
			p := sitDown(b, builtIn(b, name))
			for b.Loop() {
				p.events.Tap(input.Backspace)
				p.frames(2)
			}
		})
	}
}

func TestNothingIsKeptOfALevelThatHasBeenLeft(t *testing.T) {
	newHome(t)
	p := sitDown(t, builtIn(t, "forage"))
	played, ground := weak.Make(p.playing().game), weak.Make(p.frame.Lawn)
	var meshes []weak.Pointer[mesh.Mesh]
	for _, in := range p.frame.Instances {
		meshes = append(meshes, weak.Make(in.Mesh))
	}
	p.play(p.campaign.Levels()[0])
	p.settle()
	runtime.GC()
	meshes = slices.DeleteFunc(meshes, func(m weak.Pointer[mesh.Mesh]) bool { return m.Value() == nil })
	if played.Value() != nil || ground.Value() != nil || len(meshes) > 0 {
		t.Errorf("its game is at %p, its lawn at %p, and %d of its meshes are held", played.Value(), ground.Value(), len(meshes))
	}
}
