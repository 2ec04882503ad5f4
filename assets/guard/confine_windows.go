package guard

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// confine limits this process's memory, and keeps it from starting others.
func confine(memory uint64) error {
	group, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return err
	}
	limit := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{ProcessMemoryLimit: uintptr(memory)}
	limit.BasicLimitInformation.ActiveProcessLimit = 1
	limit.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_PROCESS_MEMORY |
		windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(group, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limit)), uint32(unsafe.Sizeof(limit)))
	if err != nil {
		return err
	}
	return windows.AssignProcessToJobObject(group, windows.CurrentProcess())
}
