package view

import "math"

// Drift is a view that passes along a row of things, from the entity with the id "first" to that with the id "last".
type Drift struct {
	scene       *Scene
	first, last vec3
}

// NewDrift finds those.
func NewDrift(s *Scene) (*Drift, error) {
	first, err := s.game.Find("first")
	if err != nil {
		return nil, err
	}
	last, err := s.game.Find("last")
	if err != nil {
		return nil, err
	}
	return &Drift{s, s.state.Entities[first].Position, s.state.Entities[last].Position}, nil
}

// Show puts what is a share of the way along so far right of the middle, in half heights of the picture.
func (d *Drift) Show(share, right float32) {
	const halfHeight, pitch, legs = 19, -4, 5 // metres; degrees; between six things, at each of which it slows
	share -= 0.7 * float32(math.Sin(2*math.Pi*legs*float64(share))) / (2 * math.Pi * legs)
	d.scene.regard(between(d.first, d.last, share), halfHeight, right, 9*math.Sin(d.scene.seconds(1)/9), pitch)
}
