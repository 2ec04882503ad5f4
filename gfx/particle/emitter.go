package particle

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"tumbler/wind"
)

// Kind is how some particles look and move.
type Kind struct {
	Form     Form
	Life     float32        // seconds at most; each lives from 60% of that
	Radii    [2]float32     // at birth and at death
	Colours  [2]color.NRGBA // likewise
	Motley   []color.NRGBA  // if there are any, each particle has one of these instead
	Emission float32
	Streak   float32 // seconds of its path that a sprite is drawn out over
	Spin     float32 // radians a second at most
	Wander   float32 // metres by which it is shown looping about its path, as its angle turns
	Blinks   bool    // with its angle too

	Velocity vec3    // at birth
	Scatter  float32 // metres a second at most, added to that in any direction
	Weight   float32 // its share of gravity; what rises has less than none
	Drag     float32 // how quickly it takes up the air's speed, each second
	Wind     float32 // its share of the wind
	Bounce   float32 // its share of speed that the ground gives back; zero passes through
}

// Air is what all particles move through.
type Air struct {
	Gravity vec3
	Wind    wind.Field
	Ground  *Ground // may be nil
}

// Emitter makes particles of one kind anywhere in a box, and keeps them until they die.
type Emitter struct {
	Kind
	Position, Size vec3
	Rate           float32 // a second

	dice  rand.PCG
	owed  float32
	moves uint32
	live  []particle
}

type particle struct {
	x, y, z, vx, vy, vz float32
	age, ageing         float32 // from 0 to 1, and how much a second
	angle, spin         float32
	gust                float32 // the share of the mean wind that it last felt
	luck                uint32
	cradle              vec3
}

// NewEmitter makes one whose particles are the same for the same seed.
func NewEmitter(kind Kind, seed uint64) *Emitter {
	return &Emitter{Kind: kind, dice: *rand.NewPCG(seed, seed)}
}

// Count is how many are alive.
func (e *Emitter) Count() int { return len(e.live) }

// Clear ends them all.
func (e *Emitter) Clear() { e.live = e.live[:0] }

// roll is from -1 to 1.
func (e *Emitter) roll() float32 { return float32(int32(e.dice.Uint64())) / (1 << 31) }

// Burst makes some at once.
func (e *Emitter) Burst(count int) {
	for range count {
		aside := vec3{1, 1, 1}
		for aside.LenSqr() > 1 {
			aside = vec3{e.roll(), e.roll(), e.roll()}
		}
		velocity := e.Velocity.Add(aside.Mul(e.Scatter))
		at := e.Position.Add(vec3{e.Size[0] * e.roll() / 2, e.Size[1] * e.roll() / 2, e.Size[2] * e.roll() / 2})
		e.live = append(e.live, particle{
			x: at[0], y: at[1], z: at[2], cradle: at,
			vx: velocity[0], vy: velocity[1], vz: velocity[2],
			ageing: 1 / (e.Life * (0.8 + 0.2*e.roll())), angle: 50 * e.roll(), spin: e.Spin * e.roll(), luck: uint32(e.dice.Uint64()),
		})
	}
}

// Settle runs for a lifetime, so that the emitter looks as if it had always been on.
func (e *Emitter) Settle(air *Air) {
	const steps = 40
	if e.Rate == 0 {
		return
	}
	e.live = slices.Grow(e.live, int(e.Rate*e.Life)) // all that it will need
	for range steps {
		e.Advance(e.Life/steps, air)
	}
}

// Advance moves on by some seconds.
func (e *Emitter) Advance(seconds float32, air *Air) {
	e.Burst(e.due(seconds))
	e.live = e.move(e.live, seconds, air)
}

// due is how many are born in some seconds.
func (e *Emitter) due(seconds float32) int {
	e.owed += e.Rate * seconds
	born := int(e.owed)
	e.owed -= float32(born)
	return born
}

