package game

import (
	"slices"

	"tumbler/game/source"
)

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

// rises tells whether a signal has just come on. The part keeps whether it was heard in the last tick.
func (g *Game) rises(signal int, heard *bool) bool {
	before := *heard
	*heard = g.hears(signal)
	return *heard && !before
}

// allows is for a signal that switches a part which, with none, is always on.
func (g *Game) allows(signal int) bool { return signal == noSignal || g.state.Signals[signal] }

// badge gives a model the colour of a signal and, for those who cannot tell colours, its glyph.
func badge(model string, size Vec3, signal int) Appearance {
	if signal == noSignal {
		return Appearance{Model: model, Size: size, Tint: palette["brass"]}
	}
	colours := [...]string{"teal", "violet", "amber", "green", "blue"}
	glyphs := [...]string{"circle", "triangle", "square", "diamond", "cross", "star"}
	return Appearance{
		Model: model, Size: size,
		Tint: palette[colours[signal%len(colours)]], Text: glyphs[signal%len(glyphs)],
	}
}
