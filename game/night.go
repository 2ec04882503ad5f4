package game

import (
	"fmt"
	"math"
)

// This file is how a night passes in a den.

func (d *Den) sleep(g *Game) {
	s, bed := &g.state, g.state.Entities[d.Bed].Pose
	s.Outing.Night, d.Bedtime = 1, s.Weather.Hour
	for i, p := range s.Present() {
		const apart = 0.75 // metres
		g.beginDeed(p, Sleeping, bed.Apply(aboutY(51*float32(i)).Rotate(Vec3{apart * float32(min(i, 1)), 0, 0})))
	}
	s.Showcase = Showcase{Eye: bed.Apply(Vec3{1.1, 1, 10.5}), Target: bed.Apply(Vec3{0, 2.7, 0})}
	g.emit(Event{Kind: Slept, A: d.Room, B: Nothing, Point: bed.Position})
	if s.Outing.Day == s.Outing.Days {
		s.Showcase.Eye, s.Showcase.Target = bed.Apply(Vec3{0.5, 0.7, 2.3}), bed.Apply(Vec3{0, 0.5, 0})
		g.win(s.foremost().Entity)
	}
}

// passNight turns the sky, while the view steps out to watch. The last night never ends, and
// a loss stops any.
func (d *Den) passNight(g *Game) {
	const stepping = 70 // ticks that the view takes each way
	s, o := &g.state, &g.state.Outing
	if s.Outcome == Playing || s.Outcome == Won && o.Night < nightTicks/2 {
		o.Night++
	}
	s.Showcase.Share = min(float32(min(o.Night, nightTicks-o.Night))/stepping, 1)
	s.Weather.Hour = d.hourOf(float32(o.Night) / nightTicks)
	if s.Outcome == Playing && s.Showcase.Share == 1 {
		d.faceMouth(g)
	}
	switch {
	case s.Outcome != Playing:
	case o.Night == nightTicks/2: // when it is too dark to see anything change
		d.Sated = false
		for _, p := range s.Present() {
			p.Fat += p.Food
			g.gain(p, -p.Food)
		}
		for food := range partsOf[*Food](g.plan, s) {
			food.regrow(g, o.Day, g.level.Dens[0].Days[o.Day].Plenty)
		}
	case o.Night == nightTicks:
		*o = g.level.Dens[0].outing(o.Day + 1)
		for _, p := range s.Present() {
			p.Deed = ""
		}
		g.emit(Event{Kind: Dawned, A: d.Room, B: Nothing, Point: s.Entities[d.Bed].Position})
		g.notify(fmt.Sprintf("Day %d of %d: eat %d carrots", o.Day, o.Days, o.Food))
	}
}

// faceMouth turns the sleepers' aim, while the view is elsewhere, so that they wake looking out.
func (d *Den) faceMouth(g *Game) {
	const pitch = -9 // degrees
	yaw, _ := Bearing(d.Porch(g).Sub(g.state.Entities[d.Bed].Position))
	for _, p := range g.state.Present() {
		p.Aim = AimAt(yaw, pitch)
	}
}

// hourOf hurries to sunset, however early the players went to bed, and lingers there and at sunrise.
func (d *Den) hourOf(share float32) float32 {
	hours := [...]float32{d.Bedtime, max(d.Bedtime, Sunset-0.8), Sunset + 0.7, 23, 25, 24 + Sunrise - 0.6, 24 + firstLight}
	whole, part := math.Modf(float64(share) * float64(len(hours)-1))
	from, to := hours[int(whole)], hours[min(int(whole)+1, len(hours)-1)]
	return float32(math.Mod(float64(from)+float64(to-from)*part, 24))
}
