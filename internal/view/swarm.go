package view

import (
	"image/color"

	"tumbler/game"
	"tumbler/game/swarm"
	"tumbler/gfx"
	"tumbler/gfx/particle"
	"tumbler/gfx/sight"
)

// breeds differ in shape as well as paint. A size is a wingspan, a girth and a length, in radii.
var breeds = [...]struct {
	name string
	size vec3
}{swarm.Mite: {"mite", vec3{3.6, 1.5, 2.4}}, swarm.Wasp: {"wasp", vec3{5.2, 1.1, 4.2}}, swarm.Beetle: {"beetle", vec3{2.8, 2.1, 2.6}}}

// flocks are the state's swarmers, by breed. They are parted only when a tick comes to be drawn.
type flocks struct {
	fliers [len(breeds)][]sight.Flier
	ticks  int // of the reel, when they were
}

func (k *flocks) part(swarmers []swarm.Swarmer) {
	for breed := range k.fliers {
		k.fliers[breed] = k.fliers[breed][:0]
	}
	for i := range swarmers {
		s := &swarmers[i]
		k.fliers[s.Breed] = append(k.fliers[s.Breed], sight.Flier{Position: s.Position, Velocity: s.Velocity})
	}
}

func (s *Scene) addSwarm(f *gfx.Frame, share float32) {
	if s.Level().Swarm == nil {
		return
	}
	if s.flocks.ticks != s.reel.ticks {
		s.flocks.ticks = s.reel.ticks
		s.flocks.part(s.state.Swarmers)
	}
	for i, breed := range breeds {
		look := game.Appearance{Model: "swarmer", Size: breed.size.Mul(swarm.Breed(i).Traits().Radius), Text: breed.name}
		f.Flocks = append(f.Flocks, gfx.Flock{
			Mesh: s.models.prop(look), Fliers: s.flocks.fliers[i], SecondsAgo: (1 - share) * s.reel.step * game.TickSeconds,
		})
	}
}

// A shot is the colour of the core, and greener and larger once a ricochet has made it hit harder.
var shotColour, ricochetColour = color.NRGBA{0x48, 0xd8, 0xff, 0xff}, color.NRGBA{0x38, 0xff, 0x58, 0xff}

// addShots draws each as a streak behind it. They are part of the game, so no taste hides them.
func (s *Scene) addShots(f *gfx.Frame, share float32) {
	const radius, trail, brightness = 0.11, 1.8, 9 // metres; ticks
	// Near the eye a shot is smaller, so that it hides nothing, and higher, so that it comes out of the gun.
	const grown, raised, barrel = 10, 0.11, 0.7 // metres; metres; ticks
	for i := range s.state.Shots {
		shot := &s.state.Shots[i]
		flown, ticks := shot.Position.Sub(shot.From), float32(shot.Age)-1+share-barrel
		streak := flown.Mul(min(trail, ticks) / 2)
		sprite := particle.Sprite{Position: shot.From.Add(flown.Mul(share)).Sub(streak), Streak: streak, Emission: brightness, Colour: shotColour}
		far := min(sprite.Position.Sub(f.Camera.Eye).Len()/grown, 1)
		if sprite.Radius, sprite.Position[1] = radius*far, sprite.Position[1]+raised*(1-far); shot.Ricochets > 0 {
			sprite.Radius, sprite.Colour, sprite.Emission = 1.4*sprite.Radius, ricochetColour, brightness/3 // or it would burn white
		}
		if ticks > 0 {
			f.Sprites[particle.Gleam] = append(f.Sprites[particle.Gleam], sprite)
		}
	}
}
