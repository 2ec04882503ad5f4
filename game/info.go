package game

import (
	"unicode/utf8"

	"tumbler/game/source"
	"tumbler/physics"
)

// InfoKeys is an [[info]] table.
//
// A globe on a plinth, which mirrors the moving scene and tells a player something. As the player
// comes near, the sunlight changes colour, the scenery round about turns clear, and the lens flare fades.
type InfoKeys struct {
	StandKeys
	// What it says, in up to 300 letters. That stays up for as long as it takes to read.
	Text string `toml:"text" need:"yes" is:"text"`
	// From which it is felt. It is at its strongest within a third of that.
	Radius float32 `toml:"radius" range:"2 100" default:"5"`
	// That the sunlight takes on.
	Light Colour `toml:"light" default:"#8fd0ff"`
	// How far scenery that stands higher than its foot can be seen through.
	Clearness float32 `toml:"clearness" range:"0 1" default:"0.5"`
	// Metres within which that is. What is seen through costs more to draw.
	Reach float32 `toml:"reach" range:"2 1000" default:"20"`
}

// Info is an info point. All that it does is seen, and none of it affects what happens.
type Info struct {
	At     Vec3
	Radius float32
	Text   string
}

func (k InfoKeys) addTo(p *plan, at source.Place) {
	const height, across = 1.1, 1.3 // of the plinth and of the globe
	if err := CheckLine("text", k.Text); err != nil {
		p.failf(at.Key("text"), "%v", err)
	}
	plinth, globe := Vec3{1, height, 1}, Vec3{across, across, across}
	p.add(thing{at: at, solid: box(plinth)}, physics.BodyState{Pose: offset(k.frame(), up.Mul(height/2))}, Appearance{Model: "plinth", Size: plinth, Tint: k.Light})
	ball := thing{id: k.ID, at: at, solid: &solid{def: physics.Sphere{Radius: across / 2}, size: globe}, fittings: Fittings{Material: &MaterialKeys{Mirror: true}}}
	p.addPart(p.add(ball, physics.BodyState{Pose: offset(k.frame(), up.Mul(height+across/2))}, Appearance{Model: "globe", Size: globe}), &Info{k.At, k.Radius, k.Text})
}

// nearness eases from 0 at its radius to 1 at a third of that.
func (i *Info) nearness(feet Vec3) float32 {
	t := min(max(1.5*(1-feet.Sub(i.At).Len()/i.Radius), 0), 1)
	return t * t * (3 - 2*t)
}

// InfoAt finds the info point that is felt most by a player with its feet somewhere, and how much, up
// to 1. With none it gives nil.
func (l *Level) InfoAt(feet Vec3) (nearest *InfoKeys, nearness float32) {
	for i := range l.Infos {
		if here := (&Info{At: l.Infos[i].At, Radius: l.Infos[i].Radius}).nearness(feet); here > nearness {
			nearest, nearness = &l.Infos[i], here
		}
	}
	return nearest, nearness
}

func (i *Info) tick(g *Game) {
	const felt, lettersASecond, lingers = 0.2, 15, 2 * TicksPerSecond
	first := g.state.foremost()
	if first == nil || i.nearness(first.Position) < felt {
		return
	}
	if nearest, _ := g.level.InfoAt(first.Position); nearest.At != i.At {
		return
	}
	briefing, now := &g.state.Briefing, g.state.Time
	if briefing.Text != i.Text || briefing.Until < now {
		*briefing = Briefing{i.Text, now, now + utf8.RuneCountInString(i.Text)*TicksPerSecond/lettersASecond}
	}
	briefing.Until = max(briefing.Until, now+lingers)
}

func (i *Info) readings(g *Game) readings {
	var nearness float32
	for _, p := range g.state.Present() {
		nearness = max(nearness, i.nearness(p.Position))
	}
	return readings{
		"nearness": float64(nearness), // How strongly it is felt, from 0 to 1.
	}
}
