package kit

import "tumbler/assets/mesh"

// This file is flat shapes that many models share.

// facet is four corners, seen from the side on which they run anticlockwise.
func facet(p pen, a, b, c, d vec3) {
	p.Triangle(a, b, c)
	p.Triangle(a, c, d)
}

// sheet draws a triangle that is seen from both sides.
func sheet(p pen, a, b, c vec3) {
	p.Triangle(a, b, c)
	p.Triangle(a, c, b)
}

// disc is a flat round about the pen.
func disc(face pen, r float32, sides int) {
	face.Decal(mesh.Arc(vec2{}, vec2{r, r}, 0, 360, sides)[1:]...)
}

// ripple is a flat band about the pen, between two radii, which sweeps some degrees from +X.
func ripple(face pen, inner, outer, sweep float32, steps int) {
	near, far := mesh.Arc(vec2{}, vec2{inner, inner}, 0, sweep, steps), mesh.Arc(vec2{}, vec2{outer, outer}, 0, sweep, steps)
	for i := range steps {
		facet(face, near[i].Vec3(0), far[i].Vec3(0), far[i+1].Vec3(0), near[i+1].Vec3(0))
	}
}

// edging is a flat frame about the pen, within a size.
func edging(face pen, x, y, width float32) {
	for _, side := range bothWays() {
		face.At(0, side*(y-width)/2, 0).Grid(1, 1, x, width)
		face.At(side*(x-width)/2, 0, 0).Grid(1, 1, width, y-2*width)
	}
}

// roundHeaded is the outline of a door or a window, which stands on the origin.
func roundHeaded(x, y float32) []vec2 {
	return append(mesh.Arc(vec2{0, y - x/2}, vec2{x / 2, x / 2}, 0, 180, 6), vec2{-x / 2, 0}, vec2{x / 2, 0})
}

// lancet is the outline of a pointed opening that stands on its origin.
func lancet(x, y float32) []vec2 {
	shoulder := max(y-x*0.8, y/2)
	return []vec2{{x / 2, 0}, {x / 2, shoulder}, {x * 0.33, (shoulder + 1.4*y) / 2.4}, {0, y}, {-x * 0.33, (shoulder + 1.4*y) / 2.4}, {-x / 2, shoulder}, {-x / 2, 0}}
}
