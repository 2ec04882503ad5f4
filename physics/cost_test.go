package physics_test

import (
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	"tumbler/physics"
)

// busy has something of everything going on, for a number of crates.
func busy(t tester, crates int) (s scene, tick func()) {
	s = withFloor(t)
	s.add(physics.Box{Size: vec3{90, 9, 90}}, physics.BodyDef{Kind: physics.Trigger})
	for i := range crates {
		at := vec3{float32(i%20) * 2, 2, float32(i/20) * 2}
		s.join(physics.JointDef{Kind: physics.Hinge, A: s.crate(at), At: at, Axis: vec3{0, 1, 0}, Motor: physics.Motor{Speed: 1, Force: 99}})
	}
	walker := s.character(vec3{-5, 0, 0})
	return s, func() {
		if err := walker.Move(physics.Intent{Walk: vec3{0, 0, 1}}); err != nil {
			t.Fatal(err)
		}
		if _, err := s.Step(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestATicksCallsDoNotGrowWithTheBodies(t *testing.T) {
	calls := func(crates int) int {
		s, tick := busy(t, crates)
		tick()
		before := s.Calls()
		tick()
		return s.Calls() - before
	}
	if few, many := calls(2), calls(400); few != many {
		t.Errorf("a tick makes %d calls with 2 crates, and %d with 400", few, many)
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	if sanitized {
		t.Skip("the sanitizer moves locals to the heap")
	}
	_, tick := busy(t, 50)
	if allocations := testing.AllocsPerRun(50, tick); allocations != 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}

func TestAThousandWorldsDoNotGrowMemory(t *testing.T) {
	if _, err := os.Stat("/proc/self/statm"); err != nil || sanitized {
		t.Skip("it needs Linux's count of memory, and an allocator that reuses what is freed")
	}
	kilobytesAfter := func(worlds int) int {
		for range worlds {
			s, tick := busy(closesItself{t}, 20)
			s.add(physics.Hull{Points: corners(vec3{1, 1, 1})}, physics.BodyDef{Mass: 1, Position: vec3{-9, 0.5, 0}})
			s.add(sheet(20), physics.BodyDef{})
			tick()
			s.Close()
		}
		debug.FreeOSMemory()
		counts, _ := os.ReadFile("/proc/self/statm")
		pages, _ := strconv.Atoi(strings.Fields(string(counts))[1])
		return pages * os.Getpagesize() / 1024
	}
	// Each world takes about 500 kB, so leaking even 1% of each would show.
	if before, after := kilobytesAfter(200), kilobytesAfter(1000); after > before+2000 {
		t.Errorf("memory grew from %d kB to %d kB", before, after)
	}
}

// closesItself keeps no list of worlds to clean up, which would itself grow.
type closesItself struct{ *testing.T }

func (closesItself) Cleanup(func()) {}
