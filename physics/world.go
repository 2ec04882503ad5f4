package physics

import (
	"cmp"
	"math"

	"tumbler/physics/cbullet"
)

// Gravity is the default pull, in metres a second squared.
const Gravity = 9.81

// PreciseBodies is the largest world, in dynamic bodies, that is solved at full accuracy.
const PreciseBodies = 500

// WorldDef describes a world.
type WorldDef struct {
	Gravity *Vec3   // nil: Gravity, downwards
	Tick    float32 // seconds that a step simulates; zero: 1/60
	// Bodies is how many dynamic bodies to expect. Up to PreciseBodies a tick has 4 substeps of
	// at most 50 iterations, and beyond it 1 of at most 10. The choice is made once, so a body
	// added later never changes how the others behave.
	Bodies               int
	Substeps, Iterations int // zero: as Bodies says
}

// World holds bodies and steps them. Close it to free its memory.
type World struct {
	shim       *cbullet.World
	gravity    Vec3
	tick       float32
	substeps   int
	report     Report
	characters []*Character
}

// NewWorld makes an empty world.
func NewWorld(def WorldDef) (*World, error) {
	w := &World{gravity: Vec3{0, -Gravity, 0}, tick: cmp.Or(def.Tick, 1.0/60)}
	if def.Gravity != nil {
		w.gravity = *def.Gravity
	}
	substeps, iterations, tolerance := 4, 50, float32(1e-5)
	if def.Bodies > PreciseBodies {
		substeps, iterations, tolerance = 1, 10, 1e-3
	}
	count := func(n int) int32 { return int32(max(min(n, math.MaxInt32), math.MinInt32)) }
	w.substeps = cmp.Or(def.Substeps, substeps)
	var err error
	w.shim, err = cbullet.NewWorld(cbullet.WorldDef{
		Gravity:    w.gravity,
		Tick:       w.tick,
		Substeps:   count(w.substeps),
		Iterations: count(cmp.Or(def.Iterations, iterations)),
		Tolerance:  tolerance,
	})
	if err != nil {
		return nil, err
	}
	return w, nil
}

// Close frees the world and all that is in it. Later calls fail with [ErrStale].
func (w *World) Close() { w.shim.Destroy() }

// Gravity is the world's pull.
func (w *World) Gravity() Vec3 { return w.gravity }

// Substeps is how many a tick has.
func (w *World) Substeps() int { return w.substeps }

// Step simulates one tick. The report's arrays are reused by the next step.
// A character that was not moved since the last step stands still.
func (w *World) Step() (Report, error) {
	for _, c := range w.characters {
		if !c.moved {
			if err := c.Move(Intent{Crouch: c.state.Crouched}); err != nil {
				return Report{}, err
			}
		}
	}
	if err := w.shim.Step(&w.report); err != nil {
		return Report{}, err
	}
	for _, c := range w.characters {
		if err := c.follow(); err != nil {
			return Report{}, err
		}
	}
	return w.report, nil
}

// Energy is the kinetic and potential energy of the dynamic bodies and their springs, in joules.
// Height counts from the origin.
func (w *World) Energy() (float64, error) { return w.shim.Energy() }

// Lines draws every shape, contact and joint, into reuse if it has the room.
func (w *World) Lines(reuse []Line) ([]Line, error) { return w.shim.Lines(reuse) }

// Calls counts the world's cgo calls so far.
func (w *World) Calls() int { return w.shim.Calls() }
