package soundscape

import (
	"math"

	"tumbler/game"
	"tumbler/internal/audio"
	"tumbler/physics"
)

// A machine carries across its room, since it tells of what the player did elsewhere.
const machineNear = 7 // metres

type machine struct {
	working
	id      game.EntityID
	pose    physics.Pose // in the frame of what it is mounted on
	fastest float64      // of late, since the last moment of a run is cut short
	ran     int          // ticks without a stop
	glow    float32
	lit     bool
}

func (m *machine) cut(state *game.State) {
	e := &state.Entities[m.id]
	*m = machine{working: m.working, id: m.id, pose: e.Pose, glow: e.Look.Glow, lit: e.Look.Glow > 0}
}

// follow gives its speed as a share of its pace. It goes by poses, which are all that a film has.
func (m *machine) follow(e *game.Entity) float64 {
	const wobble = 0.05 // metres a second, past which a wheel is off its axle
	speed := e.Position.Sub(m.pose.Position).Len() * game.TicksPerSecond
	if m.wheel && m.loose && speed > wobble {
		speed = 0
	} else if m.wheel { // the sine of half a small turn is half the turn, as the radius is half the size
		speed = e.Rotation.Mul(m.pose.Rotation.Conjugate()).V.Len() * e.Look.Size[0] * game.TicksPerSecond
	}
	m.pose = e.Pose
	return float64(speed / m.pace)
}

func (s *Soundscape) hearMachines() {
	for i := range s.world.machines {
		m := &s.world.machines[i]
		e := &s.world.state.Entities[m.id]
		if e.Gone || s.world.state.Time <= 1 { // how the first tick leaves it is how it starts
			m.cut(s.world.state)
			continue
		}
		tone := carrying(s.world.whereIs(m.id), machineNear)
		if glow := e.Look.Glow; glow != m.glow && glow > m.glow != m.lit {
			name := m.darkened
			if m.lit = !m.lit; m.lit {
				name = m.lighting
			}
			s.playExactly(s.bank.builtIn[name], tone, 0)
			s.caption(captions[name], tone.Place)
		}
		if m.glow = e.Look.Glow; m.lit && m.glowing != "" {
			s.drone(int(m.id), m.glowing, tone)
		}
		if e.Look.Turning != 0 {
			s.hum(int(m.id), s.bank.builtIn[m.turning], from(tone.At, 1))
		}
		if m.running != "" {
			s.run(m, e, tone)
		}
	}
}

func (s *Soundscape) run(m *machine, e *game.Entity, tone audio.Tone) {
	const creeping = 0.03                 // of its pace
	const jolt = game.TicksPerSecond / 12 // ticks: a shake, as when it is stepped on, ends with no knock
	source := int(m.id)
	if m.chorus {
		source = 0
	}
	if speed := m.follow(e); speed > creeping {
		m.fastest, m.ran = max(speed, 0.95*m.fastest), m.ran+1
		tone.Gain, tone.Pitch = min(math.Sqrt(speed), 1), min(0.7+0.3*speed, 1.5)
		s.drone(source, m.running, tone)
		return
	}
	if m.ran > jolt {
		tone.Gain = min(0.6*m.fastest, 1)
		s.play(m.stopping, tone, 0)
	}
	m.ran = 0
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
