package mesh

import (
	"math"
	"slices"
)

const (
	paceSamples = 48    // of a clip
	soleDepth   = 0.005 // of a model's height: this near the ground, a vertex stands on it
)

// Skinned appends where bones put each vertex, as the GPU works it out.
func (m *Mesh) Skinned(points []Vec3, bones []Affine) []Vec3 {
	for i := range m.Vertices {
		point := m.Vertices[i].Position
		if m.Influences != nil {
			var sum Vec3
			for k, weight := range m.Influences[i].Weights {
				if weight > 0 {
					sum = sum.Add(bones[m.Influences[i].Bones[k]].Apply(point).Mul(weight))
				}
			}
			point = sum
		}
		points = append(points, point)
	}
	return points
}

// Points appends where every vertex of the actor's model is now.
func (a *Actor) Points(points []Vec3) []Vec3 {
	for _, m := range a.model.Meshes {
		points = m.Skinned(points, a.Bones())
	}
	return points
}

// Pace is the metres a second at which a clip that walks on the spot would cover ground: played at
// the ground speed over its pace, its feet stay put. It is the median speed of whatever touches
// the ground, so it needs no names of bones, and zero for a clip that stands. It skins the whole
// model many times, so keep the answer.
func (m *Model) Pace(clip *Clip) float32 {
	if clip == nil || clip.Seconds <= 0 {
		return 0
	}
	actor := NewActor(m)
	actor.Play(clip, Once, 1, 0)
	step := clip.Seconds / paceSamples

	// The ground is what the model reaches down to for a quarter of the time, so neither a leap nor
	// a toe that dips through it moves it.
	var before, now []Vec3
	var lowest []float32
	top := float32(math.Inf(-1))
	for i := range paceSamples {
		actor.Seek(float32(i) * step)
		bottom := float32(math.Inf(1))
		now = actor.Points(now[:0])
		for _, point := range now {
			bottom, top = min(bottom, point.Y()), max(top, point.Y())
		}
		lowest = append(lowest, bottom)
	}
	ground := quantile(lowest, 0.25)
	sole := ground + (top-ground)*soleDepth

	var speeds []float32
	for i := range paceSamples + 1 {
		actor.Seek(float32(i) * step)
		before, now = now, actor.Points(before[:0])
		for k := range now {
			if i > 0 && max(before[k].Y(), now[k].Y()) <= sole {
				speeds = append(speeds, Vec2{now[k].X() - before[k].X(), now[k].Z() - before[k].Z()}.Len()/step)
			}
		}
	}
	if len(speeds) == 0 {
		return 0
	}
	return quantile(speeds, 0.5)
}

func quantile(values []float32, share float32) float32 {
	slices.Sort(values)
	return values[int(share*float32(len(values)))]
}
