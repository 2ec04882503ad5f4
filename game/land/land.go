// Package land shapes the outdoors: hills in a ring of crags, and where things stand on them.
package land

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/physics"
)

// Spot is a place on the map: X, and then Z.
type Spot = mgl32.Vec2

// The crags' foot wanders up to Ragged metres outside the radius, and the grid reaches Margin past it.
const (
	Ragged = 5
	Margin = 14
)

// Plan is all that decides the shape of a land. It is centred on the origin.
type Plan struct {
	Radius, Spacing   float32 // of the open ground, and of the grid
	Hills, Wavelength float32 // about how far they rise and sink, and how far apart they are
	Rim               float32 // the least height of the crags
	Seed              uint64
	Clearings         []Clearing
	Trails            []Trail
}

// Clearing is a level disc.
type Clearing struct {
	At     physics.Vec3
	Radius float32
	Worn   float32 // 1 leaves it bare
}

// Trail is a stretch of bare ground.
type Trail struct {
	From, To Spot
	Width    float32
}

// Land is a plan, and the grid that is both collided with and drawn.
type Land struct {
	Plan
	Field physics.HeightField // square
}

// Columns is how many heights lie along a side of the plan's grid.
func (p *Plan) Columns() int { return 2*int(math.Ceil(float64((p.Radius+Margin)/p.Spacing))) + 1 }

// New lays a plan out.
func New(plan Plan) *Land {
	columns := plan.Columns()
	l := &Land{plan, physics.HeightField{Heights: make([]float32, columns*columns), Columns: columns, Spacing: plan.Spacing}}
	for i := range l.Field.Heights {
		l.Field.Heights[i] = l.Relief(l.Line(i%columns), l.Line(i/columns))
	}
	return l
}

// Line is the X of a column of the grid, or the Z of a row.
func (l *Land) Line(index int) float32 { return float32(index-l.Field.Columns/2) * l.Spacing }

// Relief is the smooth shape that the grid samples. It goes on for ever.
func (p *Plan) Relief(x, z float32) float32 {
	noise := func(wavelength float32, layer uint64) float32 {
		return Noise(x/wavelength+0.37, z/wavelength+0.61, p.Seed*8+layer)
	}
	height := p.levelled(x, z, p.Hills*(noise(p.Wavelength, 0)+0.22*noise(p.Wavelength/2.7, 1)))
	if out := hypot(x, z) - p.Radius - Ragged*Ease(noise(19, 2)+0.55*noise(4.3*p.Spacing, 7), -1.1, 1.1); out > 0 {
		crags := p.Spacing + p.Rim*(1+0.9*Ease(noise(31, 3), -0.2, 0.8)+0.3*Ease(noise(2*p.Spacing, 4), -1, 1))
		uplands := (p.Rim + 3*p.Hills) * Ease(out, 0, 240) * (1 + 1.3*noise(130, 5) + 0.4*noise(47, 6))
		height += crags*Ease(out, 0, min(2*p.Spacing, p.Rim/2)) + uplands
	}
	return height
}

// levelled pulls a height towards those of the clearings nearby. A pull has no bound at its
// clearing's edge, so no neighbour can tilt that.
func (p *Plan) levelled(x, z, height float32) float32 {
	weight := float32(1)
	for _, c := range p.Clearings {
		level := math.Sqrt2 * p.Spacing // beyond its edge, for every triangle that the disc touches
		if out := (c.beyond(Spot{x, z}) - level) / max(4*p.Hills, 6); out <= 0 {
			return c.At[1]
		} else if out < 1 {
			pull := (1 - out) * (1 - out) / (out * out)
			height, weight = height+pull*c.At[1], weight+pull
		}
	}
	return height / weight
}

// Height is that of the grid's triangles, and beyond them the relief's.
func (l *Land) Height(x, z float32) float32 {
	n := l.Field.Columns
	u, v := x/l.Spacing+float32(n/2), z/l.Spacing+float32(n/2)
	if !(min(u, v) >= 0 && max(u, v) < float32(n-1)) {
		return l.Relief(x, z)
	}
	cell := l.Field.Heights[int(v)*n+int(u):]
	u, v = u-float32(int(u)), v-float32(int(v))
	if u+v <= 1 {
		return cell[0] + (cell[1]-cell[0])*u + (cell[n]-cell[0])*v
	}
	return cell[n+1] + (cell[n]-cell[n+1])*(1-u) + (cell[1]-cell[n+1])*(1-v)
}

// Normal is smoothed over some metres to each side.
func (l *Land) Normal(x, z, over float32) physics.Vec3 {
	return physics.Vec3{l.Height(x-over, z) - l.Height(x+over, z), 2 * over, l.Height(x, z-over) - l.Height(x, z+over)}.Normalize()
}

// Worn is how bare the trails and clearings leave a place, up to 1.
func (p *Plan) Worn(at Spot) (worn float32) {
	const fringe = 0.7 // metres to each side of an edge
	for _, c := range p.Clearings {
		worn = max(worn, c.Worn*Ease(c.beyond(at), 2*fringe, -fringe))
	}
	for _, t := range p.Trails {
		worn = max(worn, Ease(t.beyond(at), fringe, -fringe))
	}
	return worn
}

// Open tells whether a disc keeps off every clearing and trail.
func (p *Plan) Open(at Spot, radius float32) bool {
	for _, c := range p.Clearings {
		if c.beyond(at) < radius {
			return false
		}
	}
	for _, t := range p.Trails {
		if t.beyond(at) < radius {
			return false
		}
	}
	return true
}

func (c Clearing) beyond(at Spot) float32 { return hypot(at[0]-c.At[0], at[1]-c.At[2]) - c.Radius }

func (t Trail) beyond(at Spot) float32 {
	along, to := t.To.Sub(t.From), at.Sub(t.From)
	aside := to.Sub(along.Mul(min(max(to.Dot(along)/max(along.LenSqr(), 1e-6), 0), 1)))
	return hypot(aside[0], aside[1]) - t.Width/2
}
