package bench

import (
	"fmt"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/game"
	"tumbler/gfx/particle"
	"tumbler/gfx/sight"
	"tumbler/wind"
)

// Cloud is a scene of particles, all in view, of which a sixtieth or so die each tick.
type Cloud struct {
	Name  string
	form  particle.Form
	count int
}

// Clouds are one that needs no sorting, and one that does.
func Clouds() []Cloud {
	return []Cloud{{"particles", particle.Gleam, 100_000}, {"particles-sorted", particle.Puff, 20_000}}
}

// Run times all that the CPU does for them in a frame: moving, colouring, culling and sorting.
func (c Cloud) Run(ticks int) Result {
	const life, meanLife = 2, 1.6
	e := particle.NewEmitter(particle.Kind{
		Form: c.form, Life: life, Radii: [2]float32{0.1, 0.4}, Streak: 0.03, Spin: 1,
		Velocity: mgl32.Vec3{0, 5, 0}, Scatter: 4, Weight: 0.5, Drag: 0.5, Wind: 1,
	}, 1)
	e.Size, e.Rate = mgl32.Vec3{10, 1, 10}, 1.03*float32(c.count)/meanLife
	air, eye := &particle.Air{Gravity: mgl32.Vec3{0, -9.81, 0}, Wind: wind.Field{Mean: mgl32.Vec3{3, 0, 0}}}, mgl32.Vec3{0, 0, 40}
	frustum := sight.FrustumOf(mgl32.Perspective(1, 1, 1, 100).Mul4(mgl32.Translate3D(0, 0, -eye[2])))
	e.Settle(air)

	var sprites particle.Sprites
	var sieve particle.Sieve
	start := time.Now()
	for range ticks {
		e.Advance(game.TickSeconds, air)
		sprites[c.form] = sprites[c.form][:0]
		e.Show(&sprites, 0)
		sieve.Sift(&sprites, &frustum, eye)
	}
	result := Result{Scene: c.Name, TickMS: Milliseconds(time.Since(start)) / float64(ticks), Check: "ok"}
	if shown := len(sieve.Sprites[c.form]); shown < c.count {
		result.Check = fmt.Sprintf("only %d particles are shown", shown)
	}
	return result
}
