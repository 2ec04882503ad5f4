package headless

/*
#cgo LDFLAGS: -ldl

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>
#include <stdlib.h>

// EGL is loaded by name, so that a system without it can still start the program.
static void* address(const char* name) {
    void* library = dlopen("libEGL.so.1", RTLD_LAZY);
    return library == NULL ? NULL : ((PFNEGLGETPROCADDRESSPROC)dlsym(library, "eglGetProcAddress"))(name);
}

#define CALL(function) ((__typeof__(&function))address(#function))

static int list_devices(EGLDeviceEXT* devices, int room) {
    PFNEGLQUERYDEVICESEXTPROC query = address("eglQueryDevicesEXT");
    EGLint count = 0;
    return query != NULL && query(room, devices, &count) ? count : 0;
}

static void close_device(EGLDisplay display) {
    CALL(eglMakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    CALL(eglTerminate)(display); // which destroys its context
}

static EGLDisplay open_device(EGLDeviceEXT device) {
    EGLDisplay display = CALL(eglGetPlatformDisplay)(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (!CALL(eglInitialize)(display, NULL, NULL)) return EGL_NO_DISPLAY;
    CALL(eglBindAPI)(EGL_OPENGL_API);
    const EGLint wanted[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE,
    };
    EGLContext context = CALL(eglCreateContext)(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted);
    if (context != EGL_NO_CONTEXT && CALL(eglMakeCurrent)(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) return display;
    close_device(display);
    return EGL_NO_DISPLAY;
}
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

const orElse = ", or Mesa (libegl1 and libgl1-mesa-dri on Debian) to draw without a GPU"

// openDevice uses the first of EGL's devices that has OpenGL 3.3. It gives nil if there is none.
func openDevice() (end func()) {
	devices := make([]C.EGLDeviceEXT, 16)
	for _, device := range devices[:C.list_devices(unsafe.SliceData(devices), C.int(len(devices)))] {
		if display := C.open_device(device); display != 0 {
			if gl.InitWithProcAddrFunc(address) == nil {
				return func() { C.close_device(display) }
			}
			C.close_device(display)
		}
	}
	return nil
}

func address(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.address(text)
}
