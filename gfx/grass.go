package gfx

import (
	"math"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/sight"
	"tumbler/shaders"
)

// Lawn is grass over a square grid that is centred on the origin, with its rows along X. Like a mesh,
// it must not change once it has been drawn.
type Lawn struct {
	Columns int
	Spacing float32
	Shape   []mgl32.Vec4 // at each point: the ground's height, the X and Z of its normal, and a blade's height
	Paint   []mgl32.Vec4 // and the blades' linear colour, and their openness
	Tips    vec3         // the linear colour that they pale to
}

// MaxTreads is how many part the grass at once.
const MaxTreads = 8

// Tread is a ball that grass leans away from.
type Tread struct {
	Centre vec3
	Radius float32
}

// Grass says how much of a lawn is drawn.
type Grass struct {
	Density  float32 // blades in a square metre
	Full     float32 // metres within which all of those are; beyond, they thin as the square
	Reach    float32 // where none is left
	Segments int     // of a near blade
}

// kept is the share of the blades that is drawn at a distance, as shaders/grass.vert has it too.
func (g *Grass) kept(metres float32) float32 {
	return min(g.Full*g.Full/max(metres*metres, 1e-3), 1) * min(max((1-metres/g.Reach)/0.3, 0), 1)
}

// Grass is drawn in square patches. The shader makes up each blade from its number, in an order
// in which any first few are evenly spread, so a far patch just draws fewer.
func (g *Grass) patchSide() float32 { return g.Full / 2 }
func (g *Grass) patchBlades() int   { return int(g.Density * g.patchSide() * g.patchSide()) }

type grassSettings struct {
	lawn *Lawn
	Grass
}

// patch is one as the shader reads it, and the blades that it needs.
type patch struct {
	corner mgl32.Vec2
	blades int32
}

type grassPass struct {
	fitted[grassSettings]
	inputs              inputs
	patchBuffer, ground uint32
	curved, straight    uint32 // a patch's indices
	patches             []patch
}

func (p *grassPass) fit(r *Renderer) {
	s := grassSettings{r.frame.Lawn, r.Options.Grass}
	if s.lawn == nil || s.Density == 0 {
		s = grassSettings{}
	}
	if !p.refit(s) {
		return
	}
	p.ground = p.texture(gl.TEXTURE_2D)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, int32(s.lawn.Columns), int32(2*s.lawn.Columns), 0, gl.RGBA, gl.FLOAT,
		gl.Ptr(&slices.Concat(s.lawn.Shape, s.lawn.Paint)[0][0]))
	p.inputs, p.patchBuffer, p.curved, p.straight = newInputs(&p.objects, allLocations), p.buffer(), p.buffer(), p.buffer()
	upload(gl.ELEMENT_ARRAY_BUFFER, p.curved, bladeIndices(s.patchBlades(), s.Segments), gl.STATIC_DRAW)
	upload(gl.ELEMENT_ARRAY_BUFFER, p.straight, bladeIndices(s.patchBlades(), 1), gl.STATIC_DRAW)
}

// bladeIndices are strips. A blade has two vertices to a segment, and one more at its tip.
func bladeIndices(blades, segments int) (indices []uint32) {
	for blade := range blades {
		for triangle := range 2*segments - 1 {
			first := uint32(blade*(2*segments+1) + triangle)
			indices = append(indices, first, first+1, first+2)
		}
	}
	return indices
}

// gather lists the patches in view, the fullest first. Their counts are rounded up to a few values, which are a draw each.
func (p *grassPass) gather(v *view) {
	s := &p.settings
	side, all := s.patchSide(), float64(s.patchBlades())
	cell := func(metres float32) int { return int(math.Floor(float64(metres / side))) }
	p.patches = p.patches[:0]
	for z := cell(v.eye[2] - s.Reach); z <= cell(v.eye[2]+s.Reach); z++ {
		for x := cell(v.eye[0] - s.Reach); x <= cell(v.eye[0]+s.Reach); x++ {
			corner := mgl32.Vec2{float32(x), float32(z)}.Mul(side)
			roots, tallest := s.lawn.survey(corner, side)
			if kept, blades := s.kept(roots.Distance(v.eye)), roots.Grown(1.5*tallest); tallest > 0 && kept > 0 && v.frustum.SeesBox(&blades) {
				p.patches = append(p.patches, patch{corner, int32(math.Ceil(all * math.Exp2(math.Ceil(3*math.Log2(float64(kept)))/3)))})
			}
		}
	}
	slices.SortFunc(p.patches, func(a, b patch) int { return int(b.blades - a.blades) })
}

// survey bounds the ground of a square, and its blades' height.
func (l *Lawn) survey(corner mgl32.Vec2, side float32) (ground sight.Box, tallest float32) {
	span := func(from float32) (first, last int) {
		from = from/l.Spacing + float32(l.Columns-1)/2
		return max(int(from), 0), min(int(from+side/l.Spacing+1), l.Columns-1)
	}
	ground = sight.Box{Low: vec3{corner[0], math.MaxFloat32, corner[1]}, High: vec3{corner[0] + side, -math.MaxFloat32, corner[1] + side}}
	left, right := span(corner[0])
	for row, last := span(corner[1]); row <= last && left <= right; row++ {
		for _, point := range l.Shape[row*l.Columns:][left : right+1] {
			ground.Low[1], ground.High[1], tallest = min(ground.Low[1], point[0]), max(ground.High[1], point[0]), max(tallest, point[3])
		}
	}
	return ground, tallest
}

func (p *grassPass) draw(r *Renderer, v *view) {
	const curvedWithin = 1.7 // times Full, by which the shader has straightened every blade
	if p.fit(r); p.settings.lawn == nil {
		return
	}
	s, treads := &p.settings, r.frame.Treads[:min(len(r.frame.Treads), MaxTreads)]
	p.gather(v)
	program := r.use("grass", "grass", r.lighting()&^(shaders.PixelLight|shaders.Cel)|shaders.OneTap)
	r.lamps.send(program, new(sight.Around(v.eye, s.Reach)))
	gl.Uniform4f(program.at("thinning"), s.Full, s.Reach, s.patchSide(), float32(s.patchBlades()))
	gl.Uniform2f(program.at("grid"), float32(s.lawn.Columns), s.lawn.Spacing)
	if gl.Uniform1i(program.at("treadCount"), int32(len(treads))); len(treads) > 0 {
		gl.Uniform4fv(program.at("treads"), int32(len(treads)), &treads[0].Centre[0])
	}
	bind(sourceUnit, gl.TEXTURE_2D, p.ground)
	p.inputs.use()
	upload(gl.ARRAY_BUFFER, p.patchBuffer, p.patches, gl.STREAM_DRAW)
	for first, last := 0, 0; first < len(p.patches); first = last {
		blades := int(p.patches[first].blades)
		for last < len(p.patches) && int(p.patches[last].blades) == blades {
			last++
		}
		segments, strips := s.Segments, p.curved
		if float32(blades) < s.kept(curvedWithin*s.Full)*float32(s.patchBlades()) {
			segments, strips = 1, p.straight
		}
		gl.Uniform1i(program.at("segments"), int32(segments))
		p.inputs.feed(point[patch](p.patchBuffer, 0, first, floats(2)))
		gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, strips)
		gl.DrawElementsInstanced(gl.TRIANGLES, int32(3*blades*(2*segments-1)), gl.UNSIGNED_INT, nil, int32(last-first))
		r.Stats.Draws, r.Stats.Blades = r.Stats.Draws+1, r.Stats.Blades+blades*(last-first)
		r.count(blades * (2*segments - 1) * (last - first))
	}
}
