package game

import (
	"slices"

	"tumbler/game/source"
)

// Part is the behaviour and state of one machine. Each kind is a pointer to a struct of plain
// values, in a file of its own with its keys, and has a line in Tables.
type Part interface {
	// tick runs after the physics. It reads the signals as the last tick left them.
	tick(g *Game)
	// readings lists what scripts can ask of it, each with a comment for the reference.
	readings(g *Game) readings
}

// addPart lets the id of a part's main entity stand for the part too.
func (p *plan) addPart(main EntityID, part Part) { p.addMachine(p.things[main].id, -1, part) }

// addMachine lets an id, which an entity or a joint has claimed, stand for a part and its joint.
func (p *plan) addMachine(id string, joint int, part Part) {
	if n, ok := p.names[source.Fold(id)]; ok {
		n.part, n.joint = len(p.start.Parts), joint
		p.names[source.Fold(id)] = n
	}
	p.start.Parts = append(p.start.Parts, part)
}

// noSignal is the index of a signal that is left out.
const noSignal = -1

// signal is a name that wires parts together. It is on while any part sends it.
type signal struct {
	name  string
	heard source.Place // by the first part that listens
	sent  bool
}

// sends and hears give the index of the signal that a key names.
func (p *plan) sends(name source.Word, at source.Place, key string) int {
	i := p.hears(name, at, key)
	if i != noSignal {
		p.signals[i].sent = true
	}
	return i
}

func (p *plan) hears(name source.Word, at source.Place, key string) int {
	if !at.Has(key) {
		return noSignal
	}
	i, known := p.signalIndex[name]
	if !known {
		i = len(p.signals)
		p.signalIndex[name] = i
		p.signals = append(p.signals, signal{name: string(name), heard: at.Key(key)})
		p.start.Signals = append(p.start.Signals, false)
	}
	return i
}

func (p *plan) checkSignals() {
	i := slices.IndexFunc(p.signals, func(s signal) bool { return !s.sent })
	if i < 0 {
		return
	}
	var sent []string
	for _, s := range p.signals {
		if s.sent {
			sent = append(sent, s.name)
		}
	}
	s := p.signals[i]
	p.failf(s.heard, "nothing sends the signal %.64q%s", s.name, suggest(s.name, sent))
}

func (g *Game) send(signal int, on bool) {
	if on && signal != noSignal {
		g.sending[signal] = true
	}
}

func (g *Game) hears(signal int) bool { return signal != noSignal && g.state.Signals[signal] }

// allows is for a signal that switches a part which, with none, is always on.
func (g *Game) allows(signal int) bool { return signal == noSignal || g.state.Signals[signal] }

// badge gives a model the colour of a signal and, for those who cannot tell colours, its glyph.
func badge(model string, size Vec3, signal int) Appearance {
	if signal == noSignal {
		return Appearance{Model: model, Size: size, Tint: palette()["brass"]}
	}
	colours := [...]string{"teal", "violet", "amber", "green", "blue"}
	glyphs := [...]string{"circle", "triangle", "square", "diamond", "cross", "star"}
	return Appearance{
		Model: model, Size: size,
		Tint: palette()[colours[signal%len(colours)]], Text: glyphs[signal%len(glyphs)],
	}
}

// glow eases an entity's light on or off.
func (g *Game) glow(id EntityID, on bool) {
	const perTick = 0.125
	look := &g.state.Entities[id].Look
	if on {
		look.Glow = min(look.Glow+perTick, 1)
	} else {
		look.Glow = max(look.Glow-perTick, 0)
	}
}
