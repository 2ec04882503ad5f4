// Preloaded, this makes the folder $PADS stand for /dev/input, and each pipe in it a gamepad.
// The game's own GLFW then finds it, names its buttons and reads its events as for a real one.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static const char* moved(const char* path) {
    static __thread char to[PATH_MAX];
    static const char from[] = "/dev/input";
    if (strncmp(path, from, strlen(from)) != 0) return path;
    snprintf(to, sizeof to, "%s%s", getenv("PADS"), path + strlen(from));
    return to;
}

DIR* opendir(const char* path) { return ((DIR * (*)(const char*)) dlsym(RTLD_NEXT, "opendir"))(moved(path)); }

int inotify_add_watch(int watcher, const char* path, unsigned mask) { return syscall(SYS_inotify_add_watch, watcher, moved(path), mask); }

int open(const char* path, int flags, int mode) { return syscall(SYS_openat, -100, moved(path), flags, mode); }

static int list(unsigned char* bits, const int* codes) {
    for (; *codes >= 0; codes++) bits[*codes / 8] |= 1 << *codes % 8;
    return 0;
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void* out = va_arg(rest, void*);
    va_end(rest);
    if (_IOC_TYPE(request) != 'E') return syscall(SYS_ioctl, file, request, out);

    memset(out, 0, _IOC_SIZE(request));
    const int asked = _IOC_NR(request), axis = asked - _IOC_NR(EVIOCGABS(0));
    if (asked == _IOC_NR(EVIOCGBIT(0, 0))) return list(out, (int[]){EV_KEY, EV_ABS, -1});
    if (asked == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        return list(out, (int[]){BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1});
    }
    if (asked == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) return list(out, (int[]){ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1});
    if (request == EVIOCGID) *(struct input_id*)out = (struct input_id){BUS_USB, 0x045e, 0x028e, 0x0110};  // an Xbox 360's
    if (axis >= 0) *(struct input_absinfo*)out = (struct input_absinfo){.minimum = axis == ABS_Z || axis == ABS_RZ ? 0 : -100, .maximum = 100};
    return 0;
}
