package bench

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
	"tumbler/gfx"
	"tumbler/internal/picture"
)

// Drawing is a scene that is only drawn.
type Drawing struct {
	Name    string
	Options gfx.Options
}

// Drawings are the same boxes, without and with SSAO and bloom.
func Drawings() []Drawing {
	plain := gfx.Medium.Options()
	plain.ShadowSize, plain.Cascades, plain.ShadowReach, plain.WideShadows = 2048, 1, 120, false
	plain.Edges, plain.SoftSprites = gfx.Stepped, false
	effects := plain
	plain.SSAO, plain.Bloom = 0, false
	return []Drawing{{"boxes", plain}, {"boxes-effects", effects}}
}

// Run gives the median time of a frame, with every pass drawn anew for each.
func (d Drawing) Run(camera *picture.Camera) (Result, error) {
	const frames = 70
	f := boxes()
	took, err := camera.Time(f, frames)
	result := Result{Scene: d.Name, FrameMS: Milliseconds(took), Check: "ok"}
	if drawn := camera.Stats().Camera; drawn.Drawn+drawn.Culled != len(f.Instances) {
		result.Check = fmt.Sprintf("%d of %d things were drawn", drawn.Drawn, len(f.Instances))
	}
	return result, err
}

func boxes() *gfx.Frame {
	eye := mgl32.Vec3{35, 28, 45}
	f := &gfx.Frame{
		Camera: gfx.Camera{Eye: eye, Direction: mgl32.Vec3{0, 5, 0}.Sub(eye).Normalize(), FieldOfView: 60},
		Sun: gfx.Sun{
			Direction: mgl32.Vec3{0.5, 0.8, 0.3}.Normalize(),
			Ambient:   mgl32.Vec3{0.4, 0.55, 0.9}, Diffuse: mgl32.Vec3{3.4, 3, 2.4}, Specular: mgl32.Vec3{3.4, 3, 2.4},
		},
		Sky: gfx.Sky{Zenith: mgl32.Vec3{0.15, 0.4, 1}, Horizon: mgl32.Vec3{0.7, 0.95, 1.3}, Bare: true},
	}
	add := func(m *mesh.Mesh, x, y, z float32) {
		f.Instances = append(f.Instances, gfx.Instance{Mesh: m, Position: mgl32.Vec3{x, y, z}, Rotation: mgl32.QuatIdent()})
	}
	slab, cube := new(mesh.Mesh), new(mesh.Mesh)
	slab.Pen().Coarsely().With(mesh.Finish{Colour: mesh.Colour{0xb8, 0xb8, 0xb0}}).Box(100, 1, 100)
	cube.Pen().Coarsely().With(mesh.Finish{Colour: mesh.Colour{0xe0, 0xd8, 0xc8}}).Box(1, 1, 1)
	add(slab, 0, -0.5, 0)
	for i := range 4000 {
		add(cube, (float32(i%20)-9.5)*2, 0.5+float32(i/400)*1.5, (float32(i/20%20)-9.5)*2)
	}
	return f
}
