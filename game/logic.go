package game

import (
	"slices"

	"tumbler/game/source"
)

// LogicKeys is a [[logic]] table.
//
// Makes one signal of others. It is met when each list that it has is, and takes a tick to answer.
type LogicKeys struct {
	// By which scripts read it.
	ID string `toml:"id" is:"id"`
	// Signals that must all be on.
	All []source.Word `toml:"all" is:"signal"`
	// Of which at least one must be.
	Any []source.Word `toml:"any" is:"signal"`
	// Of which none may be.
	None []source.Word `toml:"none" is:"signal"`
	// The signal that it sends.
	Sends source.Word `toml:"sends" need:"yes" is:"signal"`
	// `follow` sends while it is met, `keep` ever after it has been, and `toggle` changes over each
	// time that it comes to be.
	Mode source.Word `toml:"mode" oneof:"follow keep toggle" default:"follow"`
}

// Logic makes one signal of others.
type Logic struct {
	All, Any, None run // of plan.listened
	Sends          int
	Mode           source.Word
	Met, On        bool
}

func (k LogicKeys) addTo(p *plan, at source.Place) {
	if len(k.All)+len(k.Any)+len(k.None) == 0 {
		p.failf(at, "the logic hears nothing; it needs all, any or none")
	}
	listen := func(names []source.Word, key string) run {
		var signals []int
		for _, name := range names {
			signals = append(signals, p.hears(name, at, key))
		}
		return addRun(&p.listened, signals)
	}
	logic := &Logic{All: listen(k.All, "all"), Any: listen(k.Any, "any"), None: listen(k.None, "none"), Sends: p.sends(k.Sends, at, "sends"), Mode: k.Mode}
	p.addPart(p.unseen(k.ID, at), logic)
}

func (l *Logic) tick(g *Game) {
	some := func(r run, on bool) bool {
		return slices.ContainsFunc(runIn(g.plan.listened, r), func(signal int) bool { return g.hears(signal) == on })
	}
	met := !some(l.All, false) && (l.Any.From == l.Any.To || some(l.Any, true)) && !some(l.None, true)
	switch l.Mode {
	case "keep":
		l.On = l.On || met
	case "toggle":
		l.On = l.On != (met && !l.Met)
	default:
		l.On = met
	}
	l.Met = met
	g.send(l.Sends, l.On)
}

func (l *Logic) readings(*Game) readings {
	return readings{
		"on": truth(l.On), // Whether it sends.
	}
}
