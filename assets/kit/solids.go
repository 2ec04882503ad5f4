package kit

import (
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// This file is solid shapes that many models share.

// spanning puts the pen midway between two points, with its Y along them.
func spanning(p pen, from, to vec3) (middle pen, length float32) {
	run := to.Sub(from)
	if middle = p.At(from.Add(run.Mul(0.5)).Elem()); run.Len() > 0 {
		middle = middle.Turned(mgl32.QuatBetweenVectors(vec3{0, 1, 0}, run))
	}
	return middle, run.Len()
}

// spar is a square timber whose ends are hidden in others.
func spar(p pen, from, to vec3, thickness float32) {
	middle, length := spanning(p, from, to)
	middle.Coarsely().Box(thickness, length, thickness)
}

// rod is round and thin, from one point to another.
func rod(p pen, radius float32, from, to vec3) {
	if along := to.Sub(from); along.Len() > 1e-4 {
		p.At(from.Add(along.Mul(0.5)).Elem()).Turned(mgl32.QuatBetweenVectors(vec3{0, 1, 0}, along.Normalize())).Rod(radius, along.Len())
	}
}

// cordage is a thin rope through some points.
func cordage(p pen, radius float32, points ...vec3) { strand(p, 4, radius, points) }

// wirework is the cheapest of rods, through some points.
func wirework(p pen, radius float32, points ...vec3) { strand(p, 3, radius, points) }

// strand runs each length on a little, over the gap on the outside of a bend.
func strand(p pen, sides int, radius float32, points []vec3) {
	for i, to := range points[1:] {
		middle, length := spanning(p, points[i], to)
		middle.Lathe(sides, vec2{radius, -length/2 - radius/3}, vec2{radius, length/2 + radius/3})
	}
}

// bent is a wire that follows a line in the XY plane.
func bent(p pen, radius float32, line []vec2) {
	points := make([]vec3, len(line))
	for i, at := range line {
		points[i] = at.Vec3(0)
	}
	cordage(p, radius, points...)
}

// tapering joins rectangles about Y, each given as a width, a height and a depth, from the top down.
func tapering(p pen, rings ...vec3) {
	corner := func(ring vec3, i int) vec3 {
		return vec3{ring[0] * (float32((i+1)/2%2) - 0.5), ring[1], ring[2] * (0.5 - float32(i/2%2))}
	}
	for k, low := range rings[1:] {
		for i := range 4 {
			p.Triangle(corner(rings[k], i), corner(low, i), corner(low, i+1))
			p.Triangle(corner(rings[k], i), corner(low, i+1), corner(rings[k], i+1))
		}
	}
}

// gores turns a profile about Y in flat strips, each with a finish of its own.
func gores(p pen, count int, finish func(strip int) mesh.Finish, profile ...vec2) {
	for i := range count {
		strip, next := p.Yaw(360*float32(i)/float32(count)).With(finish(i)), mesh.Round(360/float32(count))
		turned := func(at vec2) vec3 { return vec3{at[0] * next[0], at[1], -at[0] * next[1]} }
		for k, high := range profile[1:] {
			strip.Triangle(profile[k].Vec3(0), turned(profile[k]), turned(high))
			strip.Triangle(profile[k].Vec3(0), turned(high), high.Vec3(0))
		}
	}
}

// lump is a faceted, roughly round stone or clump of leaves.
func (j job) lump(p pen, radii vec3, facets int) {
	points := make([]vec3, facets)
	for i := range points {
		const goldenAngle = 137.508
		up := mesh.Round(180 * (float32(i) + 0.5) / float32(facets))
		round, scale := mesh.Round(goldenAngle*float32(i)), j.vary(0.1)
		points[i] = vec3{round[0] * up[1] * radii[0], up[0] * radii[1], round[1] * up[1] * radii[2]}.Mul(scale)
	}
	p.Hull(points)
}
