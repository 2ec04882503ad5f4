package importer

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

// channel is one kind of key, of one node, in one of Assimp's animations.
type channel struct {
	animation  int
	node, kind string
}

// curve is how a glTF channel goes from key to key. Assimp passes on only the keys.
type curve struct {
	stepped bool
	spline  []mgl32.Vec4 // for each key: the slope before it, its value, and the slope after it
}

type gltfAnimation struct {
	Channels []struct {
		Sampler uint
		Target  struct {
			Node int
			Path string
		}
	}
	Samplers []struct {
		Interpolation string
		Output        uint
	}
}

type gltfAccessor struct {
	BufferView, ByteOffset, ComponentType, Count uint32
}

type gltfBuffer struct {
	URI  string
	data []byte
}

var gltfWidths = map[string]int{"translation": 3, "rotation": 4, "scale": 3}

func (f *gltfFile) curves(glbTail []byte, side fetch) (map[channel]curve, error) {
	curves := map[channel]curve{}
	for i, animation := range f.Animations {
		for _, c := range animation.Channels {
			if c.Sampler >= uint(len(animation.Samplers)) {
				return nil, fmt.Errorf("animation %d has no sampler %d", i, c.Sampler)
			}
			sampler, width := animation.Samplers[c.Sampler], gltfWidths[c.Target.Path]
			key := channel{i, strconv.Itoa(c.Target.Node), c.Target.Path}
			if sampler.Interpolation == "STEP" {
				curves[key] = curve{stepped: true}
			} else if sampler.Interpolation == "CUBICSPLINE" && width > 0 {
				spline, err := f.vectors(sampler.Output, width, glbTail, side)
				if err != nil {
					return nil, fmt.Errorf("animation %d: %w", i, err)
				}
				curves[key] = curve{spline: spline}
			}
		}
	}
	return curves, nil
}

// vectors reads an animation's accessor, whose floats glTF requires to be tightly packed.
func (f *gltfFile) vectors(index uint, width int, glbTail []byte, side fetch) ([]mgl32.Vec4, error) {
	unreadable := errors.New("its keys are not floating-point numbers within a buffer")
	if index >= uint(len(f.Accessors)) || int(f.Accessors[index].BufferView) >= len(f.BufferViews) {
		return nil, unreadable
	}
	accessor := f.Accessors[index]
	view := f.BufferViews[accessor.BufferView]
	if accessor.ComponentType != gltfFloat || int(view.Buffer) >= len(f.Buffers) {
		return nil, unreadable
	}
	data, err := f.Buffers[view.Buffer].read(glbTail, side)
	if err != nil {
		return nil, err
	}
	start := int(view.ByteOffset) + int(accessor.ByteOffset)
	if start+4*width*int(accessor.Count) > len(data) {
		return nil, unreadable
	}
	vectors := make([]mgl32.Vec4, accessor.Count)
	for i := range width * len(vectors) {
		vectors[i/width][i%width] = math.Float32frombits(binary.LittleEndian.Uint32(data[start+4*i:]))
	}
	return vectors, nil
}

func (b *gltfBuffer) read(glbTail []byte, side fetch) (_ []byte, err error) {
	const chunkHeader = 8
	switch _, encoded, _ := strings.Cut(b.URI, ";base64,"); {
	case b.data != nil:
	case b.URI == "":
		b.data = glbTail[min(chunkHeader, len(glbTail)):]
	case encoded != "":
		b.data, err = base64.StdEncoding.DecodeString(encoded)
	default:
		if b.data, err = side(b.URI); err != nil {
			err = fmt.Errorf("%q: %w", b.URI, err)
		}
	}
	return b.data, err
}

// straighten adds keys, so that straight lines between them follow the curve.
func (c curve) straighten(keys []key) []key {
	const perSecond, mostPerSpan = 30, 60
	if !c.stepped && len(c.spline) != 3*len(keys) {
		return keys
	}
	var lines []key
	for i, to := range keys {
		if i > 0 && c.stepped {
			lines = append(lines, key{Seconds: math.Nextafter32(to.Seconds, 0), Value: keys[i-1].Value})
		} else if i > 0 {
			from := keys[i-1]
			span := to.Seconds - from.Seconds
			// A Hermite span is a Bézier curve with its handles a third of the way along the slopes.
			leaving, arriving := from.Value.Add(c.spline[3*i-1].Mul(span/3)), to.Value.Sub(c.spline[3*i].Mul(span/3))
			steps := min(int(span*perSecond+0.5), mostPerSpan)
			for step := 1; step < steps; step++ {
				t := float32(step) / float32(steps)
				u := 1 - t
				value := from.Value.Mul(u * u * u).Add(leaving.Mul(3 * u * u * t)).Add(arriving.Mul(3 * u * t * t)).Add(to.Value.Mul(t * t * t))
				lines = append(lines, key{Seconds: from.Seconds + t*span, Value: value})
			}
		}
		lines = append(lines, to)
	}
	return lines
}

// key holds a vector, or a quaternion as x, y, z, w.
type key = mesh.Key[mgl32.Vec4]
