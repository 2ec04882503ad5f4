package game

import (
	"math"

	"tumbler/assets/mesh"
	"tumbler/game/source"
	"tumbler/physics"
)

// ChuteKeys is a [[chute]] table.
//
// Rails for a marble. They hold it in a square vee, so it gathers speed at 5/9 of g sin θ. The wind blows through them.
type ChuteKeys struct {
	// By which joints, scripts and other tables name it.
	ID string `toml:"id" is:"id"`
	// That the marble's centre runs through: 2 to 64, and none straight above the last.
	Points []Vec3 `toml:"points" need:"yes" is:"point" range:"-100000 100000"`
	// Of the marble.
	Radius float32 `toml:"radius" range:"0.05 5" default:"0.22"`
	// How far before and after each point a corner is rounded.
	Bend float32 `toml:"bend" range:"0.1 100" default:"1"`
	// Walls come a third of the way above the marble's centre, and a cage all round it, which keeps hands out too.
	Sides source.Word `toml:"sides" oneof:"none walls cage" default:"walls"`
	// The ends that are stopped up.
	Stops []source.Word `toml:"stops" oneof:"first last"`
	// With one it is straight, and moves, for a joint to hinge. Its origin is midway between its two points.
	Mass float32 `toml:"mass" range:"0.1 100000"`
	// Its paint.
	Colour Colour `toml:"colour"`
}

func (k ChuteKeys) addTo(p *plan, at source.Place) {
	const mostPoints = 64
	if len(k.Points) < 2 || len(k.Points) > mostPoints || k.Mass > 0 && len(k.Points) > 2 {
		p.failf(at.Key("points"), "it has %d points; a chute takes 2 to %d, and one with a mass just 2", len(k.Points), mostPoints)
	}
	for i := 1; i < len(k.Points); i++ {
		if physics.Flat(k.Points[i].Sub(k.Points[i-1])).Len() < 0.05 {
			p.failf(at.Key("points"), "point %d is straight above or below the one before; a chute must lead somewhere", i+1)
		}
	}
	if p.err != nil {
		return
	}
	const smooth, seen = 0.04, 0.2 // radians that it turns by at once; a marble loses the square of that
	path := rounded(k.Points, k.Bend, seen)
	t, pose := thing{id: k.ID, at: at, airy: true, limpid: true}, origin
	if k.Mass > 0 {
		pose = midway(path[0], path[1])
		t.solid, t.body = k.boards(path[1].Sub(path[0]).Len()), rigging(k.Mass, 0.6)
		t.body.Ignore = sceneryLayer // so that its ends can meet those of other chutes
	} else {
		line, section := rounded(k.Points, k.Bend, smooth), k.section()
		t.solid, t.body.Material = k.trough(line, section[:1]), &physics.Material{Friction: 0.6}
		if len(section) > 1 { // the sides are slippery, or they would brake a marble at every bend
			p.add(thing{at: at, solid: k.trough(line, section[1:]), body: physics.BodyDef{Material: new(physics.Material)}, airy: true, limpid: true}, origin, Appearance{})
		}
	}
	chute := p.add(t, pose, Appearance{})
	for i, to := range path[1:] {
		const step = 0.04 // metres, to which lengths are rounded up, so that many share a mesh
		length := step * float32(math.Ceil(float64(to.Sub(path[i]).Len()/step)))
		p.dressOn(chute, midway(path[i], to), Appearance{Model: "rails", Size: Vec3{2 * k.Radius, 2 * k.Radius, length}, Text: string(k.Sides), Tint: k.Colour})
	}
	for _, end := range k.Stops {
		p.dressOn(chute, endOf(path, end), Appearance{Model: "buffer", Size: Vec3{2 * k.Radius, 2 * k.Radius, 0.06}, Tint: k.Colour})
	}
}

func endOf(path []Vec3, end source.Word) physics.Pose {
	if last := len(path) - 1; end == "last" {
		return physics.Pose{Position: path[last], Rotation: towards(path[last].Sub(path[last-1]))}
	}
	return physics.Pose{Position: path[0], Rotation: towards(path[1].Sub(path[0]))}
}

