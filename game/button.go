package game

import "tumbler/game/source"

// ButtonKeys is a [[button]] table.
//
// Sends a signal for a moment when it is pressed, by hand or by something thrown at it. A wide one
// on a wall is a target.
type ButtonKeys struct {
	StandKeys
	// Of the pedestal that it is on. With 0 it has none, and `at` is its centre, as on a wall.
	Height float32 `toml:"height" range:"0 20" default:"1"`
	// Of its face.
	Width float32 `toml:"width" range:"0.1 10" default:"0.4"`
	// That it sends.
	Signal source.Word `toml:"signal" need:"yes" is:"signal"`
	// For which it stays down.
	Seconds float32 `toml:"seconds" range:"0.02 3600" default:"0.5"`
}

// Button sends its signal for a while after it is pressed.
type Button struct {
	Cap         EntityID
	Signal      int
	Ticks, Left int
	Presses     int
}

func (k ButtonKeys) addTo(p *plan, at source.Place) {
	button := &Button{Signal: p.sends(k.Signal, at, "signal"), Ticks: ticksIn(k.Seconds)}
	face := k.frame()
	if k.Height > 0 {
		face = offset(p.pedestal(at, face, k.Height, button.Signal), up.Mul(k.Width*0.3))
		face.Rotation = face.Rotation.Mul(aboutX(-50))
	}
	button.Cap = p.control(k.ID, at, Press, face, badge("button", Vec3{k.Width, k.Width, 0.16}, button.Signal))
	p.addPart(button.Cap, button)
}

func (b *Button) tick(g *Game) {
	b.Left = max(b.Left-1, 0)
	if g.workedOrStruck(b.Cap) {
		b.Left = b.Ticks
		b.Presses++
	}
	g.send(b.Signal, b.Left > 0)
	g.glow(b.Cap, b.Left > 0)
}

func (b *Button) readings(*Game) readings {
	return readings{
		"on":      truth(b.Left > 0),  // Whether it sends its signal.
		"presses": float64(b.Presses), // How often it has been pressed.
	}
}
