package view

import (
	"tumbler/game"
	"tumbler/gfx"
	"tumbler/physics"
)

// spell is what an info point does to the picture.
type spell struct {
	*game.InfoKeys // nil if none is near
	nearness       float32
}

func (s *Scene) spell(share float32) spell {
	if len(s.state.Players) == 0 {
		return spell{}
	}
	id := s.own().Entity
	keys, nearness := s.game.Level().InfoAt(physics.Between(s.before[id], s.after[id], share).Position)
	return spell{keys, nearness}
}

// tint turns the light to its colour, keeping the strength, and takes the flare away.
func (c spell) tint(f *gfx.Frame) {
	if c.InfoKeys == nil {
		return
	}
	colour := linear(c.Light)
	towards := func(light *vec3, share float32) {
		goal := colour.Mul(light.Len() / max(colour.Len(), 1e-6))
		*light = between(*light, goal, share)
	}
	towards(&f.Sun.Diffuse, c.nearness)
	towards(&f.Sun.Specular, c.nearness)
	towards(&f.Sun.Ambient, c.nearness)
	f.Effects.Flare *= 1 - c.nearness
}

// clearness is how far it lets a piece of scenery be seen through.
func (c spell) clearness(at, size vec3) float32 {
	if c.InfoKeys == nil || at[1]+size[1]/2 < c.At[1]+0.5 {
		return 0
	}
	if away := physics.Flat(at.Sub(c.At)).Len(); away < 0.01 || away > c.Reach { // the first is its own globe
		return 0
	}
	return c.Clearness * c.nearness
}
