package game

// WreathLook is the Model of the carrots that circle above a player. Its size along Z is how many there are.
const WreathLook = "carrots"

// Wreath shows what a player has eaten.
type Wreath struct {
	Ring   EntityID
	Player int
}

// addWreaths gives each player one, unless that is done.
func (p *plan) addWreaths() {
	if countOf[*Wreath](p) > 0 {
		return
	}
	for i, player := range p.start.Players {
		above := offset(p.start.Entities[player.Entity].Pose, up.Mul(p.physique.Height+0.27))
		ring := p.dressOn(player.Entity, above, Appearance{Model: WreathLook})
		p.addPart(ring, &Wreath{ring, i})
	}
}

func (w *Wreath) tick(g *Game) {
	const perTick = 0.08
	count := &g.state.Entities[w.Ring].Look.Size[2]
	*count = approach(*count, float32(g.state.Players[w.Player].Food), perTick)
}

func (w *Wreath) readings(*Game) readings { return nil }
