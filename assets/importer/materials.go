//go:build !bulletonly

package importer

// #include <assimp/scene.h>
import "C"

import (
	"cmp"

	"tumbler/assets/mesh"
)

var black, white = mesh.Vec3{}, mesh.Vec3{1, 1, 1}

const (
	sharpest   = 1024 // the highest Blinn-Phong exponent
	dielectric = 0.04 // the share of light that what is not metal reflects head on
	clearest   = 0.8  // how much shows through glass, which must still be seen
)

func (b *builder) batchFor(material C.uint) (*batch, error) {
	if b.batches[material] == nil {
		made := b.newBatch(properties{material: array(b.scene.mMaterials, b.scene.mNumMaterials)[material]})
		b.batches[material], b.model.Meshes = made, append(b.model.Meshes, made.Mesh)
	}
	if b.pixels > maxPixels {
		return nil, tooMany("pixels of texture", maxPixels)
	}
	return b.batches[material], nil
}

func (b *builder) newBatch(p properties) *batch {
	picture, glow := p.about(C.aiTextureType_DIFFUSE), p.about(C.aiTextureType_EMISSIVE)
	if picture.file() == "" {
		picture = p.about(C.aiTextureType_BASE_COLOR)
	}
	m := mesh.Material{
		Texture:     b.texture(picture.file()),
		Emission:    p.colour("$clr.emissive", black),
		EmissionMap: b.texture(glow.file()),
		TwoSided:    p.whole("$mat.twosided") != 0,
	}
	if m.Texture == nil {
		picture = glow
	}
	coat := paint{
		colour:  p.colour("$clr.diffuse", p.colour("$clr.base", white)),
		plain:   p.text("?mat.name") == "DefaultMaterial",
		uvSet:   max(picture.whole("$tex.uvwsrc"), 0),
		placeUV: uvPlacement(picture),
	}
	// Only in glTF does a colour multiply its texture. Elsewhere the texture takes its place.
	if m.Texture != nil && (b.format != gltf || m.Texture == placeholder()) {
		coat.colour = white
	}
	if m.EmissionMap != nil && b.format != gltf && m.Emission == black {
		m.Emission = white
	}
	if b.format == gltf {
		gltfAlpha(&m, p)
	} else {
		// Exporters disagree on which way transparency runs, and nobody means a thing to be unseen.
		m.Clearness = 1 - cmp.Or(p.share("$mat.opacity", 1), 1)
		m.Blended = m.Texture != nil && p.about(C.aiTextureType_OPACITY).file() != ""
	}
	b.polish(&m, p, coat.colour)
	return &batch{&mesh.Mesh{Material: m}, coat}
}

func gltfAlpha(m *mesh.Material, p properties) {
	opacity := p.share("$mat.opacity", 1)
	switch p.text("$mat.gltf.alphaMode") {
	case "BLEND":
		m.Clearness, m.Blended = 1-opacity, m.Texture != nil
	case "MASK":
		m.Cutoff = p.number("$mat.gltf.alphaCutoff", 0.5) / max(opacity, 1e-3)
	}
	m.Clearness = max(m.Clearness, clearest*p.share("$mat.transmission.factor", 0))
}

// polish sets highlights and reflections.
func (b *builder) polish(m *mesh.Material, p properties, colour mesh.Vec3) {
	roughness, gloss := p.number("$mat.roughnessFactor", -1), p.number("$mat.glossinessFactor", -1)
	switch model := p.whole("$mat.shadingm"); {
	case gloss >= 0:
		physical(m, p.colour("$clr.specular", white), 1-min(gloss, 1))
	case roughness >= 0 && b.format != fbx: // For FBX, Assimp makes a roughness up.
		roughness, metal := min(roughness, 1), p.share("$mat.metallicFactor", 0)
		if b.format == gltf {
			rough, metallic := b.meanFinish(p.about(C.aiTextureType_METALNESS).file())
			roughness, metal = roughness*rough, metal*metallic
		}
		physical(m, white.Mul(dielectric*(1-metal)).Add(colour.Mul(metal)), roughness)
		m.Reflectivity = metal * (1 - roughness)
	case b.format == collada && model != C.aiShadingMode_Phong && model != C.aiShadingMode_Blinn:
	default:
		if m.Shininess = max(0, min(p.number("$mat.shininess", 0), sharpest)); m.Shininess > 0 {
			// These formats give a highlight's peak, and the renderer brightens a tight one by (n + 8)/8.
			m.Specular = p.colour("$clr.specular", black).Mul(p.share("$mat.shinpercent", 1) * 8 / (m.Shininess + 8))
		}
		mirrored := p.colour("$clr.reflective", black)
		m.Reflectivity = p.share("$mat.reflectivity", 0) * min(max(mirrored[0], mirrored[1], mirrored[2]), 1)
	}
}

// physical matches a microfacet highlight's width, by Walter's 2/α² − 2 with α the roughness
// squared. The roughest surfaces have no highlight.
func physical(m *mesh.Material, reflectance mesh.Vec3, roughness float32) {
	alpha := roughness * roughness
	if exponent := min(2/(alpha*alpha)-2, sharpest); exponent >= 1 {
		m.Specular, m.Shininess = reflectance, exponent
	}
}
