package gfx

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/particle"
	"tumbler/gfx/sight"
	"tumbler/shaders"
)

// Rehearse draws all that a frame has, in view or not, and the things that play adds to it. That
// compiles their shaders now, rather than with a stutter later. Draw over it before it is shown.
// The shaders of earlier scenes are freed, since a driver can keep over a megabyte for each.
func (r *Renderer) Rehearse(f *Frame, size image.Point) error {
	return r.rehearse(f, &target{size: size})
}

func (r *Renderer) rehearse(f *Frame, output *target) error {
	all, options := *f, r.Options
	defer func() { r.Options, r.rehearsing = options, false }()
	r.Options.FrustumCulling, r.rehearsing = false, true
	all.Instances = slices.Clone(f.Instances)
	doubled := map[[2]bool]bool{} // one ghost and one outline for each shader are enough
	for _, in := range f.Instances {
		if kind := [...]bool{len(in.Bones) > 0, in.Mesh.Material.Texture != nil}; !doubled[kind] {
			doubled[kind], in.Outlined, in.Unseen = true, true, false
			ghost := in
			ghost.Ghostly = true
			all.Instances = append(all.Instances, in, ghost)
		}
	}
	faded := map[shaders.Features]bool{}
	for _, m := range f.Fading {
		if kind := r.stock.model(m).features; !faded[kind] {
			faded[kind] = true
			all.Instances = append(all.Instances, Instance{Mesh: m, Rotation: mgl32.QuatIdent(), Clearness: 0.5})
		}
	}
	all.Flocks = slices.Clone(f.Flocks)
	for i := range all.Flocks {
		all.Flocks[i].Fliers = []sight.Flier{{Position: f.Camera.Eye}, {Position: f.Camera.Eye.Add(vec3{farPlane})}}
	}
	if len(f.Waters) > 0 {
		pool := Water{Surface: f.Camera.Eye.Add(vec3{0, 1, 0}), Rotation: f.Waters[0].Rotation, Size: vec3{1, 2, 1}}
		all.Waters = append(slices.Clone(f.Waters), pool)
		for i := range all.Waters {
			all.Waters[i].Rings = make([]Ring, 1)
		}
	}
	all.Effects.Aberration = max(f.Effects.Aberration, 0.01)
	for form := range all.Sprites {
		all.Sprites[form] = make([]particle.Sprite, 1)
	}
	for v, p := range r.programs {
		p.wanted = v.general()
	}
	defer sweep(r.programs)
	return r.draw(&all, output)
}
