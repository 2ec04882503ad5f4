package catalog_test

import (
	"testing"

	"tumbler/game/script"
	"tumbler/internal/catalog"
)

// A level may weld a handle to a door, but none of ours means to offer a piece of a machine as something to carry.
func TestNothingWeldedToAMachineCanBePickedUp(t *testing.T) {
	welds := 0
	for _, name := range catalog.Names() {
		level, err := catalog.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		g, err := level.Start(new(script.Script))
		if err != nil {
			t.Fatal(err)
		}
		liftable := func(id string) bool {
			entity, err := g.Find(id)
			return err == nil && g.Liftable(entity)
		}
		for _, joint := range g.Level().Joints {
			if joint.Kind != "fixed" || joint.BreakForce > 0 || joint.BreakTorque > 0 {
				continue
			}
			if welds++; liftable(joint.A) != liftable(joint.B) {
				t.Errorf("in %s only one of %q and %q can be picked up, though they are welded together", name, joint.A, joint.B)
			}
		}
		g.Close()
	}
	if welds == 0 {
		t.Error("no weld was found")
	}
}
