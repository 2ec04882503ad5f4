package soundscape

import (
	"math"

	"tumbler/game"
	"tumbler/internal/audio"
)

// fluids are the entities that wind and water make heard.
type fluids struct {
	spouts, cloths []game.EntityID
}

func fluidsOf(state *game.State) (f fluids) {
	for id := range game.EntityID(len(state.Entities)) {
		switch state.Entities[id].Look.Model {
		case "spout":
			f.spouts = append(f.spouts, id)
		case "canvas", "kite", "screen":
			f.cloths = append(f.cloths, id)
		}
	}
	return f
}

func (s *Soundscape) hearFluids() {
	const trickle = 0.01 // of a sluice's full flow
	w := s.world
	for _, id := range w.fluids.spouts {
		if flow := float64(w.state.Entities[id].Look.Glow); flow > trickle {
			s.drone(int(id), "sluice", audio.Tone{Gain: math.Sqrt(flow), Pitch: 1.25 - 0.35*flow, Place: audio.Place{At: w.whereIs(id), Near: machineNear}})
		}
	}
	if s.submerged() {
		s.hum(0, s.bank.builtIn["depths"], audio.Tone{Gain: 1})
	}
	if !w.filmed() {
		s.hearAir()
	}
}

// hearAir has each fan follow its speed and gusts, and canvas the air that reaches it.
func (s *Soundscape) hearAir() {
	const recorded, stirring = 20, 3 // metres a second
	w := s.world
	for _, jet := range w.game.Jets() {
		if pace := float64(jet.Strength(0) / recorded); w.state.Entities[jet.Source].Look.Model == "fan" {
			s.drone(int(jet.Source), "fan", audio.Tone{Gain: min(pace, 1.3), Pitch: min(0.55+0.45*pace, 1.6), Place: audio.Place{At: jet.From, Near: near + 2*jet.Radius}})
		}
	}
	for _, id := range w.fluids.cloths {
		e := &w.state.Entities[id]
		if speed := w.game.AirAt(e.Position, id).Len(); speed > stirring && !e.Gone {
			tone := from(e.Position, min(float64(speed-stirring)/recorded*2, 1))
			tone.Pitch = min(0.7+float64(speed)/recorded/2, 1.5)
			s.drone(int(id), "canvas", tone)
		}
	}
}

func (s *Soundscape) submerged() bool {
	return s.world != nil && !s.world.filmed() && s.world.game.WaterDepth(s.listener.At) > 0
}

// splash is deeper for a larger thing, and fainter for one that is coming out.
func (s *Soundscape) splash(e *game.Event) {
	const usual, great, hardest = 0.3, 0.55, 6 // metres of radius; metres a second
	name, radius, force := "splash", float32(usual), min(max(e.Speed, -e.Speed/3)/hardest, 1)
	if e.Impulse > great && force > 0.4 {
		name, radius = "great-splash", 0.7
	}
	tone := audio.Tone{Gain: float64(force), Pitch: min(max(math.Sqrt(float64(radius/e.Impulse)), 0.7), 1.7), Place: audio.Place{At: e.Point, Near: machineNear}}
	s.play(name, tone, 0)
	s.caption(captions["splash"], tone.Place)
}

// swim takes strokes while a swimmer makes way.
func (s *Soundscape) swim(feet *walker) {
	const strokes = 1.0 / 0.7 // a second, as the hero takes them
	if feet.stride = min(feet.stride+strokes*game.TickSeconds, 1); feet.stride == 1 && feet.velocity.Len() > slowestWalk {
		feet.stride = 0
		s.play("stroke", from(feet.at, 1), 0)
	}
}

// footfall is the sound of a step on some ground, or in the water over it.
func (w *world) footfall(ground game.EntityID, at vec3) string {
	const puddle = 0.03 // metres
	if w.game.WaterDepth(at) > puddle {
		return "step-water"
	}
	return w.materialAt(ground, at).step
}
