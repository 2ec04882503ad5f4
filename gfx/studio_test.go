package gfx_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx"
	"tumbler/gfx/headless"
)

type vec3 = mgl32.Vec3

const side, middle = 200, side / 2 // of the pictures, in pixels

// studio draws with medium's options, less the effects that a test does not ask for.
// Any GL error fails the test.
type studio struct {
	*gfx.Renderer
	t      *testing.T
	canvas *gfx.Canvas
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newStudio(t *testing.T) *studio {
	release, err := headless.Open()
	must(t, err)
	t.Cleanup(release)
	options := gfx.Medium.Options()
	options.SSAO, options.Bloom, options.Post, options.Edges, options.SkySize = 0, false, false, gfx.Stepped, 64
	s := &studio{t: t}
	s.Renderer, err = gfx.New(options)
	must(t, err)
	s.canvas, err = s.NewCanvas(image.Pt(side, side))
	must(t, err)
	return s
}

func (s *studio) draw(f *gfx.Frame) picture {
	s.t.Helper()
	must(s.t, s.canvas.Draw(f))
	return picture{s.canvas.Picture()}
}

type picture struct{ *image.RGBA }

func (p picture) rgb(x, y int) (r, g, b int) {
	c := p.RGBAAt(x, y)
	return int(c.R), int(c.G), int(c.B)
}

func (p picture) green(x, y int) int { return int(p.RGBAAt(x, y).G) }

// radiance undoes the gamma and the filmic curve, by solving its quadratic.
func (p picture) radiance(x, y int) float64 {
	const exposure = 0.44
	shown := math.Pow(float64(p.green(x, y))/255, 2.2)
	a, b, c := 2.51-2.43*shown, 0.03-0.59*shown, -0.14*shown
	return (-b + math.Sqrt(b*b-4*a*c)) / (2 * a) / exposure
}

// differing counts the pixels that are further apart than some steps.
func (p picture) differing(other picture, steps int) (count int) {
	for i := range side * side {
		r, g, b := p.rgb(i%side, i/side)
		r2, g2, b2 := other.rgb(i%side, i/side)
		if max(abs(r-r2), abs(g-g2), abs(b-b2)) > steps {
			count++
		}
	}
	return count
}

func abs[T int | float64](v T) T { return max(v, -v) }

func near(got, want, share float64) bool { return abs(got-want) <= share*want }

var (
	grey  = mesh.Finish{Colour: mesh.Colour{170, 170, 170}}
	white = mesh.Finish{Colour: mesh.Colour{255, 255, 255}}
	black = mesh.Finish{}
)

func all(v float32) vec3 { return vec3{v, v, v} }

func placed(m *mesh.Mesh, at vec3) gfx.Instance {
	return gfx.Instance{Mesh: m, Position: at, Rotation: mgl32.QuatIdent()}
}

func box(size, at vec3, finish mesh.Finish) gfx.Instance {
	m := new(mesh.Mesh)
	m.Pen().Coarsely().With(finish).Box(size.Elem())
	return placed(m, at)
}

func ball(radius float32, at vec3, finish mesh.Finish) gfx.Instance {
	m := new(mesh.Mesh)
	m.Pen().With(finish).Capsule(radius, 0)
	return placed(m, at)
}

// glowing gives its own light, and scatters none.
func glowing(size, at, light vec3) gfx.Instance {
	in := box(size, at, black)
	in.Mesh.Material.Emission = light
	return in
}

// sheet is a white square in the XY plane, with a texture laid once over it.
func sheet(width float32, at vec3, material mesh.Material) gfx.Instance {
	m := &mesh.Mesh{Indices: []uint32{0, 2, 1, 1, 2, 3}, Material: material}
	for _, uv := range [...]mesh.Vec2{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		m.Vertices = append(m.Vertices, mesh.Vertex{
			Position: vec3{uv[0] - 0.5, 0.5 - uv[1], 0}.Mul(width), Normal: vec3{0, 0, 1}, UV: uv, Colour: white.Colour, Openness: 255,
		})
	}
	return placed(m, at)
}

func texture(size int, at func(x, y int) color.NRGBA) *mesh.Texture {
	level := image.NewNRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		level.SetNRGBA(i%size, i/size, at(i%size, i/size))
	}
	return &mesh.Texture{Levels: []*image.NRGBA{level}}
}

// stage looks along -Z from the origin, in the dark. At 1 m away a pixel is a centimetre.
func stage(instances ...gfx.Instance) *gfx.Frame {
	return &gfx.Frame{
		Camera: gfx.Camera{Direction: vec3{0, 0, -1}, FieldOfView: 90},
		Sun:    gfx.Sun{Direction: vec3{0, 0, 1}}, Sky: gfx.Sky{Bare: true}, Instances: instances,
	}
}

// yard looks down on 2 m of floor. A slab 5 m up, out of sight, ends at x = 5, and the sun at 45
// degrees throws that edge onto x = 0: the middle of the picture, with the shadow on the right.
func yard(floor mesh.Finish) *gfx.Frame {
	return &gfx.Frame{
		Camera:    gfx.Camera{Eye: vec3{0, 1, 0.01}, Direction: vec3{0, -1, -0.01}.Normalize(), FieldOfView: 90},
		Sun:       gfx.Sun{Direction: vec3{1, 1, 0}.Normalize(), Ambient: all(0.1), Diffuse: all(3)},
		Sky:       gfx.Sky{Zenith: all(0.1), Horizon: all(0.1), Bare: true},
		Instances: []gfx.Instance{box(vec3{30, 1, 30}, vec3{0, -0.5, 0}, floor), box(vec3{6, 0.01, 20}, vec3{8, 5, 0}, floor)},
	}
}
