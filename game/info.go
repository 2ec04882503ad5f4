package game

import (
	"unicode/utf8"

	"tumbler/game/land"
	"tumbler/game/source"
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
	p.checkLine(at, "text", k.Text)
	plinth, globe := Vec3{1, height, 1}, Vec3{across, across, across}
	p.add(thing{at: at, solid: box(plinth)}, offset(k.frame(), up.Mul(height/2)), Appearance{Model: "plinth", Size: plinth, Tint: k.Light})
	ball := thing{id: k.ID, at: at, solid: sphere(across / 2), fittings: Fittings{Material: &MaterialKeys{Mirror: true}}}
	p.addPart(p.add(ball, offset(k.frame(), up.Mul(height+across/2)), Appearance{Model: "globe", Size: globe}), &Info{k.At, k.Radius, k.Text})
}

// nearness eases from 0 at an info point's radius to 1 at a third of that.
func nearness(feet, at Vec3, radius float32) float32 {
	return land.Ease(1.5*(1-feet.Sub(at).Len()/radius), 0, 1)
}

// InfoAt finds the info point that is felt most by a player with its feet somewhere, and how much, up
// to 1. With none it gives nil.
func (l *Level) InfoAt(feet Vec3) (nearest *InfoKeys, most float32) {
	for i := range l.Infos {
		if here := nearness(feet, l.Infos[i].At, l.Infos[i].Radius); here > most {
			nearest, most = &l.Infos[i], here
		}
	}
	return nearest, most
}

func (i *Info) tick(g *Game) {
	const felt, lettersASecond, lingers = 0.2, 15, 2 * TicksPerSecond
	first := g.state.foremost()
	if first == nil || nearness(first.Position, i.At, i.Radius) < felt {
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
	var most float32
	for _, p := range g.state.Present() {
		most = max(most, nearness(p.Position, i.At, i.Radius))
	}
	return readings{
		"nearness": float64(most), // How strongly it is felt, from 0 to 1.
	}
}
