// Package headless gives an OpenGL context that shows nothing: through EGL on Linux, which needs no
// display, and otherwise through a hidden window.
package headless

import (
	"errors"
	"runtime"
)

// ErrNoGL is returned where nothing can draw.
var ErrNoGL = errors.New("no OpenGL 3.3 driver was found; install your graphics driver" + orElse)

// Open makes an OpenGL 3.3 context current. The goroutine stays on its thread until it calls release.
func Open() (release func(), err error) {
	runtime.LockOSThread()
	for _, open := range []func() (end func()){openDevice, openHidden} {
		if end := open(); end != nil {
			return func() { end(); runtime.UnlockOSThread() }, nil
		}
	}
	runtime.UnlockOSThread()
	return nil, ErrNoGL
}
