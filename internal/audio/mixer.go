// Package audio mixes clips into a stereo stream, and plays that on a device. It knows no game.
package audio

import (
	"math"
	"sync"

	"github.com/gopxl/beep/v2"
)

// Rate is the mixer's, in frames a second.
const Rate = 48_000

// block is how many frames are mixed at a time, and how far the limiter looks ahead.
type block [128][2]float64

const blockSeconds = float64(len(block{})) / Rate

// Volumes are the player's choices, each from 0 to 1.
type Volumes struct {
	Master, Music, Effects, Voice float32
	Muted                         bool
}

// FullVolumes leave the mix as it was made.
func FullVolumes() Volumes { return Volumes{Master: 1, Music: 1, Effects: 1, Voice: 1} }

// gain squares each volume, so that its steps sound even.
func (v Volumes) gain(b Bus) float64 {
	if v.Muted {
		return 0
	}
	volume := v.Master * [...]float32{Effects: v.Effects, Music: v.Music, Speech: v.Voice, Menu: v.Effects}[b]
	return float64(volume * volume)
}

// Mixer is an endless [beep.Streamer] of all that is playing. Any goroutine may use it, and it
// never allocates once it is made.
type Mixer struct {
	mutex    sync.Mutex
	volumes  Volumes
	listener Listener
	voices   [MaxVoices + spareVoices]voice
	started  int // voices, ever
	buses    [busCount]bus
	limiter  limiter

	part, mixed block
	unread      [][2]float64 // the end of mixed
}

// NewMixer makes a silent mixer.
func NewMixer(volumes Volumes) *Mixer {
	m := &Mixer{volumes: volumes, limiter: limiter{gain: 1}}
	for b := range busCount {
		m.buses[b] = newBus(volumes.gain(b), beep.StreamerFunc(func(out [][2]float64) (int, bool) {
			m.mixVoices(b, out)
			return len(out), true
		}))
	}
	return m
}

// SetVolumes glides to new volumes.
func (m *Mixer) SetVolumes(volumes Volumes) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volumes = volumes
}

// Listen moves the ears.
func (m *Mixer) Listen(listener Listener) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.listener = listener
}

// Treat glides a whole bus to a treatment.
func (m *Mixer) Treat(b Bus, treatment Treatment) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.buses[b].wanted = treatment
}

// Stream fills out with the next frames. No sample is beyond [Ceiling].
func (m *Mixer) Stream(out [][2]float64) (int, bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for filled := 0; filled < len(out); {
		if len(m.unread) == 0 {
			m.mixBlock()
		}
		n := copy(out[filled:], m.unread)
		filled, m.unread = filled+n, m.unread[n:]
	}
	return len(out), true
}

// Err is always nil.
func (m *Mixer) Err() error { return nil }

func (m *Mixer) mixBlock() {
	m.mixed = block{}
	for b := range busCount {
		m.buses[b].addTo(&m.mixed, &m.part, m.volumes.gain(b))
	}
	m.limiter.limit(&m.mixed)
	m.unread = m.mixed[:]
}

func (m *Mixer) mixVoices(b Bus, out [][2]float64) {
	clear(out)
	for i := range m.voices {
		if v := &m.voices[i]; v.Clip != nil && v.Bus == b {
			v.addTo(out, &m.listener, &m.buses[b].wanted)
		}
	}
}

// glide takes a value one block towards a target. It covers two thirds of the way in the time
// given, and does arrive.
func glide(value, target, seconds float64) float64 {
	if math.Abs(target-value) < 1e-4 {
		return target
	}
	return value + (target-value)*blockSeconds/seconds
}

func between(from, to, share float64) float64 { return from + (to-from)*share }

// A filter that is fed true silence sinks into denormal numbers, which are very slow.
const notQuiteSilence = 1e-20
