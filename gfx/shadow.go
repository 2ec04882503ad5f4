package gfx

import (
	"image"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"tumbler/gfx/sight"
	"tumbler/shaders"
)

const (
	cascadeRatio = 0.3 // of each one's reach to that of the next
	blurs        = 2   // of a variance map, each across and then down
	depthWarp    = 40  // as in shaders/common.glsl
)

type shadowSettings struct {
	mode           Shadows
	size, cascades int
	wide           bool
}

// shadowPass draws the casters as the sun sees them, with the cascades side by side in one map.
type shadowPass struct {
	fitted[shadowSettings]
	features   shaders.Features // that read the map
	maps       [2]target        // PCF has only the first; VSM blurs to the second and back
	cascades   [MaxCascades]cascade
	farMoments [4]float32
}

func (p *shadowPass) fit(r *Renderer) {
	o := &r.Options
	s := shadowSettings{o.Shadows, o.ShadowSize, o.Cascades, o.WideShadows}
	switch s.mode {
	case NoShadows:
		s, p.features = shadowSettings{}, 0
	case VSM:
		s.size /= 2 // the blur hides the larger texels
	}
	if !p.refit(s) {
		return
	}
	size := image.Pt(s.size*s.cascades, s.size)
	p.features = shaders.Cascaded.If(s.cascades > 1)
	if s.mode == VSM {
		p.features |= shaders.VSM
		p.farMoments = [4]float32{float32(math.Exp(depthWarp)), float32(math.Exp(2 * depthWarp))}
		p.maps[1] = p.textureTarget(gl.RG32F, size, gl.LINEAR)
		p.maps[0] = p.textureTarget(gl.RG32F, size, gl.LINEAR)
		p.attachStorage(shadowDepthFormat, 0, size)
	} else {
		p.features |= shaders.PCF | shaders.WidePCF.If(s.wide)
		p.maps[0] = p.textureTarget(shadowDepthFormat, size, gl.LINEAR)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	}
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 0) // show reads it with a sampler that may want mipmaps
	r.check(size)
}

func (p *shadowPass) draw(r *Renderer, camera *view) {
	if p.fit(r); p.features == 0 {
		return
	}
	p.maps[0].use()
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	if p.settings.mode == VSM {
		gl.ClearBufferfv(gl.COLOR, 0, &p.farMoments[0])
	}
	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.DEPTH_CLAMP) // what lies nearer the sun than a cascade begins still casts
	u := r.uniforms
	u.worldToSun = mgl32.LookAtV(vec3{}, r.frame.Sun.Direction.Mul(-1), vec3{0, 1, 0})
	u.cascadeCount, u.shadowTexel = float32(p.settings.cascades), 1/float32(p.settings.size)
	reach := r.Options.ShadowReach
	for i := p.settings.cascades - 1; i >= 0; i, reach = i-1, reach*cascadeRatio {
		c := &p.cascades[i]
		c.fit(&r.frame.Camera, camera.spread, reach+r.frame.Camera.Subject, u.worldToSun.Mat3(), p.settings.size)
		p.drawCascade(r, i, camera)
	}
	gl.Disable(gl.DEPTH_CLAMP)
	gl.Disable(gl.DEPTH_TEST)
	if p.settings.mode == VSM {
		r.smear(&p.maps, "moments", blurs)
	}
	bind(shadowUnit, gl.TEXTURE_2D, p.maps[0].texture)
}

func (p *shadowPass) drawCascade(r *Renderer, index int, camera *view) {
	const filterReach = 4*blurs + 6 // texels, with room to spare
	c, size := &p.cascades[index], int32(p.settings.size)
	at := r.uniforms.worldToSun.Mat3().Mul3x1(c.centre)
	r.uniforms.cascades[index] = at.Vec4(c.radius)

	// A caster is as coarse as the camera sees it, or it would shade itself.
	v := view{eye: camera.eye, slack: 1.5 * c.texel, slackPerMetre: camera.slackPerMetre, casting: true, tally: &r.Stats.Shadows}
	v.worldToClip = mgl32.Ortho(at[0]-c.radius, at[0]+c.radius, at[1]-c.radius, at[1]+c.radius, -at[2]-c.radius, -at[2]+c.radius).
		Mul4(r.uniforms.worldToSun)
	c.cube = sight.FrustumOf(v.worldToClip)
	if toSun := r.frame.Sun.Direction; r.Options.FrustumCulling {
		if v.frustum = c.cube.Shading(toSun, 0); len(r.mirrors.shown) == 0 { // else shadows behind the camera show too
			v.frustum = v.frustum.And(camera.frustum.Shading(toSun, filterReach*c.texel))
		}
	}
	r.uniforms.look(&v)
	r.crowd.gather(&v, nil)
	gl.Viewport(int32(index)*size, 0, size, size)
	for i := range r.crowd.solid {
		r.drawCaster(&r.crowd.solid[i])
	}
	for i := range r.flocks.whole {
		r.drawCaster(&r.flocks.whole[i])
	}
}

// remoteness is how little of the shadows' filter a thing needs.
type remoteness int

const (
	near   remoteness = iota
	far               // a texel is so few pixels wide that one tap hides it
	beyond            // the map does not reach it
)

// remoteness is for a map of one cascade.
func (p *shadowPass) remoteness(bounds *sight.Box, v *view) remoteness {
	const fewPixels = 3
	c, pixel := &p.cascades[0], bounds.Distance(v.eye)*2*v.spread[1]/float32(v.size.Y)
	switch {
	case !c.cube.SeesBox(bounds):
		return beyond
	case c.texel < fewPixels*pixel:
		return far
	}
	return near
}

// show draws the map along the bottom of the picture.
func (p *shadowPass) show(r *Renderer, output *target) {
	if !r.Options.ShowShadowMap || p.features == 0 {
		return
	}
	side := min(output.size.Y/2, output.size.X/p.settings.cascades)
	gl.Viewport(0, 0, int32(side*p.settings.cascades), int32(side))
	r.useScreen("shadowmap", p.features&shaders.VSM)
	bind(colourUnit, gl.TEXTURE_2D, p.maps[0].texture) // whose sampler compares nothing
	r.cover()
	output.use()
}
