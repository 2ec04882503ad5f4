package soundscape

import (
	"io/fs"
	"log"
	"math/rand/v2"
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
	var oneCore sync.Mutex // the rest are the window's
	for name, paths := range soundbank.Takes() {
		t := new(takes)
		t.prepare = sync.OnceFunc(func() {
			b.decoding.Go(func() {
				oneCore.Lock()
				defer oneCore.Unlock()
				if !b.closed.Load() {
					t.decode(paths)
				}
			})
		})
		b.builtIn[name] = t
	}
	return b
}

// prepareEffects starts on all that could be wanted without warning: everything short but speech.
func (b bank) prepareEffects() {
	const longestEffect = 128 << 10 // bytes
	for name, paths := range soundbank.Takes() {
		if info, err := fs.Stat(soundbank.Files, paths[0]); err == nil && info.Size() < longestEffect && !strings.HasPrefix(name, sound.LinePrefix) {
			b.builtIn[name].prepare()
		}
	}
}

// decoded has the clips that any bank has read, by path. Neither they nor their files ever change.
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
