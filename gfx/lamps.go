package gfx

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/gfx/sight"
)

// lamps gives each draw only the lamps that reach it.
type lamps struct {
	order      sight.Order
	seen, sent []Lamp
}

func (l *lamps) choose(all []Lamp, v *view) {
	// This takes no notice of the option, so that turning culling off changes no light.
	frustum := sight.FrustumOf(v.worldToClip)
	l.order.Clear()
	for i := range all {
		if lamp := &all[i]; lamp.Range > 0 && lamp.Colour != (vec3{}) && frustum.SeesBall(&lamp.Position, lamp.Range) {
			l.order.Add(i, lamp.Position.Sub(v.eye).Len())
		}
	}
	nearest := l.order.NearestFirst()
	l.seen = l.seen[:0]
	for _, place := range nearest[:min(len(nearest), MaxLamps)] {
		l.seen = append(l.seen, all[place.Index])
	}
}

func (l *lamps) send(p *program, bounds *sight.Box) {
	l.sent = l.sent[:0]
	for _, lamp := range l.seen {
		if bounds.Distance(lamp.Position) < lamp.Range {
			l.sent = append(l.sent, lamp)
		}
	}
	if len(l.sent) == 0 {
		l.sent = append(l.sent, Lamp{Range: 1}) // the shader wants one, so it gets one that is out
	}
	gl.Uniform1i(p.at("lampCount"), int32(len(l.sent)))
	gl.Uniform4fv(p.at("lamps"), int32(2*len(l.sent)), &l.sent[0].Position[0])
}
