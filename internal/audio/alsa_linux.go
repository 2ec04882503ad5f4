//go:build !bulletonly

package audio

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stddef.h>

static void ignore(const char* file, int line, const char* function, int error, const char* format, ...) {}

// The library stays loaded, or it would forget its handler before miniaudio loads it again.
static void hush_alsa(void) {
    void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
    if (alsa != NULL) ((int (*)(__typeof__(&ignore)))dlsym(alsa, "snd_lib_error_set_handler"))(ignore);
}
*/
import "C"

// ALSA would print several lines for each device that it tries and does not find.
func init() { hushDrivers = func() { C.hush_alsa() } }
