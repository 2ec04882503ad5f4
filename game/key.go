package game

import (
	"tumbler/game/source"
)

// KeyKeys is a [[key]] table.
//
// The brass key that a room hides, of which it may have one. A player finds it by touching it, and
// the room can be won without.
type KeyKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// Its centre. It is touched from 0.3 away.
	At Vec3 `toml:"at" need:"yes" is:"point" range:"-100000 100000"`
}

// Key is a room's brass key.
type Key struct {
	Brass EntityID
}

func (k KeyKeys) addTo(p *plan, at source.Place) {
	if p.start.HasKey {
		p.failf(at, "a level may hide only one key")
	}
	p.start.HasKey = true
	key := &Key{p.prize(k.ID, at, k.At, 0.6, Appearance{Model: "key", Glow: 1})}
	p.addPart(key.Brass, key)
}

func (k *Key) tick(g *Game) {
	if g.claimed(k.Brass) {
		g.state.Key = true
		g.notify("Found: the brass key. It is a keepsake, and opens nothing here")
	}
}

func (k *Key) readings(g *Game) readings {
	return readings{
		"found": truth(g.state.Key), // Whether a player has touched it.
	}
}
