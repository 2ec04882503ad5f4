package view

import (
	"math"
	"testing"

	"tumbler/assets/mesh"
	"tumbler/game"
)

func TestFriendsWearTheColoursOfTheirNames(t *testing.T) {
	alone := newStage(t, orbited)
	g, err := game.New(alone.Level(), game.Options{Players: 2})
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	worn := func(s *Scene, seat int) (vertices int) {
		s.Build(func(float32) {})
		c := game.SeatColour(seat)
		for _, part := range s.figures[seat].meshes {
			for _, v := range part.Vertices {
				if _, is := shadeOf(v.Colour, mesh.Colour{c.R, c.G, c.B}); is {
					vertices++
				}
			}
		}
		return vertices
	}
	together := NewScene(g, g.State())
	if first, second, usual := worn(together, 0), worn(together, 1), worn(alone.Scene, 0); min(first, second) < usual+400 {
		t.Errorf("friends have %v and %v vertices of their colours, and one who plays alone %v", first, second, usual)
	}
}

func TestAGuestSeesTheArcOfItsOwnThrow(t *testing.T) {
	level := newStage(t, `player = {}
		body = [{ id = "crate", shape = "box", size = [0.4, 0.4, 0.4], at = [0, 5, 0], mass = 5 }]`).Level()
	replica, err := game.NewReplica(level, game.Options{Players: 2}, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer replica.Close()
	guest := &replica.State().Players[1]
	guest.Aim, guest.Grip.WindUp = game.AimAt(90, 0), 20
	if guest.Grip.Held, err = replica.Find("crate"); err != nil {
		t.Fatal(err)
	}
	f := frameOf(t, NewScene(replica.Game, replica.State()), 1, guest.Aim)
	if bead := f.Instances[20].Position; bead[0] > -3 || math.Abs(float64(bead[2])) > 0.01 { // they come first
		t.Errorf("a throw along -X is shown to pass %v", bead)
	}
}
