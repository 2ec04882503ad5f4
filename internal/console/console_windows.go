package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// A release is a windowed program, so that a double click opens no console. Such a program must ask
// for the console of the shell that started it, if there is one.
func init() {
	const parent = ^uint32(0)
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parent)); attached == 0 {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := windows.GetFileType(windows.Handle((*stream).Fd())); err == nil {
			continue // it was handed down, or redirected
		}
		if screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = screen
		}
	}
}

func alert(message string) {
	text, _ := windows.UTF16PtrFromString(message) // a NUL leaves the box empty
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Tumbler has stopped"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
