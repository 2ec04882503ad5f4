package view

import (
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
