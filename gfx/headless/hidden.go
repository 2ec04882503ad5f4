package headless

import (
	"io"
	"log"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// openHidden gives nil if there is no display, or no OpenGL 3.3 on it. On macOS it must be called
// from the main thread.
func openHidden() (end func()) {
	// With no display, glfw.Init logs a line and returns nil, and the next call panics.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() { _ = recover() }()
	if glfw.Init() != nil {
		return nil
	}
	for hint, value := range map[glfw.Hint]int{
		glfw.Visible: glfw.False, glfw.ContextVersionMajor: 3, glfw.ContextVersionMinor: 3,
		glfw.OpenGLProfile: glfw.OpenGLCoreProfile, glfw.OpenGLForwardCompatible: glfw.True,
	} {
		glfw.WindowHint(hint, value)
	}
	if window, _ := glfw.CreateWindow(1, 1, "", nil, nil); window != nil {
		window.MakeContextCurrent()
		if gl.InitWithProcAddrFunc(glfw.GetProcAddress) == nil {
			return glfw.Terminate
		}
	}
	glfw.Terminate()
	return nil
}
