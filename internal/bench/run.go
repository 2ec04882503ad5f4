package bench

import (
	"cmp"
	"time"

	"tumbler/physics"
)

// Ticks is how many are timed.
const Ticks = 600

// Result is one line of `tumbler bench`.
type Result struct {
	Scene    string  `json:"scene"`
	TickMS   float64 `json:"tick_ms,omitempty"`
	FrameMS  float64 `json:"frame_ms,omitempty"`
	LoadMS   float64 `json:"load_ms,omitempty"`
	Substeps int     `json:"substeps,omitempty"`
	JointGap float32 `json:"joint_gap,omitempty"` // the widest, in metres
	// Checksum sums the final heights. The same shim driven from C gives the same number.
	Checksum float64 `json:"checksum,omitempty"`
	Check    string  `json:"check"` // "ok", or what went wrong
	*SwarmFigures
	*LevelFigures
}

// stage is a scene's world, and its bodies' states as read back.
type stage struct {
	world  *physics.World
	states []physics.BodyState // by body index; the first is the ground
	watch  func(*stage)        // after each tick, off the clock
	gap    float32
	rays   []physics.Ray
	hits   []physics.Hit
	err    error
}

func (s *stage) note(err error) { s.err = cmp.Or(s.err, err) }

func (s *stage) shape(def physics.ShapeDef) physics.Shape {
	shape, err := s.world.CreateShape(def)
	s.note(err)
	return shape
}

func (s *stage) add(def physics.BodyDef) physics.Body {
	def.Material = &physics.Material{Friction: 0.25}
	body, err := s.world.CreateBody(def)
	s.note(err)
	s.states = append(s.states, physics.BodyState{Pose: physics.Pose{Position: def.Position}})
	return body
}

func step(s *stage) {
	report, err := s.world.Step()
	s.note(err)
	for i := range report.Moves {
		s.states[report.Moves[i].Body.Index()] = report.Moves[i].BodyState
	}
}

// Run times a scene over a number of ticks, with the settings that a level of its size gets.
func (scene Scene) Run(ticks int) (Result, error) {
	world, err := physics.NewWorld(physics.WorldDef{Bodies: scene.bodies})
	if err != nil {
		return Result{}, err
	}
	defer world.Close()
	s := &stage{world: world}
	scene.build(s)
	for range scene.warmUp {
		step(s)
	}
	tick := scene.tick
	if tick == nil {
		tick = step
	}
	var spent time.Duration
	for i := 0; i < ticks && s.err == nil; i++ {
		start := time.Now()
		tick(s)
		if spent += time.Since(start); s.watch != nil {
			s.watch(s)
		}
	}

	result := Result{Scene: scene.Name, TickMS: Milliseconds(spent) / float64(ticks), Substeps: world.Substeps(), JointGap: s.gap, Check: "ok"}
	for _, state := range s.states[1:] {
		result.Checksum += float64(state.Position[1])
	}
	if err := scene.check(s); err != nil {
		result.Check = err.Error()
	}
	return result, s.err
}

// Milliseconds keeps the fraction that time.Duration's own method drops.
func Milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
