package gfx

import (
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/assets/mesh"
	"tumbler/gfx/sight"
)

// MaxMirrors is how many show the scene at once: the nearest in view. The rest show the sky.
const MaxMirrors = 2

// mirrorPass draws the scene into a cube map from the middle of each mirror.
type mirrorPass struct {
	fitted[int]
	target target
	cubes  [MaxMirrors]mirrorCube
	order  sight.Order
	shown  []*member
}

type mirrorCube struct {
	texture  uint32
	mesh     *mesh.Mesh // with the centre, this tells whether it has the same mirror as last frame
	centre   vec3
	nextFace int
}

func (p *mirrorPass) choose(r *Renderer, camera *view) {
	frustum, size := sight.FrustumOf(camera.worldToClip), 0
	p.order.Clear()
	for i := range r.crowd.members {
		if m := &r.crowd.members[i]; m.model.Material.Mirror && m.model.Material.Reflectivity > 0 {
			if size = r.Options.MirrorSize; !m.Unseen && (r.rehearsing || frustum.SeesBox(&m.bounds)) {
				p.order.Add(i, m.bounds.Distance(camera.eye))
			}
		}
	}
	nearest := p.order.NearestFirst()
	p.shown = p.shown[:0]
	for _, place := range nearest[:min(len(nearest), MaxMirrors)] {
		p.shown = append(p.shown, &r.crowd.members[place.Index])
	}
	if p.refit(size) {
		for i := range p.cubes {
			p.cubes[i] = mirrorCube{texture: p.cubeMap(gl.R11F_G11F_B10F, size)}
		}
		p.target = p.newTarget(square(size))
		p.attachStorage(depthFormat, 0, p.target.size)
	}
}

func (p *mirrorPass) draw(r *Renderer) {
	const jump = 0.5 // metres in a frame, beyond which the old faces are of no use
	for i := range p.cubes {
		cube := &p.cubes[i]
		if i >= len(p.shown) {
			cube.mesh = nil
			continue
		}
		m, faces := p.shown[i], r.Options.MirrorFaces
		if cube.mesh != m.Mesh || cube.centre.Sub(m.bounds.Centre()).Len() > jump {
			faces = len(cubeFaces)
		}
		cube.mesh, cube.centre = m.Mesh, m.bounds.Centre()
		for range faces {
			v := r.useFace(&p.target, cube.texture, cube.nextFace, cube.centre)
			if faces == len(cubeFaces) { // asking may stall a GPU, so not on every frame
				r.check(v.size)
			}
			v.mirror, cube.nextFace = m.Instance, (cube.nextFace+1)%len(cubeFaces)
			r.drawSolids(&v)
			r.drawClear(&v, false)
		}
		if r.rehearsing { // which draws next to nothing
			cube.mesh = nil
		}
	}
}

func (p *mirrorPass) cubeOf(in *Instance) (texture uint32, found bool) {
	if i := slices.IndexFunc(p.shown, func(m *member) bool { return m.Instance == in }); i >= 0 {
		return p.cubes[i].texture, true
	}
	return 0, false
}
