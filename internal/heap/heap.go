// Package heap weighs the memory that the program is using, Go's and C's, and gives back the rest.
package heap

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static size_t allocated(void) {
#if __GLIBC__ == 2 && __GLIBC_MINOR__ >= 33
	struct mallinfo2 info = mallinfo2();
	return info.uordblks + info.hblkhd;
#else
	return 0;
#endif
}

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}

// Setting either threshold stops glibc from raising them by itself, which it does in this ratio.
static void map_from(int bytes) {
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, bytes);
	mallopt(M_TRIM_THRESHOLD, 2 * bytes);
#endif
}
*/
import "C"

import (
	"runtime"
	"runtime/debug"
)

// Weight is in bytes that are still in use, so neither garbage nor what an allocator holds back counts.
type Weight struct {
	Go int
	C  int // zero without glibc 2.33, since no other library is asked
}

// Weigh takes in the whole process, so it tells of one job only while no other is running.
func Weigh() Weight {
	runtime.GC()
	runtime.GC() // what was in a sync.Pool outlives one
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return Weight{Go: int(stats.HeapAlloc), C: int(C.allocated())}
}

// Trim hands the system what either heap has no use for. It takes a collection's time.
func Trim() {
	debug.FreeOSMemory()
	C.trim()
}

// Sparingly trims, and then does a job in which C gets fresh pages for any large block. Mesa keeps
// a few dozen such for each shader and writes to little of them, and fresh pages cost nothing until written.
func Sparingly(job func() error) error {
	const large, huge = 30 << 10, 16 << 20 // bytes
	Trim()
	C.map_from(large)
	defer C.map_from(huge)
	return job()
}