// move returns those that still live.
func (e *Emitter) move(live []particle, seconds float32, air *Air) []particle {
	// The exact answer to a steady pull against drag, so that long steps end at the right speed.
	kept, pulling := float32(1), seconds
	if e.Drag > 0 {
		lost := -math.Expm1(-float64(e.Drag * seconds))
		kept, pulling = float32(1-lost), float32(lost)/e.Drag
	}
	gx, gy, gz := air.Gravity.Mul(e.Weight * pulling).Elem()
	wx, wy, wz := air.Wind.Mean.Mul(e.Wind * (1 - kept)).Elem()
	gusts := air.Wind.Gusts()
	e.moves++
	bounces, half := e.Bounce > 0 && air.Ground != nil, seconds/2
	for i := 0; i < len(live); {
		p := &live[i]
		if p.age += p.ageing * seconds; p.age >= 1 {
			*p, live = live[len(live)-1], live[:len(live)-1]
			continue
		}
		const feelsEvery = 16 // moves, in which a gust's front passes by under half of its width
		if p.gust == 0 || (e.moves+uint32(i))%feelsEvery == 0 {
			p.gust = gusts.Share(p.x, p.z)
		}
		vx, vy, vz := p.vx*kept+gx+wx*p.gust, p.vy*kept+gy+wy*p.gust, p.vz*kept+gz+wz*p.gust
		dx, dy, dz := (p.vx+vx)*half, (p.vy+vy)*half, (p.vz+vz)*half
		p.vx, p.vy, p.vz, p.angle = vx, vy, vz, p.angle+p.spin*seconds
		if !bounces || !air.Ground.bounce(p, dx, dy, dz, e.Bounce, e.radius(p.age)) {
			p.x, p.y, p.z = p.x+dx, p.y+dy, p.z+dz
		}
		i++
	}
	return live
}

func (e *Emitter) radius(age float32) float32 { return e.Radii[0] + (e.Radii[1]-e.Radii[0])*age }

// Show adds the particles to a frame's sprites, as they were a moment before the last Advance.
func (e *Emitter) Show(sprites *Sprites, secondsAgo float32) {
	// Sprites fade in and out, and cubes shrink away, over these shares of a life.
	const arriving, leaving = 0.1, 0.3
	var ramp [64]color.NRGBA
	for i := range ramp {
		age := (float32(i) + 0.5) / float32(len(ramp))
		from, to := e.Colours[0], e.Colours[1]
		mix := func(a, b uint8) float32 { return float32(a) + (float32(b)-float32(a))*age }
		ramp[i] = color.NRGBA{
			uint8(mix(from.R, to.R)), uint8(mix(from.G, to.G)), uint8(mix(from.B, to.B)),
			uint8(mix(from.A, to.A) * min(age/arriving, (1-age)/leaving, 1)),
		}
	}
	first := len(sprites[e.Form])
	sprites[e.Form] = slices.Grow(sprites[e.Form], max(cap(e.live), len(e.live)))[:first+len(e.live)]
	shown, streak := sprites[e.Form][first:], e.Streak/2
	for i := range e.live {
		p, s := &e.live[i], &shown[i]
		s.Position[0], s.Position[1], s.Position[2] = p.x-p.vx*secondsAgo, p.y-p.vy*secondsAgo, p.z-p.vz*secondsAgo
		s.Streak[0], s.Streak[1], s.Streak[2] = p.vx*streak, p.vy*streak, p.vz*streak
		s.Radius, s.Angle, s.Emission = e.radius(p.age), p.angle-p.spin*secondsAgo, e.Emission
		s.Colour = ramp[int(p.age*float32(len(ramp)))%len(ramp)]
		if len(e.Motley) > 0 {
			s.Colour = e.Motley[int(p.luck)%len(e.Motley)]
		}
		if e.Form == Cube || e.Form == Leaf {
			s.Radius *= min((1-p.age)/leaving, 1)
		}
		if e.Wander > 0 {
			e.wander(s)
		}
	}
}

func (e *Emitter) wander(s *Sprite) {
	wave := func(rate float32) float32 { return float32(math.Sin(float64(s.Angle * rate))) }
	if s.Position = s.Position.Add(vec3{wave(0.61), 0.5 * wave(0.83), wave(0.47)}.Mul(e.Wander)); e.Blinks {
		s.Colour.A = uint8(float32(s.Colour.A) * min(max(0.55+1.1*wave(1.7), 0.06), 1))
	}
}
