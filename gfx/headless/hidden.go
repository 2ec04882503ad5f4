package headless

import (
	"image"
	"log"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tumbler/gfx/glwindow"
)

// openHidden gives nil if there is no display, or no OpenGL 3.3 on it. On macOS it must be called
// from the main thread.
func openHidden() (end func()) {
	defer log.SetOutput(log.Writer())
	if !glwindow.Start() || glwindow.New("", image.Pt(1, 1)) == nil {
		return nil
	}
	return glfw.Terminate
}
