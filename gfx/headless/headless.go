// Package headless gives an OpenGL context with no display, through EGL's device platform.
package headless

/*
#cgo pkg-config: egl

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdlib.h>

// Go cannot call through a C function pointer, and extensions come as those.
static int list_devices(EGLDeviceEXT* devices, int room) {
    PFNEGLQUERYDEVICESEXTPROC query = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLint count = 0;
    return query != NULL && query(room, devices, &count) ? count : 0;
}
*/
import "C"

import (
	"errors"
	"runtime"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// ErrNoGL is returned where nothing can draw.
var ErrNoGL = errors.New("no OpenGL 3.3 driver was found; install your graphics driver, or Mesa (libegl1 and libgl1-mesa-dri on Debian) to draw without a GPU")

// Open makes a context current on the first device that has OpenGL 3.3. The goroutine stays on
// its thread until it calls release.
func Open() (release func(), err error) {
	runtime.LockOSThread()
	devices := make([]C.EGLDeviceEXT, 16)
	for _, device := range devices[:C.list_devices(unsafe.SliceData(devices), C.int(len(devices)))] {
		if release, ok := open(device); ok {
			return release, nil
		}
	}
	runtime.UnlockOSThread()
	return nil, ErrNoGL
}

func open(device C.EGLDeviceEXT) (release func(), ok bool) {
	display := C.eglGetPlatformDisplay(C.EGL_PLATFORM_DEVICE_EXT, unsafe.Pointer(device), nil)
	if C.eglInitialize(display, nil, nil) == C.EGL_FALSE {
		return nil, false
	}
	C.eglBindAPI(C.EGL_OPENGL_API)
	wanted := [...]C.EGLint{
		C.EGL_CONTEXT_MAJOR_VERSION, 3, C.EGL_CONTEXT_MINOR_VERSION, 3,
		C.EGL_CONTEXT_OPENGL_PROFILE_MASK, C.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, C.EGL_NONE,
	}
	context := C.eglCreateContext(display, 0, nil, &wanted[0])
	end := func() {
		C.eglMakeCurrent(display, nil, nil, nil)
		C.eglDestroyContext(display, context)
		C.eglTerminate(display)
	}
	if context == nil || C.eglMakeCurrent(display, nil, nil, context) == C.EGL_FALSE || gl.InitWithProcAddrFunc(address) != nil {
		end()
		return nil, false
	}
	return func() { end(); runtime.UnlockOSThread() }, true
}

func address(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return unsafe.Pointer(C.eglGetProcAddress(text))
}
