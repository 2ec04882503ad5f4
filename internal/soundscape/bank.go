package soundscape

import (
	"log"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"tumbler/assets/sound"
	"tumbler/assets/soundbank"
)

// takes are the recordings of one sound. Nil takes are silence.
type takes struct {
	clips   atomic.Pointer[[]*sound.Clip]
	prepare func() // starts decoding, if that has not begun
	forget  func() // gives the memory back until it is wanted again; nil for a level's own
	last    int
}

func ready(clip *sound.Clip) *takes {
	t := &takes{prepare: func() {}}
	t.clips.Store(&[]*sound.Clip{clip})
	return t
}

// clip never waits: it is nil until the takes are decoded.
func (t *takes) clip(take int) *sound.Clip {
	if t == nil {
		return nil
	}
	t.prepare()
	if clips := t.clips.Load(); clips != nil {
		return (*clips)[take%len(*clips)]
	}
	return nil
}

// another is any take but the last one.
func (t *takes) another(dice *rand.Rand) *sound.Clip {
	if t.clip(0) == nil {
		return nil
	}
	t.last += 1 + dice.IntN(max(len(*t.clips.Load())-1, 1))
	return t.clip(t.last)
}

// bank has the built-in sounds, each of which is decoded in the background when first wanted.
type bank struct {
	builtIn  map[string]*takes
	decoding *sync.WaitGroup
	closed   *atomic.Bool // what has not been decoded never will be
}

func newBank() bank {
	b := bank{builtIn: map[string]*takes{}, decoding: new(sync.WaitGroup), closed: new(atomic.Bool)}
	long, short := new(sync.Mutex), new(sync.Mutex) // each takes turns, so that a footstep never waits for a waltz
	for name, paths := range soundbank.Takes() {
		turn := short
		if soundbank.Loops(name) || strings.HasPrefix(name, sound.LinePrefix) {
			turn = long
		}
		b.builtIn[name] = b.takesOf(paths, turn)
	}
	return b
}

func (b bank) takesOf(paths []string, turn sync.Locker) *takes {
	t := new(takes)
	var wanted atomic.Bool
	t.prepare = func() {
		if wanted.Swap(true) {
			return
		}
		b.decoding.Go(func() {
			turn.Lock()
			defer turn.Unlock()
			if !b.closed.Load() {
				t.decode(paths)
			}
		})
	}
	t.forget = func() {
		wanted.Store(false)
		t.clips.Store(nil)
		for _, path := range paths {
			decoded.Delete(path)
		}
	}
	return t
}

// Tidy forgets the sounds of other levels, which together take over 100 MB.
func (s *Soundscape) Tidy() {
	for name, t := range s.bank.builtIn {
		if !s.soundtrack.has(t) && !slices.Contains(menuSounds[:], name) {
			t.forget()
		}
	}
}

// decoded has the clips that any bank has read, by path. Their files never change.
var decoded sync.Map

func (t *takes) decode(paths []string) {
	clips := make([]*sound.Clip, len(paths))
	for i, path := range paths {
		read, _ := decoded.LoadOrStore(path, sync.OnceValues(func() (*sound.Clip, error) { return sound.Read(soundbank.Files, path) }))
		var err error
		if clips[i], err = read.(func() (*sound.Clip, error))(); err != nil {
			log.Print(err) // a test decodes them all
		}
	}
	t.clips.Store(&clips)
}