// rounded cuts each corner of a line with a parabola, in steps of about some radians.
func rounded(points []Vec3, bend float32, step float64) []Vec3 {
	path := []Vec3{points[0]}
	for i := 1; i < len(points)-1; i++ {
		back, on := points[i-1].Sub(points[i]), points[i+1].Sub(points[i])
		reach := min(bend, 0.49*back.Len(), 0.49*on.Len())
		back, on = back.Normalize(), on.Normalize()
		steps := 1 + int(math.Acos(float64(min(max(-back.Dot(on), -1), 1)))/step)
		for k := range steps + 1 {
			t := float32(k) / float32(steps)
			path = append(path, points[i].Add(back.Mul(reach*(1-t)*(1-t))).Add(on.Mul(reach*t*t)))
		}
	}
	return append(path, points[len(points)-1])
}

// section is strips that run anticlockwise round the marble's centre: the vee, and then any sides.
func (k *ChuteKeys) section() [][]mesh.Vec2 {
	const wall, apex, lip = 1.12, -math.Sqrt2, 0.35 // radii
	at := func(x, y float32) mesh.Vec2 { return mesh.Vec2{x, y}.Mul(k.Radius) }
	left, right := at(-wall, apex+wall), at(wall, apex+wall)
	switch vee := []mesh.Vec2{left, at(0, apex), right}; k.Sides {
	case "none":
		return [][]mesh.Vec2{{at(-0.8, apex+0.8), at(0, apex), at(0.8, apex+0.8)}}
	case "cage":
		return [][]mesh.Vec2{vee, {right, at(wall, wall), at(-wall, wall), left}}
	default:
		return [][]mesh.Vec2{vee, {right, at(wall, lip)}, {at(-wall, lip), left}}
	}
}

// trough sweeps strips into one mesh, which unlike a row of boxes has no seam at a bend.
func (k *ChuteKeys) trough(path []Vec3, strips [][]mesh.Vec2) *solid {
	var trough physics.Mesh
	for _, strip := range strips {
		round := int32(len(strip))
		for i, centre := range path {
			along := physics.Unit(path[min(i+1, len(path)-1)].Sub(centre)).Add(physics.Unit(centre.Sub(path[max(i-1, 0)])))
			for n, corner := range strip {
				here := int32(len(trough.Points))
				trough.Points = append(trough.Points, centre.Add(towards(along).Rotate(corner.Vec3(0))))
				if i > 0 && n > 0 {
					trough.Triangles = append(trough.Triangles, [3]int32{here, here - 1, here - round}, [3]int32{here - 1, here - 1 - round, here - round})
				}
			}
		}
	}
	for _, end := range k.Stops {
		frame, first := endOf(path, end), int32(len(trough.Points))
		for _, corner := range [...]Vec3{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}} {
			trough.Points = append(trough.Points, frame.Apply(corner.Mul(k.Radius)))
		}
		trough.Triangles = append(trough.Triangles, [3]int32{first, first + 1, first + 2}, [3]int32{first, first + 2, first + 3})
	}
	return &solid{def: trough, size: extentOf(trough.Points)}
}

// boards are the same along Z, in convex pieces.
func (k *ChuteKeys) boards(length float32) *solid {
	const thickness = 0.04
	whole := &solid{size: Vec3{2.4 * k.Radius, 2.4 * k.Radius, length}}
	for _, strip := range k.section() {
		for i, to := range strip[1:] {
			across := to.Sub(strip[i])
			roll := aboutZ(float32(math.Atan2(float64(across[1]), float64(across[0])) * 180 / math.Pi))
			pose := offset(physics.Pose{Position: to.Add(strip[i]).Mul(0.5).Vec3(0), Rotation: roll}, up.Mul(-thickness/2))
			whole.pieces = append(whole.pieces, piece{solid: box(Vec3{across.Len(), thickness, length}), pose: pose})
		}
	}
	for _, end := range k.Stops {
		pose := endOf([]Vec3{{0, 0, (length + thickness) / 2}, {0, 0, -(length + thickness) / 2}}, end)
		whole.pieces = append(whole.pieces, piece{solid: box(Vec3{2 * k.Radius, 2 * k.Radius, thickness}), pose: pose})
	}
	return whole
}
