package mesh

import (
	"math"
	"slices"
)

// Playback is what a clip does at its end.
type Playback uint8

// The kinds of playback.
const (
	Once Playback = iota // holds its last pose
	Loop
	Gait // loops, and keeps in step with the gait that it follows
)

// Beyond this many unfinished fades, the oldest stops moving, so that a cost has a limit.
const mostLayers = 4

// layer is a clip that fades in over those before it.
type layer struct {
	clip     *Clip // nil: the rest pose
	frozen   bool  // it shows the actor's frozen pose instead
	playback Playback
	phase    float64 // a share of the clip's length
	rate     float64 // of the phase, a second
	age      float64 // seconds
	fade     float64 // seconds
}

// weight eases in and out, so that a fade starts and ends with no jolt.
func (l *layer) weight() float32 {
	t := float32(l.age / l.fade)
	return t * t * (3 - 2*t)
}

// Actor plays a model's clips. The same calls at the same times give the same pose, however the
// time between them is cut into frames. Only NewActor allocates.
type Actor struct {
	model                      *Model
	layers                     []layer // never empty; all but the first are still fading in
	rest, frozen, mixed, spare pose
	nodes, bones               []Affine
	placed                     bool // nodes and bones are up to date
}

// NewActor stands at rest.
func NewActor(m *Model) *Actor {
	rest := make(pose, len(m.Nodes))
	for i, node := range m.Nodes {
		rest[i] = node.Rest
	}
	return &Actor{
		model: m, layers: make([]layer, 1, mostLayers),
		rest: rest, frozen: slices.Clone(rest), mixed: slices.Clone(rest), spare: slices.Clone(rest),
		nodes: make([]Affine, len(m.Nodes)), bones: make([]Affine, len(m.Bones)),
	}
}

func (a *Actor) top() *layer { return &a.layers[len(a.layers)-1] }

// Play fades to one of the model's clips, or to rest for nil, over some seconds. A speed of 1 is
// the artist's, and a negative one runs backwards. Asking for the clip that is playing only changes
// its playback and speed, so it can be asked for on every frame.
func (a *Actor) Play(clip *Clip, playback Playback, speed, fade float32) {
	if last := *a.top(); clip != last.clip {
		if len(a.layers) == mostLayers {
			copy(a.frozen, a.mix(a.layers[:2]))
			a.layers = slices.Replace(a.layers, 0, 2, layer{frozen: true})
		}
		next := layer{clip: clip, fade: float64(fade)}
		if playback == Gait && last.playback == Gait {
			next.phase = last.phase
		} else if playback == Once && speed < 0 {
			next.phase = 1
		}
		a.layers = append(a.layers, next)
	}
	top := a.top()
	top.playback, top.rate = playback, 0
	if clip != nil && clip.Seconds > 0 {
		top.rate = float64(speed) / float64(clip.Seconds)
	}
	for i := len(a.layers) - 1; i > 0 && a.layers[i].playback == Gait && a.layers[i-1].playback == Gait; i-- {
		a.layers[i-1].rate = top.rate
	}
	a.Advance(0)
}

// Advance lets time pass. Negative seconds run the clips backwards while fades still go forwards.
func (a *Actor) Advance(seconds float32) {
	hidden := 0
	for i := range a.layers {
		l := &a.layers[i]
		l.phase += l.rate * float64(seconds)
		if l.playback == Once {
			l.phase = min(max(l.phase, 0), 1)
		} else {
			l.phase -= math.Floor(l.phase)
		}
		if l.age += math.Abs(float64(seconds)); l.age >= l.fade {
			hidden = i
		}
	}
	a.layers, a.placed = slices.Delete(a.layers, 0, hidden), false
}

// Seek goes to a time from the start of the clip that is playing.
func (a *Actor) Seek(seconds float32) {
	if top := a.top(); top.clip != nil && top.clip.Seconds > 0 {
		top.phase = float64(seconds) / float64(top.clip.Seconds)
		a.Advance(0)
	}
}

// Clip is the one that is playing, or nil at rest.
func (a *Actor) Clip() *Clip { return a.top().clip }

// Phase is how far the clip that is playing has come, from 0 to 1. One played Once ends at 1.
func (a *Actor) Phase() float32 { return float32(a.top().phase) }

// Bones take the meshes' vertices to where they are now. The actor reuses the slice.
func (a *Actor) Bones() []Affine {
	a.place()
	return a.bones
}

// Node is where one of the model's nodes is now, in the model's space.
func (a *Actor) Node(index int) *Affine {
	a.place()
	return &a.nodes[index]
}

func (a *Actor) place() {
	if a.placed {
		return
	}
	a.placed = true
	now := a.mix(a.layers)
	for i := range now {
		if parent := a.model.Nodes[i].Parent; parent < 0 {
			a.nodes[i].set(&now[i])
		} else {
			var local Affine
			local.set(&now[i])
			a.nodes[i].setProduct(&a.nodes[parent], &local)
		}
	}
	for i := range a.bones {
		bone := &a.model.Bones[i]
		a.bones[i].setProduct(&a.nodes[bone.Node], &bone.Offset)
	}
}

func (a *Actor) mix(layers []layer) pose {
	a.sample(&layers[0], a.mixed)
	for i := 1; i < len(layers); i++ {
		a.sample(&layers[i], a.spare)
		a.mixed.mix(a.spare, layers[i].weight())
	}
	return a.mixed
}

func (a *Actor) sample(l *layer, into pose) {
	if l.frozen {
		copy(into, a.frozen)
		return
	}
	copy(into, a.rest)
	if l.clip != nil {
		into.sample(l.clip, float32(l.phase))
	}
}
