package mesh

import "math"

// Lathe turns a profile of radii and heights, given from the bottom up, about Y.
// Corners sharper than about 50 degrees stay creased.
func (p Pen) Lathe(sides int, profile ...Vec2) {
	if p.coarse {
		sides, profile = coarsened(sides, profile)
	}
	outward := func(i int) Vec2 {
		along := profile[i+1].Sub(profile[i])
		return Vec2{along[1], -along[0]}.Mul(1 / max(along.Len(), 1e-9))
	}
	ring := func(point, segment, neighbour int) uint32 {
		normal, at := outward(segment), profile[point]
		if neighbour >= 0 && neighbour < len(profile)-1 && outward(neighbour).Dot(normal) > 0.65 {
			normal = normal.Add(outward(neighbour)).Normalize()
		}
		first := uint32(len(p.mesh.Vertices))
		for _, on := range Arc(Vec2{}, Vec2{1, 1}, 0, 360, sides)[:sides] {
			p.vertex(Vec3{on[0] * at[0], at[1], on[1] * at[0]}, Vec3{on[0] * normal[0], normal[1], on[1] * normal[0]},
				at[1]+at[0]/2, on[0]*at[0])
		}
		return first
	}
	for i := range len(profile) - 1 {
		low, high := ring(i, i, i-1), ring(i+1, i, i+1)
		for side := range uint32(sides) {
			next := (side + 1) % uint32(sides)
			p.face(low+side, low+next, high+next, high+side)
		}
	}
}

// coarsened drops the sides, and the points of a profile, that make less than half a bevel's odds.
func coarsened(sides int, profile []Vec2) (int, []Vec2) {
	const slack = Bevel / 2
	kept, widest := []Vec2{profile[0]}, profile[0][0]
	for i := 1; i < len(profile); i++ {
		if widest = max(widest, profile[i][0]); i < len(profile)-1 {
			last := kept[len(kept)-1]
			chord, out := profile[i+1].Sub(last), profile[i].Sub(last)
			if bulge := chord[0]*out[1] - chord[1]*out[0]; max(bulge, -bulge) < slack*chord.Len() && out.Dot(chord) <= chord.Dot(chord) {
				continue
			}
		}
		kept = append(kept, profile[i])
	}
	// The middle of a side lies r (pi / n)^2 / 2 inside its circle.
	return min(sides, 1+max(int(math.Pi*math.Sqrt(float64(widest/(2*slack)))), 3)), kept
}

// sidesFor keeps a circle's corners out of sight.
func sidesFor(radius float32) int { return min(8+int(radius*80), 40) }

// Cylinder draws a bevelled cylinder about the pen, along Y.
func (p Pen) Cylinder(radius, height float32) {
	h, bevel := height/2, p.bevel(min(radius, height))
	if p.coarse {
		p.Lathe(sidesFor(radius), Vec2{0, -h}, Vec2{radius, -h}, Vec2{radius, h}, Vec2{0, h})
		return
	}
	p.Lathe(sidesFor(radius), Vec2{0, -h}, Vec2{radius - 2*bevel, -h}, Vec2{radius - bevel, -h}, Vec2{radius, bevel - h},
		Vec2{radius, h - bevel}, Vec2{radius - bevel, h}, Vec2{radius - 2*bevel, h}, Vec2{0, h})
}

// Rod draws a thin tube about the pen, along Y, whose ends are hidden in something else.
func (p Pen) Rod(radius, height float32) {
	p.Lathe(8, Vec2{radius, -height / 2}, Vec2{radius, height / 2})
}

// Capsule draws a capsule about the pen, along Y. One of height 0 is a ball.
func (p Pen) Capsule(radius, height float32) {
	sides, tube, radii := sidesFor(radius), max(height/2-radius, 0), Vec2{radius, radius}
	low, high := Arc(Vec2{0, -tube}, radii, -90, 0, sides/4), Arc(Vec2{0, tube}, radii, 0, 90, sides/4)
	if tube == 0 {
		high = high[1:]
	}
	p.Lathe(sides, append(low, high...)...)
}

// Ring draws a hoop of square section about the pen, round Z.
func (p Pen) Ring(inner, outer, depth float32) {
	d, bevel := depth/2, p.bevel(min(outer-inner, depth))
	if p.coarse {
		p.Pitch(90).Lathe(sidesFor(outer), Vec2{inner, d}, Vec2{inner, -d}, Vec2{outer, -d}, Vec2{outer, d}, Vec2{inner, d})
		return
	}
	p.Pitch(90).Lathe(sidesFor(outer), Vec2{inner, d - bevel}, Vec2{inner, bevel - d}, Vec2{inner + bevel, -d}, Vec2{outer - bevel, -d},
		Vec2{outer, bevel - d}, Vec2{outer, d - bevel}, Vec2{outer - bevel, d}, Vec2{inner + bevel, d}, Vec2{inner, d - bevel})
}
