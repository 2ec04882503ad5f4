package view

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/gfx"
	"tumbler/gfx/particle"
)

const (
	lanes        = 24 // of a jet, along which things are carried
	lanesPerTick = 12 // of all jets, that are sounded anew
	soundings    = 8  // of the air along a lane
)

// jets shows where fans blow, by streaks and petals that stop where there is shelter.
type jets struct {
	shown, spare []jet
	next         int // lane to sound, counting through them all
}

type jet struct {
	game.Jet
	open    [lanes]float32 // metres of each that the air gets along
	carried float64        // metres that its streaks have gone
}

// pace is far less than the air's, which the eye could not follow.
func (j *jet) pace() float32 {
	return 1.5*float32(math.Sqrt(float64(j.Strength(0)))) + 0.05*j.Strength(0)
}

// mouth is where a lane starts. They lie as a sunflower's seeds do, within the jet's fringe.
func (j *jet) mouth(lane int) vec3 {
	on := mesh.Round(137.508 * float32(lane)).Mul(0.85 * j.Radius * float32(math.Sqrt((float64(lane)+0.5)/lanes)))
	return j.From.Add(mgl32.QuatBetweenVectors(vec3{0, 0, 1}, j.Along).Rotate(on.Vec3(0)))
}

// sound finds how far a lane is open by halving, since shelter never ends once it has begun.
func (j *jet) sound(g *game.Game, lane int) {
	const felt = 0.3 // of the speed in its middle
	mouth, open, shut := j.mouth(lane), float32(0), j.Reach
	for range soundings {
		along := (open + shut) / 2
		if g.AirAt(mouth.Add(j.Along.Mul(along)), game.Nothing).Dot(j.Along) > felt*j.Strength(along) {
			open = along
		} else {
			shut = along
		}
	}
	j.open[lane] = open
}

// tick leaves the jets where they are in a rewind, which has no physics to ask.
func (js *jets) tick(s *Scene, cut bool) {
	if s.live() && !s.reel.on {
		js.follow(s.game, cut)
	}
	for i := range js.shown {
		js.shown[i].carried += float64(js.shown[i].pace() * s.reel.step * game.TickSeconds)
	}
}

func (js *jets) follow(g *game.Game, cut bool) {
	js.shown, js.spare = js.spare[:0], js.shown
	for _, blown := range g.Jets() {
		now := jet{Jet: blown}
		for _, was := range js.spare {
			if !cut && was.Source == blown.Source && was.Along.Dot(blown.Along) > 0.9 {
				now.open, now.carried = was.open, was.carried
			}
		}
		js.shown = append(js.shown, now)
	}
	for range min(lanesPerTick, lanes*len(js.shown)) {
		js.next = (js.next + 1) % (lanes * len(js.shown))
		js.shown[js.next/lanes].sound(g, js.next%lanes)
	}
}

// add draws pale streaks, which show against the sky and in shade, and petals, which show against whitewash.
func (js *jets) add(f *gfx.Frame, secondsAgo float32) {
	const spacing, mostInALane, brisk = 3, 8, 10 // metres; count; metres a second
	petals := [...]color.NRGBA{{0xe0, 0x3c, 0x8c, 0xff}, {0xf5, 0xa6, 0x1e, 0xff}}
	for i := range js.shown {
		j := &js.shown[i]
		count, pace := min(int(j.Reach/spacing)+1, mostInALane), j.pace()
		turns := (j.carried - float64(pace*secondsAgo)) / float64(j.Reach)
		for lane, open := range j.open {
			mouth := j.mouth(lane)
			for k := lane * count; k < (lane+1)*count; k++ {
				age, luck := recurring(k, turns+1)
				along := age * j.Reach
				if along >= open {
					continue
				}
				at, plain := mouth.Add(j.Along.Mul(along)), min(j.Strength(along)/brisk, 1)
				if size := 0.8 + j.Radius/6; k%3 == 0 {
					f.Sprites[particle.Leaf] = append(f.Sprites[particle.Leaf], particle.Sprite{
						Position: at, Radius: 0.075 * size * min(2*plain, 1), Angle: 2*along + 9*luck, Colour: petals[k/3%len(petals)],
					})
				} else {
					f.Sprites[particle.Puff] = append(f.Sprites[particle.Puff], particle.Sprite{
						Position: at, Radius: 0.028 * size, Streak: j.Along.Mul(min(pace*(0.08+0.05*luck), along, open-along)),
						Emission: 2.5, Colour: faded(foam, 0.85*plain),
					})
				}
			}
		}
	}
}

func faded(c color.NRGBA, share float32) color.NRGBA {
	c.A = uint8(float32(c.A) * clamped(share))
	return c
}
