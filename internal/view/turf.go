package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/game"
	"tumbler/game/land"
	"tumbler/gfx"
)

// steepestTurf is the height of the normal below which ground is bare rock. Nothing can walk there.
const steepestTurf = 0.7

// turf decides what grows on each part of a terrain.
type turf struct {
	*land.Land
	keys  *game.TerrainKeys
	shade []float32 // at each point of the grid: how much of the sky is hidden by what stands near
}

// sod is what grows at one point.
type sod struct {
	grass, ground mesh.Colour
	lush          float32 // its blades' share of their full height
	openness      float32
}

func meshColour(c game.Colour) mesh.Colour { return mesh.Colour{c.R, c.G, c.B} }

// newTurf darkens the ground under the things that are large and never move.
func newTurf(g *game.Game, ground *land.Land) *turf {
	t := &turf{ground, g.Level().Terrain, make([]float32, len(ground.Field.Heights))}
	n := ground.Field.Columns
	index := func(metres float32) int { return min(max(int(metres/t.Spacing+float32(n)/2), 0), n-1) }
	for id, e := range g.State().Entities {
		const widest = 20 // metres
		x, y, z := e.Position.Elem()
		reach := 0.65 * min(e.Look.Size[0], e.Look.Size[2], widest)
		if e.Look.Model == "" || g.Moves(game.EntityID(id)) || g.Fittings(game.EntityID(id)).Mount != nil || reach < 1 || y-e.Look.Size[1] > t.Height(x, z) {
			continue
		}
		for row := index(z - reach); row <= index(z+reach); row++ {
			for column := index(x - reach); column <= index(x+reach); column++ {
				shade := &t.shade[row*n+column]
				*shade += (1 - *shade) * 0.55 * land.Ease(mgl32.Vec2{t.Line(column) - x, t.Line(row) - z}.Len(), reach, 0)
			}
		}
	}
	return t
}

func (t *turf) at(x, z float32) sod {
	noise := func(wavelength float32, layer uint64) float32 {
		return land.Noise(x/wavelength, z/wavelength, t.Seed+layer)
	}
	var shade float32
	if n := t.Field.Columns; max(x, -x, z, -z) <= t.Line(n-1) {
		shade = t.shade[int(z/t.Spacing+float32(n)/2)*n+int(x/t.Spacing+float32(n)/2)]
	}
	// Hilltops and the open are dry, and hollows and the shade are green.
	dry := land.Ease(0.8*noise(17, 1)+0.45*noise(5.3, 2)+0.25*min(t.Height(x, z)/max(t.Hills, 1), 1)-shade, -0.3, 1.1)
	grass := meshColour(t.keys.Grass.Colour).Mixed(meshColour(t.keys.Grass.Dry), 0.7*dry).Scaled(1 + 0.09*noise(3.1, 3))
	worn := t.Worn(land.Spot{x, z})
	return sod{
		grass:  grass,
		ground: grass.Scaled(0.97-0.25*shade).Mixed(meshColour(t.keys.Earth), land.Ease(worn, 0.66, 1)),
		lush:   (1 - worn*worn) * (1 + 0.3*noise(6.7, 4) - 0.4*shade), openness: 1 - shade,
	}
}

// lawn is nil if the grass has no height.
func (t *turf) lawn() *gfx.Lawn {
	if *t.keys.Grass.Height == 0 {
		return nil
	}
	n := t.Field.Columns
	lawn := &gfx.Lawn{Columns: n, Spacing: t.Spacing, Tips: linear(t.keys.Grass.Dry).Mul(0.8).Add(vec3{0.1, 0.17, 0.17})}
	for i, height := range t.Field.Heights {
		column, row := i%n, i/n
		x, z := t.Line(column), t.Line(row)
		here, normal := t.at(x, z), t.Normal(x, z, t.Spacing)
		for _, step := range [...]land.Spot{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} { // none grows at the foot or the brink of a crag
			if rise := t.Height(x+step[0]*t.Spacing, z+step[1]*t.Spacing) - height; math.Abs(float64(rise)) > float64(0.8*t.Spacing) {
				here.lush = 0
			}
		}
		if min(column, row) == 0 || max(column, row) == n-1 {
			here.lush = 0
		}
		lawn.Shape = append(lawn.Shape, mgl32.Vec4{height, normal[0], normal[2], here.lush * *t.keys.Grass.Height})
		lawn.Paint = append(lawn.Paint, linear(game.Colour{R: here.grass[0], G: here.grass[1], B: here.grass[2]}).Vec4(here.openness))
	}
	return lawn
}

// addTreads parts the grass round the players, just behind them, and round the loose things near the eye.
func (s *Scene) addTreads(f *gfx.Frame, share float32) {
	const near, wake = 12, 0.14 // metres; seconds
	trodden := 0                // by players
	for id := range game.EntityID(len(s.figures)) {
		e, player := &s.state.Entities[id], int(id) < len(s.state.Players)
		if e.Gone || !player && (!s.game.Moves(id) || e.Position.Sub(f.Camera.Eye).Len() > near) {
			continue
		}
		at := between(s.before[id].Position, s.after[id].Position, share)
		if player {
			f.Treads = append(f.Treads, gfx.Tread{Centre: at, Radius: 0.4}, gfx.Tread{Centre: at.Sub(e.Velocity.Mul(wake)), Radius: 0.2})
			trodden = len(f.Treads)
			continue
		}
		// It lets go gently as the eye leaves.
		radius := (min(e.Look.Size[0], e.Look.Size[1], e.Look.Size[2])/2+0.3)*land.Ease(at.Sub(f.Camera.Eye).Len(), near, near/2) - 0.45
		if at[1]-radius-s.game.GroundHeight(at[0], at[2]) < 1.5 {
			f.Treads = append(f.Treads, gfx.Tread{Centre: at, Radius: radius})
		}
	}
	loose := f.Treads[trodden:]
	slices.SortFunc(loose, func(a, b gfx.Tread) int {
		return cmp.Compare(a.Centre.Sub(f.Camera.Eye).LenSqr(), b.Centre.Sub(f.Camera.Eye).LenSqr())
	})
}
