//go:build !bulletonly

package importer

// #include <assimp/material.h>
import "C"

import (
	"unsafe"

	"tumbler/assets/mesh"
)

// properties is one of Assimp's materials, or the part of it about one use of a texture.
type properties struct {
	material *C.struct_aiMaterial
	use      C.uint
}

func (p properties) about(use C.uint) properties { return properties{p.material, use} }

// floats overwrites as many values as the property has, and reports whether it is there.
func (p properties) floats(key string, values []float32) bool {
	count := C.uint(len(values))
	first := (*C.ai_real)(unsafe.Pointer(&values[0]))
	return C.aiGetMaterialFloatArray(p.material, cString(key), p.use, 0, first, &count) == C.aiReturn_SUCCESS
}

func (p properties) number(key string, otherwise float32) float32 {
	value := []float32{otherwise}
	p.floats(key, value)
	return value[0]
}

// share is a number from 0 to 1.
func (p properties) share(key string, otherwise float32) float32 {
	return max(0, min(p.number(key, otherwise), 1))
}

func (p properties) whole(key string) int {
	var value C.int
	C.aiGetMaterialIntegerArray(p.material, cString(key), p.use, 0, &value, nil)
	return int(value)
}

func (p properties) colour(key string, otherwise mesh.Vec3) mesh.Vec3 {
	p.floats(key, otherwise[:])
	return mesh.Vec3{max(otherwise[0], 0), max(otherwise[1], 0), max(otherwise[2], 0)}
}

func (p properties) text(key string) string {
	var value C.struct_aiString
	C.aiGetMaterialString(p.material, cString(key), p.use, 0, &value)
	return goString(&value)
}

func (p properties) file() string { return p.text("$tex.file") }

func rgb(c C.struct_aiColor4D) mesh.Vec3 { return mesh.Vec3{float32(c.r), float32(c.g), float32(c.b)} }
