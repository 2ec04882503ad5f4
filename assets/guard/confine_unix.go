//go:build unix && !race && !asan

package guard

import "syscall"

// confine limits this process's memory, and keeps it from opening any file or socket.
func confine(memory uint64) error {
	for resource, most := range map[int]uint64{
		syscall.RLIMIT_DATA:   memory, // not address space, of which Go reserves much
		syscall.RLIMIT_NOFILE: 0,
		syscall.RLIMIT_CORE:   0,
	} {
		var limit syscall.Rlimit
		if err := syscall.Getrlimit(resource, &limit); err != nil {
			return err
		}
		most = min(most, limit.Cur)
		if err := syscall.Setrlimit(resource, &syscall.Rlimit{Cur: most, Max: most}); err != nil {
			return err
		}
	}
	return nil
}
