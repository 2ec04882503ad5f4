package mesh_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"tumbler/assets/mesh"
	"tumbler/internal/seeded"
)

type (
	vec3    = mesh.Vec3
	vectors = []mesh.Key[vec3]
	turns   = []mesh.Key[mgl32.Quat]
)

func TestMain(m *testing.M) { seeded.Run(m, 100) }

var (
	unmoved = mesh.Transform{Rotation: mgl32.QuatIdent(), Scale: vec3{1, 1, 1}}
	same    = mesh.AffineOf(mgl32.Ident4())
)

func key[T any](seconds float32, value T) mesh.Key[T] {
	return mesh.Key[T]{Seconds: seconds, Value: value}
}

func yaw(degrees float32) mgl32.Quat { return mgl32.QuatRotate(mgl32.DegToRad(degrees), vec3{0, 1, 0}) }

// clip moves the first node.
func clip(seconds float32, track mesh.Track) *mesh.Clip {
	return &mesh.Clip{Seconds: seconds, Tracks: []mesh.Track{track}}
}

func slide(seconds float32, to vec3) *mesh.Clip {
	return clip(seconds, mesh.Track{Translations: vectors{key(0, vec3{}), key(seconds, to)}})
}

func stand(at vec3, turn mgl32.Quat, scale float32) *mesh.Clip {
	return clip(0, mesh.Track{
		Translations: vectors{key(0, at)}, Rotations: turns{key(0, turn)}, Scales: vectors{key(0, vec3{scale, scale, scale})},
	})
}

func oneNode() *mesh.Actor {
	return mesh.NewActor(&mesh.Model{Nodes: []mesh.Node{{Parent: -1, Rest: unmoved}}})
}

func near(t rapid.TB, what string, got, want vec3) {
	t.Helper()
	if !(got.Sub(want).Len() < 1e-3) {
		t.Fatalf("%s is at %v, not %v", what, got, want)
	}
}

func TestClipsLoopOrHold(t *testing.T) {
	uneven := clip(4, mesh.Track{Translations: vectors{
		key(0.5, vec3{1}), key(0.6, vec3{2}), key(1, vec3{6}), key(1, vec3{10}), key(3, vec3{20}),
	}})
	for _, c := range []struct {
		playback             mesh.Playback
		speed, seconds, want float32
	}{
		{mesh.Once, 1, 0.2, 1},
		{mesh.Once, 1, 0.55, 1.5},
		{mesh.Once, 1, 0.9, 5},
		{mesh.Once, 1, 1, 10},
		{mesh.Once, 2, 1, 15},
		{mesh.Once, 1, 3.5, 20},
		{mesh.Once, 1, 42, 20},
		{mesh.Once, -1, 1.5, 17.5},
		{mesh.Loop, 1, 4002, 15},
		{mesh.Loop, -1, 1.5, 17.5},
		{mesh.Loop, 1, -1.5, 17.5},
	} {
		a := oneNode()
		a.Play(uneven, c.playback, c.speed, 0)
		a.Advance(c.seconds)
		if got := a.Node(0).Origin(); !(got.Sub(vec3{c.want}).Len() < 1e-3) {
			t.Errorf("%+v: it is at %v", c, got)
		}
	}
}

func TestTurnsAreEvenAndTakeTheShortWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from := rapid.Float32Range(-720, 720).Draw(t, "from")
		by := rapid.Float32Range(-179, 179).Draw(t, "by")
		extra := 360 * float32(rapid.IntRange(0, 1).Draw(t, "whole turns"))
		share := rapid.Float32Range(0, 1).Draw(t, "share")
		a := oneNode()
		a.Play(clip(1, mesh.Track{Rotations: turns{key(0, yaw(from)), key(1, yaw(from+by+extra))}}), mesh.Once, 1, 0)
		a.Seek(share)
		near(t, "the X axis", a.Node(0).Apply(vec3{1}), yaw(from+by*share).Rotate(vec3{1}))
	})
}

