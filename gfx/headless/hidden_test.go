//go:build linux

package headless

import (
	"runtime"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"tumbler/internal/window/windowtest"
)

func TestAHiddenWindowNeedsADisplayWithOpenGL(t *testing.T) {
	for _, c := range []struct {
		name, display string
		opens         bool
	}{
		{"no display", "", false},
		{"no OpenGL", windowtest.New(t, "64x64", "-extension", "GLX").Name, false},
		{"both", windowtest.New(t, "64x64").Name, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			t.Setenv("DISPLAY", c.display)
			end := openHidden()
			if (end != nil) != c.opens {
				t.Fatalf("it opened: %v", end != nil)
			}
			if end != nil {
				defer end()
				if version := gl.GoStr(gl.GetString(gl.VERSION)); version < "3.3" {
					t.Errorf("the context is of OpenGL %s", version)
				}
			}
		})
	}
}
