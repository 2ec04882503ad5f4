package particle_test

import (
	"math"
	"testing"

	"tumbler/gfx/particle"
)

func TestAPlumeRunsBackIntoItsSourceAndStaysAsFull(t *testing.T) {
	kind, air := particle.Kind{Life: 2, Velocity: vec3{0, 3, 0}}, &particle.Air{}
	one := particle.NewEmitter(kind, 1)
	one.Burst(1)
	run(one, air, 60)
	if one.Retreat(0.75, air); math.Abs(float64(shown(one)[0].Position[1])-0.75) > 1e-3 {
		t.Errorf("a quarter of a second old, it is at %v", shown(one)[0].Position)
	}
	if one.Retreat(0.3, air); one.Count() > 0 {
		t.Error("it outlives its birth")
	}

	plume := particle.NewEmitter(kind, 1)
	plume.Rate = 500
	for range 300 {
		plume.Retreat(tick, air)
	}
	if want := 500 * 2 * 0.8; math.Abs(float64(plume.Count())-want) > 0.05*want { // each lives from 60% to all of Life
		t.Errorf("there are %d, not %v", plume.Count(), want)
	}
}
