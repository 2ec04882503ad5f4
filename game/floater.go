package game

import (
	"math"

	"tumbler/game/hydro"
	"tumbler/physics"
)

// floater is what air and water need to know of a body.
type floater struct {
	id      EntityID
	bulks   []bulk
	patches []patch
	reach   float32 // from its origin
}

// bulk is one convex piece.
type bulk struct {
	hydro.Bulk
	pose physics.Pose
}

// patch is a piece, or a quarter of a large one, which feels the flow at its middle.
type patch struct {
	pose       physics.Pose
	size, drag Vec3 // the drag is its area across each of its own axes, times a coefficient
}

// addFloaters comes when every body is known.
func (p *plan) addFloaters() {
	for id := range EntityID(len(p.things)) {
		t := &p.things[id]
		if t.body.Mass == 0 || t.body.Layer == rubbleLayer {
			continue
		}
		f, pieces := floater{id: id, reach: t.solid.size.Len() / 2}, t.solid.pieces
		if t.solid.def != nil {
			pieces = []piece{{solid: t.solid, pose: origin}}
		}
		for _, part := range pieces {
			f.patches = append(f.patches, patchesOf(part)...)
			if countOf[*Basin](p) > 0 {
				f.bulks = append(f.bulks, bulk{hydro.Of(part.def), part.pose})
			}
		}
		p.floaters = append(p.floaters, f)
		if e := &p.start.Entities[id]; !e.Gone {
			if b := p.basinAt(&p.start, e.Position); b != nil { // its depth was given with this in it
				volume, _ := f.below(e.Pose, b.level())
				b.Water, b.Sunk = max(b.Water-float64(volume), 0), b.Sunk+volume
			}
		}
	}
}

func patchesOf(part piece) []patch {
	const round, rolled, blunt, large = 0.47 * math.Pi / 4, 0.75, 1.05, 0.7 // of the box round it; metres
	size, coefficient := part.size, float32(blunt)
	switch shape := part.def.(type) {
	case physics.Sphere:
		coefficient = round
	case physics.Cylinder, physics.Capsule:
		coefficient = rolled
	case physics.Hull:
		size = extentOf(shape.Points)
	}
	x, y, z := size.Elem()
	whole := patch{part.pose, size, Vec3{y * z, x * z, x * y}.Mul(coefficient)}
	if max(x, y, z) < large || coefficient == round {
		return []patch{whole}
	}
	thinnest := 0
	for axis := range size {
		if size[axis] < size[thinnest] {
			thinnest = axis
		}
	}
	quarters := make([]patch, 4)
	for i := range quarters {
		var middle Vec3
		quarters[i] = patch{size: size, drag: whole.drag.Mul(0.25)}
		for k, axis := range [...]int{(thinnest + 1) % 3, (thinnest + 2) % 3} {
			middle[axis], quarters[i].size[axis] = size[axis]*(float32(i>>k&1)-0.5)/2, size[axis]/2
		}
		quarters[i].pose = offset(part.pose, middle)
	}
	return quarters
}

func (f *floater) below(pose physics.Pose, level float32) (volume float32, centre Vec3) {
	for i := range f.bulks {
		part, at := f.bulks[i].Below(physics.Within(pose, f.bulks[i].pose), level)
		volume, centre = volume+part, centre.Add(at.Sub(pose.Position).Mul(part))
	}
	return volume, pose.Position.Add(centre.Mul(1 / max(volume, 1e-9)))
}
