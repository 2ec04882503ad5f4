//go:build !bulletonly

package importer

// #include <assimp/scene.h>
import "C"

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"tumbler/assets/mesh"
)

func (b *builder) addClips() error {
	animations := array(b.scene.mAnimations, b.scene.mNumAnimations)
	byName := map[string]int{}
	for i, animation := range animations {
		name := goString(&animation.mName)
		if b.cuts == nil {
			b.addClip(i, animation, cut{name: name})
		}
		byName[name[strings.LastIndex(name, "_")+1:]] = i // Assimp may put its parent's name first.
	}
	for _, c := range b.cuts {
		if i, found := byName[c.animation]; found {
			b.addClip(i, animations[i], c)
		}
	}
	if b.keys > maxKeys {
		return tooMany("keys", maxKeys)
	}
	b.moves = len(b.model.Clips) > 0
	return nil
}

func (b *builder) addClip(number int, animation *C.struct_aiAnimation, c cut) {
	const usualRate = 25 // Assimp's own guess, for a file that does not say
	rate := cmp.Or(float64(animation.mTicksPerSecond), usualRate)
	whole := float64(animation.mDuration) / rate
	if c.end <= c.start {
		c.end = max(whole, c.start)
	} else if math.Abs(c.end-c.start-whole) < 1e-3 { // Some exporters have cut it out already.
		c.start, c.end = 0, whole
	}
	clip := mesh.Clip{
		Name:    cmp.Or(c.name, fmt.Sprint("clip-", len(b.model.Clips)+1)),
		Seconds: float32(c.end - c.start),
	}
	for _, moved := range array(animation.mChannels, animation.mNumChannels) {
		name := goString(&moved.mNodeName)
		node, found := b.byName[name]
		if !found || b.keys > maxKeys {
			continue
		}
		seconds := func(ticks C.double) float32 { return float32(float64(ticks)/rate - c.start) }
		tidy := func(kind string, keys []key) []key {
			keys = b.curves[channel{number, name, kind}].straighten(keys)
			if kind == "rotation" {
				takeShortWays(keys)
			}
			keys = within(keys, clip.Seconds)
			b.keys += len(keys)
			return keys
		}
		vectors := func(kind string, from []C.struct_aiVectorKey) []mesh.Key[mesh.Vec3] {
			keys := make([]key, len(from))
			for i, k := range from {
				keys[i] = key{Seconds: seconds(k.mTime), Value: vector(k.mValue).Vec4(0)}
			}
			return retyped(tidy(kind, keys), mgl32.Vec4.Vec3)
		}
		turns := make([]key, moved.mNumRotationKeys)
		for i, k := range array(moved.mRotationKeys, moved.mNumRotationKeys) {
			q := k.mValue
			turns[i] = key{Seconds: seconds(k.mTime), Value: mgl32.Vec4{float32(q.x), float32(q.y), float32(q.z), float32(q.w)}}
		}
		rotation := func(v mgl32.Vec4) mgl32.Quat {
			return mgl32.Quat{W: v[3], V: v.Vec3()}.Mul(b.frames[node].afterTurn).Normalize()
		}
		clip.Tracks = append(clip.Tracks, mesh.Track{
			Node:         node,
			Translations: vectors("translation", array(moved.mPositionKeys, moved.mNumPositionKeys)),
			Rotations:    retyped(tidy("rotation", turns), rotation),
			Scales:       vectors("scale", array(moved.mScalingKeys, moved.mNumScalingKeys)),
		})
	}
	slices.SortStableFunc(clip.Tracks, func(a, b mesh.Track) int { return a.Node - b.Node })
	b.model.Clips = append(b.model.Clips, clip)
}

func retyped[T any](keys []key, as func(mgl32.Vec4) T) []mesh.Key[T] {
	typed := make([]mesh.Key[T], len(keys))
	for i, k := range keys {
		typed[i] = mesh.Key[T]{Seconds: k.Seconds, Value: as(k.Value)}
	}
	return typed
}

// takeShortWays gives each quaternion the sign that is nearer to the last.
func takeShortWays(keys []key) {
	for i := 1; i < len(keys); i++ {
		if keys[i].Value.Dot(keys[i-1].Value) < 0 {
			keys[i].Value = keys[i].Value.Mul(-1)
		}
	}
}

// within cuts keys to a clip's length. Their times come out strictly rising, and a value that
// never changes has one key.
func within(keys []key, length float32) (kept []key) {
	slices.SortStableFunc(keys, func(a, b key) int { return cmp.Compare(a.Seconds, b.Seconds) })
	keep := func(k key) {
		if last := len(kept) - 1; last >= 0 && k.Seconds <= kept[last].Seconds {
			k.Seconds = math.Nextafter32(kept[last].Seconds, math.MaxFloat32)
		}
		kept = append(kept, k)
	}
	for i, k := range keys {
		for _, edge := range [...]float32{0, length} {
			if i > 0 && keys[i-1].Seconds < edge && edge < k.Seconds {
				from := keys[i-1]
				share := (edge - from.Seconds) / (k.Seconds - from.Seconds)
				keep(key{Seconds: edge, Value: from.Value.Add(k.Value.Sub(from.Value).Mul(share))})
			}
		}
		if k.Seconds >= 0 && k.Seconds <= length {
			keep(k)
		}
	}
	switch {
	case len(keys) == 0:
	case len(kept) == 0 && keys[0].Seconds > 0:
		return []key{{Value: keys[0].Value}}
	case len(kept) == 0:
		return []key{{Value: keys[len(keys)-1].Value}}
	case !slices.ContainsFunc(kept, func(k key) bool { return k.Value != kept[0].Value }):
		return kept[:1]
	}
	return kept
}
