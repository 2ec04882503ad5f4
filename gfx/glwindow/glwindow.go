// Package glwindow makes a GLFW window with the OpenGL that gfx needs, whether or not it will be shown.
package glwindow

import (
	"image"
	"io"
	"log"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Start starts GLFW, and tells whether there is a display. Without one, glfw.Init logs a line and
// returns nil, and the next call panics. GLFW's log stays off, since it says nothing that a player can use.
func Start() (started bool) {
	log.SetOutput(io.Discard)
	defer func() { started = recover() == nil && started }()
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	return true
}

// New makes a hidden window with any hints given so far, and makes its context current. If there is
// no OpenGL 3.3 it ends GLFW, and gives nil.
func New(title string, size image.Point) *glfw.Window {
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0) // the scene has a target of its own
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.Visible, glfw.False)
	if window, _ := glfw.CreateWindow(size.X, size.Y, title, nil, nil); window != nil { // it can fail with no error
		window.MakeContextCurrent()
		if gl.InitWithProcAddrFunc(glfw.GetProcAddress) == nil {
			return window
		}
	}
	glfw.Terminate()
	return nil
}
