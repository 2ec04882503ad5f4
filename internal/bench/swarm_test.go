package bench

import "testing"

func TestASmallSiegeChecksOut(t *testing.T) {
	result, err := Swarm(400, 20)
	if err != nil || result.Check != "ok" || result.Allocations != 0 || result.CrowdedTenfoldMS == 0 {
		t.Errorf("the result is %+v, with %+v (%v)", result, result.SwarmFigures, err)
	}
}
