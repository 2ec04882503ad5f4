package ui

import (
	"strconv"

	"tumbler/game"
	"tumbler/internal/input"
)

// fight is all that is drawn for a player who can shoot or be hurt.
func (h *HUD) fight(p *Page, s *Sight) {
	player := s.own()
	if s.Level.Swarm != nil {
		p.dents(s)
	}
	if s.State.Health.On {
		h.health(p, player.Vigour.Health/s.Level.Player.Health, s.State.Time)
	}
	if player.Vigour.Grace > 0 {
		p.sting(Bearing(s.Camera, s.Camera.Eye.Add(player.Vigour.Stung)), float32(player.Vigour.Grace)/game.GraceTicks)
	}
	if gun := s.Level.Gun; gun != nil && player.Grip.Held == game.Nothing {
		p.sights(float32(player.Reloading.Burst) * game.TickSeconds / gun.Reload)
	}
}

// health is a heart in a dial that loses its marks. When it is low the dial is filled, and beats.
func (h *HUD) health(p *Page, share float32, ticks int) {
	const marks, radius = 20, 56
	x, y := float32(margin+radius), p.height-margin-radius-promptHeight
	face, marked, heart, number, beat := faded(ink, 0.75), cream, coral, ink, float32(0)
	if share < game.LowHealth {
		if face, marked, heart, number = coral, ink, ink, white; !h.Still {
			beat = 6 * max(1-float32(ticks%game.HeartbeatTicks)/12, 0)
		}
		p.fill(around(x, y, 2*(radius+beat+4), 2*(radius+beat+4)), 2*radius, cream)
	}
	p.fill(around(x, y, 2*(radius+beat), 2*(radius+beat)), 2*radius, face)
	for mark := range marks {
		dx, dy := pointing((float32(mark)+0.5)*360/marks, radius)
		if float32(mark) < share*marks {
			p.stroke(x+dx*0.76, y+dy*0.76, x+dx*0.88, y+dy*0.88, 6, marked)
		} else {
			p.fill(around(x+dx*0.82, y+dy*0.82, 3, 3), 2, faded(marked, 0.5))
		}
	}
	p.heart(x, y+2, 30+beat/2, heart)
	pieces := [...]string{hundreds(int(share*100 + 0.999)), units(int(share*100 + 0.999))}
	p.write(bodyBold, x-p.measure(bodyBold, pieces[:]...)/2, y-2, number, pieces[:]...)
}

// dents hangs a bar over each spawner that has been hit, which empties as it comes to be wrecked.
func (p *Page) dents(s *Sight) {
	const width, height = 84, 9
	for i := range s.State.Entities {
		e := &s.State.Entities[i]
		if e.Look.Model != game.SpawnerLook || e.Gone || e.Look.Glow == 0 {
			continue
		}
		if x, y, metre := p.project(s.Camera, e.Position.Add(game.Vec3{0, e.Look.Size[1] * 0.85, 0})); metre > 0 {
			bar := around(x, y-height, width, height)
			p.fill(bar.inset(-3, -3), height, ink)
			p.fill(bar, height, wood)
			p.fill(bar.cutLeft(width*(1-e.Look.Glow)), height, brass)
		}
	}
}

// sting is an arc round the crosshair, on the side from which a hurt came.
func (p *Page) sting(bearing, freshness float32) {
	const radius, pieces, each = 130, 7, 7 // degrees
	x, y, colour := p.width/2, p.height/2, faded(coral, 2*freshness)
	for i := range pieces {
		off := float32(i) - pieces/2.0
		x0, y0 := pointing(bearing+off*each, radius)
		x1, y1 := pointing(bearing+(off+1)*each, radius)
		p.stroke(x+x0, y+y0, x+x1, y+y1, 10-2*max(off+0.5, -off-0.5), colour)
	}
	dx, dy := pointing(bearing, radius+22)
	p.chevron(x+dx, y+dy, 14, bearing, colour)
}

// sights are four marks, which fly apart at a burst and have closed again when the next is ready.
func (p *Page) sights(reloading float32) {
	x, y, colour := p.width/2, p.height/2, cream
	if reloading > 0 {
		colour = muted
	}
	for mark := range 4 {
		dx, dy := pointing(45+90*float32(mark), 1)
		from := 10 + 26*reloading
		p.stroke(x+dx*from, y+dy*from, x+dx*(from+7), y+dy*(from+7), 5, faded(ink, 0.6))
		p.stroke(x+dx*from, y+dy*from, x+dx*(from+7), y+dy*(from+7), 2.4, colour)
	}
}

func (h *HUD) fightPrompts(p *Page, level *game.Level) {
	keys := &h.Legend.Actions
	jump, slow := Prompt{keys[input.Jump], "Jump"}, Prompt{Does: "Slow motion"}
	if level.Player.AirJumps > 0 {
		jump.Does = "Jump, and again"
	}
	if level.SlowMotion > 0 {
		slow.Key = keys[input.Echo]
	}
	p.Prompts(Prompt{h.Legend.Move, "Run"}, Prompt{keys[input.Throw], "Stream"}, Prompt{keys[input.Turn], "Burst"}, jump, slow,
		Prompt{keys[input.Restart], "Restart"}, Prompt{keys[input.Pause], "Pause"})
}

// swarm counts those that are alive.
func (c *chips) swarm(alive int) {
	pieces := [...]string{"", "", hundreds(alive % 1000), units(alive % 1000)}
	if alive >= 1000 {
		pieces = [...]string{strconv.Itoa(alive / 1000), ",", strconv.Itoa(alive / 100 % 10), twoDigits(alive % 100)}
	}
	x, y, words := c.add(c.measure(small, "Swarm ") + c.measure(smallBold, "00,000"))
	c.write(small, words.x, y, muted, "Swarm")
	c.chevron(x, y-1, 9, 180, coral)
	c.diamond(x, y+3, 5, coral)
	c.write(smallBold, words.right()-c.measure(smallBold, pieces[:]...), y, cream, pieces[:]...)
}
