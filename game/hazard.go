package game

import (
	"strings"

	"tumbler/game/source"
)

// HazardKeys is a [[hazard]] table.
//
// An unseen place that loses the attempt for a player who enters it.
type HazardKeys struct {
	TriggerKeys
	// What the player is then told.
	Reason string `toml:"reason" need:"yes" is:"text"`
}

// Hazard is an unseen place that loses the attempt for a player who enters it.
type Hazard struct {
	Zone   EntityID
	Reason string
}

func (k HazardKeys) addTo(p *plan, at source.Place) {
	hazard := &Hazard{Zone: k.add(p, at, playerTrigger()), Reason: strings.TrimSpace(k.Reason)}
	if hazard.Reason == "" {
		p.failf(at.Key("reason"), "the hazard's reason is empty")
	}
	p.addPart(hazard.Zone, hazard)
}

func (h *Hazard) tick(g *Game) {
	for _, v := range g.visits(h.Zone) {
		if p := &g.state.Players[v.Visitor]; p.Echo > 0 {
			g.fade(p)
		} else {
			g.lose(p.Entity, h.Zone, h.Reason)
		}
	}
}

func (h *Hazard) reason() string { return h.Reason }

func (h *Hazard) readings(*Game) readings { return nil }