func TestAFadeMixesTranslationRotationAndScale(t *testing.T) {
	a := oneNode()
	a.Play(stand(vec3{0, 2, 0}, yaw(150), 1), mesh.Loop, 1, 0)
	a.Play(stand(vec3{0, 4, 0}, yaw(-150), 3), mesh.Loop, 1, 2)
	a.Advance(1)
	near(t, "half way, the X axis", a.Node(0).Apply(vec3{1}), vec3{-2, 3, 0})
	a.Play(nil, mesh.Loop, 1, 1)
	a.Advance(1)
	near(t, "back at rest, the X axis", a.Node(0).Apply(vec3{1}), vec3{1})
}

func TestInterruptionsNeverJumpAndFramesDoNotMatter(t *testing.T) {
	clips := []*mesh.Clip{nil, slide(1, vec3{1}), slide(3, vec3{0, 2}), stand(vec3{0, 0, 1}, yaw(100), 2)}
	rapid.Check(t, func(t *rapid.T) {
		slow, fast := oneNode(), oneNode()
		tip := func(a *mesh.Actor) vec3 { return a.Node(0).Apply(vec3{1}) }
		for range 12 {
			next := rapid.SampledFrom(clips).Draw(t, "clip")
			fade, seconds := rapid.Float32Range(0.01, 2).Draw(t, "fade"), rapid.Float32Range(0, 0.3).Draw(t, "seconds")
			before := tip(slow)
			slow.Play(next, mesh.Once, 1, fade)
			fast.Play(next, mesh.Once, 1, fade)
			near(t, "as a fade starts, the tip", tip(slow), before)
			slow.Advance(seconds)
			for range 7 {
				fast.Advance(seconds / 7)
				fast.Bones()
			}
			near(t, "in more frames, the tip", tip(fast), tip(slow))
		}
	})
}

func TestGaitsKeepInStep(t *testing.T) {
	walk, run := slide(2, vec3{1}), slide(0.5, vec3{1}) // each shows its phase
	a := oneNode()
	a.Play(walk, mesh.Gait, 1, 0)
	a.Advance(0.5)
	a.Play(run, mesh.Gait, 1, 0.2)
	a.Advance(0.1)
	near(t, "mid-fade, the phase", a.Node(0).Origin(), vec3{0.25 + 0.2})
	a.Play(run, mesh.Gait, 2, 0.2)
	a.Advance(0.05)
	near(t, "at twice the speed, the phase", a.Node(0).Origin(), vec3{0.65})
	if a.Play(walk, mesh.Loop, 1, 0); a.Phase() != 0 {
		t.Errorf("a plain loop starts at %v", a.Phase())
	}
}

// chain is bones 1 m apart along X. Its clips have keys of every kind, 30 a second, for every bone.
func chain(bones int) *mesh.Model {
	m := &mesh.Model{Clips: []mesh.Clip{{Name: "wave", Seconds: 1}, {Name: "curl", Seconds: 1}}}
	for i := range bones {
		rest := unmoved
		rest.Translation = vec3{1}
		m.Nodes = append(m.Nodes, mesh.Node{Parent: i - 1, Rest: rest})
		m.Bones = append(m.Bones, mesh.Bone{Node: i, Offset: mesh.AffineOf(mgl32.Translate3D(-float32(i+1), 0, 0))})
		for c := range m.Clips {
			track := mesh.Track{Node: i}
			for k := range 31 {
				seconds := float32(k) / 30
				wave := float32(math.Sin(2*math.Pi*float64(seconds) + float64(i*c)))
				track.Translations = append(track.Translations, key(seconds, vec3{1, wave / 10, 0}))
				track.Rotations = append(track.Rotations, key(seconds, mgl32.QuatRotate(wave/2, vec3{float32(c), 1, float32(i % 3)}.Normalize())))
				track.Scales = append(track.Scales, key(seconds, vec3{1, 1 + wave/50, 1}))
			}
			m.Clips[c].Tracks = append(m.Clips[c].Tracks, track)
		}
	}
	return m
}

