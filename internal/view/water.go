package view

import (
	"cmp"
	"image/color"
	"slices"

	"tumbler/game"
	"tumbler/gfx"
	"tumbler/gfx/particle"
	"tumbler/physics"
)

const (
	seaLook   = "sea"
	ringLife  = 1.8 // seconds
	mostRings = 48
	mostDrops = 500
)

var (
	lagoon, ocean = game.Colour{R: 0x2c, G: 0xc4, B: 0xcc}, game.Colour{R: 0x18, G: 0x84, B: 0xc0}
	foam          = color.NRGBA{0xf0, 0xfc, 0xff, 0xff}
)

// waters are a level's basins, with the rings and drops that things make in them.
type waters struct {
	basins []game.EntityID
	spouts []game.EntityID
	rings  []ring
	drops  *particle.Emitter
	shown  []gfx.Ring
}

type ring struct {
	basin            game.EntityID
	at               vec3
	born             float64 // seconds
	radius, strength float32 // at its birth
}

func newDrops() *particle.Emitter {
	return particle.NewEmitter(particle.Kind{
		Form: particle.Puff, Life: 0.85, Radii: [2]float32{0.11, 0.05}, Colours: [2]color.NRGBA{foam, foam}, Emission: 0.8, Streak: 0.04, Weight: 1,
	}, 0)
}

func waterOf(pose physics.Pose, look *game.Appearance) gfx.Water {
	if look.Model == seaLook {
		return gfx.Water{Surface: pose.Position, Rotation: pose.Rotation, Size: look.Size, Colour: linear(cmp.Or(look.Tint, ocean)), Open: true}
	}
	return gfx.Water{Surface: pose.Position, Rotation: pose.Rotation, Size: look.Size, Colour: linear(cmp.Or(look.Tint, lagoon))}
}

// under finds the highest basin whose floor is under a point, and the height of its surface.
func (w *waters) under(s *Scene, point vec3) (basin game.EntityID, level float32) {
	const bedded = 0.1 // metres by which it may be under a floor
	basin = game.Nothing
	for _, id := range w.basins {
		e := &s.state.Entities[id]
		water := gfx.Water{Surface: e.Position, Rotation: e.Rotation, Size: e.Look.Size}
		if point[1] > e.Position[1]-e.Look.Size[1]-bedded && water.Over(point) && (basin == game.Nothing || e.Position[1] > level) {
			basin, level = id, e.Position[1]
		}
	}
	return basin, level
}

func (w *waters) tick(s *Scene, cut bool) {
	if len(w.basins) == 0 {
		return
	}
	now := s.seconds(1)
	w.rings = slices.DeleteFunc(w.rings, func(r ring) bool { return cut || r.born > now+ringLife/2 || r.born < now-ringLife })
	if s.particles.move(w.drops); cut {
		w.drops.Clear()
		return
	}
	for _, e := range s.events() {
		if e.Kind == game.Splashed {
			w.splash(&e, now)
		}
	}
	if s.reel.step > 0 {
		w.wakes(s, now)
		w.churn(s, now)
	}
}

func (w *waters) spread(r ring) {
	if len(w.rings) == mostRings {
		w.rings = slices.Delete(w.rings, 0, 1)
	}
	w.rings = append(w.rings, r)
}

// splash throws up less for what leaves the water than for what enters it.
func (w *waters) splash(e *game.Event, now float64) {
	radius, force := min(e.Impulse, 2), min(max(e.Speed, -e.Speed/3), 8)
	for i := range 3 {
		w.spread(ring{e.B, e.Point, now + 0.22*float64(i), radius, min(0.4+force/6, 1)})
	}
	w.drops.Position, w.drops.Size = e.Point, vec3{1.6 * radius, 0, 1.6 * radius}
	w.drops.Velocity, w.drops.Scatter = vec3{0, 1.2 + 0.4*force, 0}, 0.8+0.22*force
	w.drops.Burst(min(int(force*(6+24*radius)), mostDrops-w.drops.Count()))
}

// wakes ring whatever moves through a surface. Each entity has its own tick in so many.
func (w *waters) wakes(s *Scene, now float64) {
	const every, slowest = 16, 0.15 // ticks; metres a second
	for id := s.state.Time % every; id < len(s.after); id += every {
		at, size := s.after[id].Position, s.state.Entities[id].Look.Size
		speed := at.Sub(s.before[id].Position).Len() * game.TicksPerSecond
		if speed < slowest || s.state.Entities[id].Gone && id < len(s.heroes) || id >= len(s.heroes) && !s.game.Moves(game.EntityID(id)) {
			continue
		}
		if id < len(s.heroes) {
			at[1] = s.state.Players[id].Position[1] + size[1]/2
		}
		if basin, level := w.under(s, at); basin != game.Nothing && max(at[1]-level, level-at[1]) < size[1]/2 {
			w.spread(ring{basin, at, now, (size[0] + size[2]) / 4, min(0.25+speed/4, 0.7)})
		}
	}
}

func (w *waters) add(f *gfx.Frame, id game.EntityID, water gfx.Water, now float64) {
	const film, pace = 0.005, 1.1 // metres under which it is dry; metres a second
	first := len(w.shown)
	for _, r := range w.rings {
		if age := float32(now - r.born); r.basin == id && age > 0 && age < ringLife {
			left := 1 - age/ringLife
			w.shown = append(w.shown, gfx.Ring{X: r.at[0], Z: r.at[2], Radius: r.radius + pace*age, Strength: r.strength * left * left})
		}
	}
	if water.Rings = w.shown[first:]; water.Open || water.Size[1] > film {
		f.Waters = append(f.Waters, water)
	}
}
