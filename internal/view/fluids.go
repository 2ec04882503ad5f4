package view

import (
	"tumbler/game"
	"tumbler/gfx"
)

// fluids is all that shows a level's water and air.
type fluids struct {
	waters     waters
	jets       jets
	seas, fans []game.EntityID
	windsocks  []windsock
}

// flows tells whether a look is water, and so has no mesh of its own.
func flows(look *game.Appearance) bool {
	return look.Model == game.WaterLook || look.Model == seaLook || look.Model == spoutLook
}

func newFluids(s *Scene) *fluids {
	fl := &fluids{waters: waters{drops: newDrops()}}
	for id := range game.EntityID(len(s.state.Entities)) {
		switch s.state.Entities[id].Look.Model {
		case game.WaterLook:
			fl.waters.basins = append(fl.waters.basins, id)
		case spoutLook:
			fl.waters.spouts = append(fl.waters.spouts, id)
		case seaLook:
			fl.seas = append(fl.seas, id)
		case fanLook:
			fl.fans = append(fl.fans, id)
		case windsockLook:
			fl.windsocks = append(fl.windsocks, windsock{entity: id})
		}
	}
	return fl
}

func (fl *fluids) tick(s *Scene, cut bool) {
	fl.waters.tick(s, cut)
	fl.jets.tick(s, cut)
	for i := range fl.windsocks {
		fl.windsocks[i].tick(s)
	}
}

// add shows jets and streams even with particles turned off, since rooms are read by them.
func (fl *fluids) add(f *gfx.Frame, s *Scene, share float32) {
	w, ago := &fl.waters, (1-share)*s.particles.seconds
	w.shown = w.shown[:0]
	for _, ids := range [...][]game.EntityID{w.basins, fl.seas} {
		for _, id := range ids {
			pose, _ := s.place(id, share)
			w.add(f, id, waterOf(pose, &s.state.Entities[id].Look), s.seconds(share))
		}
	}
	for _, id := range w.spouts {
		sill, _ := s.place(id, share)
		sheet := s.models.prop(game.Appearance{Model: spoutLook, Size: unitCube})
		f.Fading = append(f.Fading, sheet)
		if stream, running := w.spoutAt(s, sill, &s.state.Entities[id].Look); running {
			stream.add(f, gfx.Instance{Mesh: sheet})
		}
	}
	if s.Taste.Particles && w.drops.Count() > 0 {
		w.drops.Show(&f.Sprites, ago)
	}
	fl.jets.add(f, ago)
	for _, id := range fl.fans {
		if pose, root := s.place(id, share); root != game.Nothing {
			fl.jets.addStreamers(f, s, id, pose, s.state.Entities[id].Look.Size)
		}
	}
	for i := range fl.windsocks {
		fl.windsocks[i].add(f, s, share)
	}
}
