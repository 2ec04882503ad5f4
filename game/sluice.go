package game

import (
	"tumbler/game/source"
)

// SluiceKeys is a [[sluice]] table.
//
// An opening between two basins. Water runs to the lower at 0.6 `area` √(2gh), where h is the fall from the higher
// surface to the lower one or to the sill. None is ever lost. It is only water that passes: the level builds the wall.
type SluiceKeys struct {
	// Its `at` is the middle of the sill, and it faces the second basin.
	StandKeys
	// The two basins.
	Between [2]string `toml:"between" need:"yes" is:"reference"`
	// Of the opening, in square metres.
	Area float32 `toml:"area" range:"0.001 1000" default:"0.8"`
	// With one, its paddle is up only while that is on. With none it is a weir.
	Signal source.Word `toml:"signal" is:"signal"`
	// Metres by which it pumps, from the first to the second.
	Pumps float32 `toml:"pumps" range:"0 1000"`
	// The depth of the second basin at which a float shuts it. Left out, it has no float.
	Fills float32 `toml:"fills" range:"0 1000"`
}

// Sluice lets water from one basin into another.
type Sluice struct {
	Paddle, Spout     EntityID // the spout glows with the flow, and faces its way
	From, To          int      // parts
	Signal            int
	Sill, Area, Pumps float32
	Fills             float32
	Open              float32 // up to 1
	Flow              float32 // cubic metres a second, from the first
}

func (k SluiceKeys) addTo(p *plan, at source.Place) {
	s := &Sluice{Signal: p.hears(k.Signal, at, "signal"), Sill: k.At[1], Area: k.Area, Pumps: k.Pumps, Fills: k.Fills}
	_, s.From = partNamed[*Basin](p, "basin", k.Between[0], at.Key("between"))
	_, s.To = partNamed[*Basin](p, "basin", k.Between[1], at.Key("between"))
	if s.From == s.To {
		p.failf(at.Key("between"), "it needs two different basins")
	}
	side := sqrt(k.Area)
	size := Vec3{side, side, 0.12}
	frame := p.add(thing{id: k.ID, at: at}, k.frame(), badge("sluice", size, s.Signal))
	s.Paddle = p.dressOn(frame, k.frame(), badge("paddle", size, s.Signal))
	s.Spout = p.dressOn(frame, k.frame(), Appearance{Model: "spout", Size: size})
	if s.Signal == noSignal {
		s.Open, p.start.Entities[s.Paddle].Look = 1, Appearance{}
	}
	p.addPart(frame, s)
}

func (s *Sluice) tick(g *Game) {
	const opening, contraction = 0.5, 0.6 // seconds; the share of the opening that the stream fills
	from, to := g.state.Parts[s.From].(*Basin), g.state.Parts[s.To].(*Basin)
	full := s.Fills > 0 && to.depth() >= s.Fills
	s.Open = approach(s.Open, float32(truth(g.allows(s.Signal) && !full)), TickSeconds/opening)
	way, fall := float32(1), max(from.level(), s.Sill)+s.Pumps-max(to.level(), s.Sill)
	if fall < 0 {
		from, to, way, fall = to, from, -1, -fall
	}
	volume := s.Open * contraction * s.Area * sqrt(2*g.Gravity().Len()*fall) * TickSeconds
	volume = max(min(volume, fall/(1/from.Area+1/to.Area), (from.level()-s.Sill)*from.Area), 0) // so that it never overshoots
	moved := min(float64(volume), from.Water)
	from.Water, to.Water, s.Flow = from.Water-moved, to.Water+moved, way*float32(moved)/TickSeconds

	paddle, spout := &g.state.Entities[s.Paddle], &g.state.Entities[s.Spout]
	paddle.Position[1], paddle.Look.Glow = s.Open*paddle.Look.Size[1], s.Open
	spout.Rotation, spout.Look.Glow = aboutY(90-90*way), min(float32(moved)/TickSeconds/(2*s.Area), 1)
}

func (s *Sluice) readings(*Game) readings {
	return readings{
		"flow": float64(s.Flow), // Cubic metres a second, from the first basin to the second.
	}
}
