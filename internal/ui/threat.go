package ui

import (
	"cmp"
	"math"

	"tumbler/game"
	"tumbler/gfx"
)

// threat points to a danger from the edge of the page or, if it has a name and is ahead, from just under it.
func (p *Page) threat(threat *game.Threat, camera gfx.Camera) {
	const inset, radius = 110, 25                        // which keep it clear of the prompts
	aside := min(margin+cornerWidth+2*radius, p.width/3) // and this of the corner's chips
	colour, sign, bearing := brass, "?", Bearing(camera, threat.At)
	if threat.Alarm == game.Pursued {
		colour, sign = coral, "!"
	}
	dx, dy := pointing(bearing, 1)
	x, y := p.width/2+dx*(p.width/2-aside), p.height/2+dy*(p.height/2-inset)
	if atX, atY, metre := p.project(camera, threat.At); threat.Name != "" && metre > 0 {
		x, y = min(max(atX, aside), p.width-aside), min(max(atY+min(metre, inset)+2*radius, inset), p.height-2*inset)
		bearing = float32(math.Atan2(float64(atX-x), float64(y-atY)) * 180 / math.Pi)
		dx, dy = pointing(bearing, 1)
	}
	disc := around(x, y, 2*radius, 2*radius)
	p.fill(disc.inset(-3, -3), radius+3, ink)
	p.fill(disc, radius, colour)
	p.line(heading, disc, centred, ink, sign)
	p.chevron(x+dx*radius*1.7, y+dy*radius*1.7, radius*0.65, bearing, colour)
}

// warn stacks the name of a danger, and what to do about it.
func (p *Page) warn(threat *game.Threat, advice string) {
	const padding = 16
	pieces := [...]string{cmp.Or(threat.Name, "Danger"), "! ", advice}
	b := p.stack(p.measure(bodyBold, pieces[:]...)+2*padding, promptHeight)
	p.fill(b, 12, coral)
	p.write(bodyBold, b.x+padding, b.middleY(), ink, pieces[:]...)
}

// project finds a point of the world on the page, and the length of a metre there. That is zero unless it is ahead.
func (p *Page) project(c gfx.Camera, point game.Vec3) (x, y, metre float32) {
	const nearest = 0.1 // metres
	way, right := point.Sub(c.Eye), c.Direction.Cross(game.Vec3{0, 1, 0}).Normalize()
	depth := way.Dot(c.Direction)
	if depth < nearest {
		return 0, 0, 0
	}
	metre = p.height / 2 / (depth * float32(math.Tan(float64(c.FieldOfView)*math.Pi/360)))
	return p.width/2 + way.Dot(right)*metre, p.height/2 - way.Dot(right.Cross(c.Direction))*metre, metre
}
