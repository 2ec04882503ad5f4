package game

// Remember stores the state as a tick would, for tests that change it faster than physics can.
func (g *Game) Remember() { g.remember() }