func TestBonesAreTheProductOfTheirAncestors(t *testing.T) {
	m := chain(150)
	a := mesh.NewActor(m)
	near(t, "at rest, a vertex", a.Bones()[149].Apply(vec3{150, 1, 2}), vec3{150, 1, 2})
	curl := m.ClipNamed("curl")
	a.Play(curl, mesh.Loop, 1, 0)
	a.Seek(7.0 / 30)
	want := mgl32.Ident4()
	for i, track := range curl.Tracks {
		want = want.Mul4(mgl32.Translate3D(track.Translations[7].Value.Elem())).
			Mul4(track.Rotations[7].Value.Mat4()).Mul4(mgl32.Scale3D(track.Scales[7].Value.Elem()))
		near(t, "a vertex", a.Bones()[i].Apply(vec3{float32(i + 1), 1, 2}), mgl32.TransformCoordinate(vec3{0, 1, 2}, want))
	}
}

func TestANodeGivesItsPlaceAndTurnAtAnyScale(t *testing.T) {
	for scale, want := range map[float32]vec3{0.01: {0, 0, -1}, 3: {0, 0, -1}, 0: {1}} {
		a := oneNode()
		a.Play(stand(vec3{1, 2, 3}, yaw(90), scale), mesh.Once, 1, 0)
		near(t, "the origin", a.Node(0).Origin(), vec3{1, 2, 3})
		near(t, "the X axis", a.Node(0).Rotation().Rotate(vec3{1}), want)
	}
}

func TestPaceIsThatOfThePlantedFoot(t *testing.T) {
	// The foot goes 1 m back along the ground in 0.4 s, and returns through the air.
	step := clip(1, mesh.Track{Translations: vectors{
		key(0, vec3{}), key(0.4, vec3{0.6, 0, 0.8}), key(0.7, vec3{0.3, 0.2, 0.4}), key(1, vec3{}),
	}})
	// Many artists swing a stiff leg, whose foot is as low on its way forward.
	shuffle := clip(1, mesh.Track{Translations: vectors{key(0, vec3{}), key(0.5, vec3{1}), key(1, vec3{})}})
	m := &mesh.Model{
		Meshes: []*mesh.Mesh{{
			Vertices:   []mesh.Vertex{{Position: vec3{0, -3, 0}}, {Position: vec3{0, -2, 0}}},
			Influences: []mesh.Influence{{Weights: [4]float32{1}}, {Bones: [4]uint16{0, 1}, Weights: [4]float32{0.5, 0.5}}},
		}},
		Nodes: []mesh.Node{{Parent: -1, Rest: unmoved}, {Parent: -1, Rest: unmoved}},
		Bones: []mesh.Bone{{Node: 0, Offset: same}, {Node: 1, Offset: same}},
	}
	for c, want := range map[*mesh.Clip]float32{step: 2.5, shuffle: 2, slide(1, vec3{}): 0, stand(vec3{}, yaw(0), 1): 0, nil: 0} {
		if got := m.Pace(c); !(mgl32.Abs(got-want) < 1e-3) {
			t.Errorf("the pace is %v, not %v", got, want)
		}
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	m := chain(128)
	a, frame := mesh.NewActor(m), 0
	if n := testing.AllocsPerRun(1, func() {
		for range 20 {
			frame++
			a.Play(&m.Clips[frame%2], mesh.Gait, 1, 0.2)
			a.Advance(1.0 / 60)
			a.Bones()
		}
	}); n != 0 {
		t.Errorf("20 frames make %v allocations", n)
	}
}

func BenchmarkPose200Of64BonesMidFade(b *testing.B) {
	m := chain(64)
	crowd := make([]*mesh.Actor, 200)
	for i := range crowd {
		crowd[i] = mesh.NewActor(m)
		crowd[i].Play(&m.Clips[0], mesh.Loop, 1, 0)
		crowd[i].Play(&m.Clips[1], mesh.Loop, 1.3, 1e7)
		crowd[i].Advance(4e6 + float32(i))
		crowd[i].Advance(float32(i) / 200)
	}
	for b.Loop() {
		for _, a := range crowd {
			a.Advance(1.0 / 60)
			a.Bones()
		}
	}
}
