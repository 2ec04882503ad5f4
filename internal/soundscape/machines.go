package soundscape

import (
	"math"

	"tumbler/game"
	"tumbler/internal/audio"
)

// working is how a model sounds. Any of its sounds may be left out.
type working struct {
	running, stopping  string
	pace               float32 // metres a second at which it runs as recorded
	lighting, darkened string
	turning            string
}

var workings = map[string]working{
	"portcullis": {running: "chain", stopping: "clank", pace: 3},
	"pin":        {running: "grind", stopping: "latch", pace: 0.7},
	"pad":        {lighting: "switch-on", darkened: "switch-off"},
	"cog":        {turning: "clockwork"},
}

// A machine carries across its room, since it tells of what the player did elsewhere.
const machineNear = 7 // metres

type machine struct {
	trail
	working
	fastest float64 // of its pace, of late, since the last moment of a run is cut short
	glow    float32
	lit     bool
}

func (s *Soundscape) hearMachines() {
	for i := range s.world.machines {
		m := &s.world.machines[i]
		m.follow(s.world.state)
		e := &s.world.state.Entities[m.id]
		if e.Gone {
			continue
		}
		tone := audio.Tone{Gain: 1, Place: audio.Place{At: m.at, Near: machineNear}}
		if glow := e.Look.Glow; glow != m.glow && glow > m.glow != m.lit {
			name := m.darkened
			if m.lit = !m.lit; m.lit {
				name = m.lighting
			}
			s.playExactly(s.bank.builtIn[name], tone, 0)
			s.caption(captions[name], tone.Place)
		}
		m.glow = e.Look.Glow
		if e.Look.Turning != 0 {
			s.hum(int(m.id), s.bank.builtIn[m.turning], from(m.at, 1))
		}
		if m.running != "" {
			s.run(m, tone)
		}
	}
}

func (s *Soundscape) run(m *machine, tone audio.Tone) {
	const creeping = 0.03 // of its pace
	pace, was := float64(m.velocity.Len()/m.pace), float64(m.was.Len()/m.pace)
	if pace > creeping {
		m.fastest = max(pace, 0.95*m.fastest)
		tone.Gain, tone.Pitch = min(math.Sqrt(pace), 1), min(0.7+0.3*pace, 1.5)
		s.hum(int(m.id), s.bank.builtIn[m.running], tone)
		s.caption(captions[m.running], tone.Place)
	} else if was > creeping {
		tone.Gain = min(0.6*m.fastest, 1)
		s.play(m.stopping, tone, 0)
	}
}

type hinge struct {
	game.Hinge
	angle float32
}

// hearHinges creaks as a hinge turns slowly. One that spins has no time to stick, so fades again.
func (s *Soundscape) hearHinges() {
	const stillest, creakiest = 0.03, 0.7 // radians a second
	for i := range s.world.hinges {
		h := &s.world.hinges[i]
		joint := &s.world.state.Joints[h.Joint]
		speed := math.Abs(float64(joint.Position-h.angle)) * game.TicksPerSecond
		if h.angle = joint.Position; speed > stillest && !joint.Broken {
			pace := (speed - stillest) / creakiest
			tone := from(s.world.state.Entities[h.Body].Apply(h.Pin), 2*pace/(1+pace*pace))
			tone.Pitch = min(0.7+0.3*pace, 1.6)
			s.hum(h.Joint, s.bank.builtIn["creak"], tone)
		}
	}
}
