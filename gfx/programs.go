package gfx

import (
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/shaders"
)

// Each sampler has a texture unit of its own, in every program.
const (
	sourceUnit = iota
	colourUnit
	emissionUnit
	grainUnit
	skyboxUnit
	mirrorUnit
	shadowUnit
	bonesUnit
	depthUnit
	occlusionUnit
	bloomUnit
	blurUnit
	atlasUnit
)

var samplerNames = [...]string{
	sourceUnit: "source", colourUnit: "colourMap", emissionUnit: "emissionMap", skyboxUnit: "skybox", mirrorUnit: "mirrorMap",
	shadowUnit: "shadowMap", bonesUnit: "bones", depthUnit: "depthMap", occlusionUnit: "occlusionMap",
	bloomUnit: "bloomMap", blurUnit: "blurMap", atlasUnit: "atlas", grainUnit: "grainMap",
}

// variant names a program. A feature that is off is compiled out, and so costs nothing.
type variant struct {
	vertex, fragment string
	features         shaders.Features
}

// general tells whether it serves any scene, as those of the film and the menus do.
func (v variant) general() bool {
	return v.vertex == "screen" || v.vertex == "film" || v.vertex == "overlay"
}

type program struct {
	kept
	name     uint32
	uniforms map[string]int32
}

// use makes a program current, compiling it if this is its first use.
func (r *Renderer) use(vertex, fragment string, features shaders.Features) *program {
	v := variant{vertex, fragment, features}
	p := r.programs[v]
	if p == nil {
		if p = r.link(v); r.err == nil {
			r.programs[v] = p
		} else {
			defer p.free()
		}
	}
	p.wanted = true
	gl.UseProgram(p.name)
	return p
}

func (r *Renderer) link(v variant) *program {
	p := &program{name: gl.CreateProgram(), uniforms: map[string]int32{}}
	p.frees = append(p.frees, func() { gl.DeleteProgram(p.name) })
	for _, shader := range [...]uint32{
		r.compile(gl.VERTEX_SHADER, v.vertex+".vert", v.features), r.compile(gl.FRAGMENT_SHADER, v.fragment+".frag", v.features),
	} {
		gl.AttachShader(p.name, shader)
		gl.DeleteShader(shader)
		defer gl.DetachShader(p.name, shader) // which frees it: Mesa keeps over half a megabyte for each
	}
	gl.LinkProgram(p.name)
	if log, ok := status(p.name, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); !ok {
		r.failf("linking %s and %s: %s", v.vertex, v.fragment, log)
		return p
	}
	gl.UseProgram(p.name)
	for unit, sampler := range samplerNames {
		gl.Uniform1i(p.at(sampler), int32(unit))
	}
	return p // its one uniform block is bound to point 0 by default
}

func (r *Renderer) compile(stage uint32, file string, features shaders.Features) uint32 {
	source, err := shaders.Source(file, features)
	if err != nil {
		r.failf("%w", err)
	}
	shader := gl.CreateShader(stage)
	text, free := gl.Strs(source + "\x00")
	gl.ShaderSource(shader, 1, text, nil)
	free()
	gl.CompileShader(shader)
	if log, ok := status(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); !ok {
		r.failf("compiling %s: %s", file, log)
	}
	return shader
}

func status(object, which uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) (string, bool) {
	var ok, length int32
	var log [2048]byte
	get(object, which, &ok)
	getLog(object, int32(len(log)), &length, &log[0])
	return strings.TrimSpace(string(log[:length])), ok == gl.TRUE
}

// at is a uniform's location. Setting one that the program lacks does nothing.
func (p *program) at(uniform string) int32 {
	location, known := p.uniforms[uniform]
	if !known {
		location = gl.GetUniformLocation(p.name, gl.Str(uniform+"\x00"))
		p.uniforms[uniform] = location
	}
	return location
}

func (p *program) setFloat(uniform string, v float32) { gl.Uniform1f(p.at(uniform), v) }
func (p *program) setVec3(uniform string, v vec3)     { gl.Uniform3f(p.at(uniform), v[0], v[1], v[2]) }
