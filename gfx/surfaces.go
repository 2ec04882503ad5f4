package gfx

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/gfx/sight"
	"tumbler/shaders"
)

// lighting is the features that everything lit in this frame has.
func (r *Renderer) lighting() shaders.Features {
	return r.shadow.features | shaders.PixelLight.If(r.Options.PixelLight) | shaders.Lamps.If(len(r.frame.Lamps) > 0) |
		shaders.Cel.If(r.frame.Effects.Bands > 0) | shaders.Fog.If(r.frame.Sky.FogDensity > 0) | shaders.Quads.If(r.software)
}

func (r *run) movement() shaders.Features {
	if r.flies {
		return shaders.Flies
	}
	return r.model.features&(shaders.Sways|shaders.Leafy) | shaders.Skinned.If(r.posed)
}

func (r *Renderer) drawLit(run *run, v *view) {
	m := run.model
	features := r.lighting() | m.features | run.movement() | shaders.Clear.If(run.clear) | shaders.Glossy.If(run.Rim > 0)
	// Light that is worked out at the corners of a broad triangle is wrong in its middle.
	const broadest = 1.5 // square metres
	features |= shaders.PixelLight.If(!m.Material.Flat && m.meanArea*run.placing.scale[0]*run.placing.scale[2] > broadest)
	if m.Material.Leafy { // whose cards lie many deep, and are too ragged to show how roughly they are lit
		features = features&^shaders.PixelLight | (shaders.OneTap | shaders.Thinned).If(!r.Options.PixelLight)
	}
	// Lighting by the vertex spares all but what is meant to reflect from reading the skybox.
	features |= shaders.Reflects.If(r.Options.PixelLight && m.features&shaders.Glossy != 0)
	if features&shaders.Reflects != 0 {
		features |= shaders.PixelLight | shaders.Clouds.If(!r.frame.Sky.Bare)
	}
	if run.specks { // whose triangles are so small that a pixel can afford only its texture
		features = features&^(shaders.PixelLight|shaders.Reflects|shaders.Glossy|shaders.Lamps) | shaders.Speck | shaders.OneTap
	}
	if cube, found := r.mirrors.cubeOf(run.Instance); found && v.mirror == nil {
		features |= shaders.Mirror
		bind(mirrorUnit, gl.TEXTURE_CUBE_MAP, cube)
	}
	if !r.software || !plain(features) {
		r.drawWith(run, features)
		return
	}
	ways := [...]shaders.Features{near: features, far: features | shaders.OneTap, beyond: features &^ shaders.PCF}
	if r.rehearsing {
		for _, way := range ways {
			r.drawWith(run, way)
		}
		return
	}
	r.drawWith(run, ways[r.shadow.remoteness(&run.bounds, v)])
}

// plain is what most of a room is, on low. Only that is worth a shader for each remoteness.
func plain(features shaders.Features) bool {
	return features&^(shaders.Quads|shaders.Lamps|shaders.Fog|shaders.Grained|shaders.Glossy) == shaders.PCF
}

func (r *Renderer) drawWith(run *run, features shaders.Features) {
	m, p := run.model, r.use("lit", "lit", features)
	r.lamps.send(p, &run.bounds)

	material, gloss := &m.Material, float32(-1)
	if material.Shininess > 0 {
		gloss = min(max(float32(math.Log2(float64(material.Shininess))-2)/7, 0), 1) // as lighting.glsl relates the two
	} else if material.Reflectivity > 0 {
		gloss = 1
	}
	p.setFloat("material.gloss", gloss)
	p.setFloat("material.shininess", material.Shininess)
	p.setVec3("material.specular", material.Specular)
	if run.Outlined && run.seeThrough() {
		p.setVec3("material.emission", material.Emission.Add(vec3{0.6, 0.5, 0.3}))
	} else {
		p.setVec3("material.emission", material.Emission)
	}
	p.setFloat("material.reflectivity", material.Reflectivity)
	p.setFloat("cutoff", material.Cutoff)
	p.setFloat("alphaShare", truth(material.Blended))
	if m.colourMap != 0 {
		bind(colourUnit, gl.TEXTURE_2D, m.colourMap)
	}
	if m.emissionMap != 0 {
		bind(emissionUnit, gl.TEXTURE_2D, m.emissionMap)
	}
	r.drawRun(run)
}

func (r *Renderer) drawCaster(run *run) {
	material, cutoff := &run.model.Material, run.model.Material.Cutoff
	if run.clear && material.Blended {
		cutoff = max(cutoff, 0.5)
	}
	holed := cutoff > 0 && material.Texture != nil && run.shape != &run.model.caster.outside
	p := r.use("caster", "caster", r.shadow.features&shaders.VSM|run.movement()|shaders.Cutout.If(holed))
	if holed {
		p.setFloat("cutoff", cutoff)
		bind(colourUnit, gl.TEXTURE_2D, run.model.colourMap)
	}
	// Only the slopes that face away shade anything, and most land has none. A variance map needs the rest too.
	if material.Grassy && r.shadow.features&shaders.PCF != 0 {
		gl.CullFace(gl.FRONT)
		defer gl.CullFace(gl.BACK)
	}
	r.drawRun(run)
}

// seeThrough things glow in place of an outline, which would show through them.
func (r *run) seeThrough() bool { return r.clear || r.model.features&shaders.Cutout != 0 }

// drawOutlines draws each outlined mesh swollen, and then the mesh itself again over that.
func (r *Renderer) drawOutlines(runs []run, v *view) {
	for i := range runs {
		if run := &runs[i]; run.Outlined && !run.seeThrough() {
			colour := vec3{4, 3.4, 2.2}
			if run.Menacing {
				colour = vec3{2.2, 0.04, 0.02}
			}
			r.use("outline", "outline", run.movement()).setVec3("outlineColour", colour)
			gl.DepthMask(false)
			r.drawRun(run)
			gl.DepthMask(true) // as it was first drawn, or llvmpipe would compile its shader again
			r.drawLit(run, v)
		}
	}
}

func (r *Renderer) drawRun(run *run) {
	// Both sides are two sets of faces, of which only those that face the eye may show.
	enable(gl.CULL_FACE, r.Options.BackFaceCulling || run.clear || run.model.Material.TwoSided)
	r.crowd.inputs.use()
	fed := run.shape.point(run.model.Material.Leafy)
	if run.flies {
		fed |= point[sight.Flier](r.flocks.buffer, placingLocation, run.first, floats(3), floats(3))
	} else {
		fed |= point[placing](r.crowd.placingBuffer, placingLocation, run.first, floats(4), floats(4), floats(4), floats(2))
	}
	r.crowd.inputs.feed(fed)
	indices := run.shape.indices
	if r.rehearsing { // one triangle is enough to have a shader compiled
		indices = min(indices, 3)
	}
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(indices), gl.UNSIGNED_INT, nil, int32(run.count))
	gl.Disable(gl.CULL_FACE)
	r.Stats.Draws++
	r.count(run.count * indices / 3)
}

func truth(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
