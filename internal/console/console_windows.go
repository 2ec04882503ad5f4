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
	for id, stream := range map[uint32]**os.File{windows.STD_OUTPUT_HANDLE: &os.Stdout, windows.STD_ERROR_HANDLE: &os.Stderr} {
		// Even a console that was handed down is opened anew: package os could not tell what it was
		// until now, and would send it UTF-8.
		if exists(*stream) && windows.GetConsoleMode(windows.Handle((*stream).Fd()), new(uint32)) != nil {
			continue // it is redirected
		}
		if screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = screen
			_ = windows.SetStdHandle(id, windows.Handle(screen.Fd())) // for a crash's report
		}
	}
}

func exists(stream *os.File) bool {
	_, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil
}

func alertIfUnheard(message string) {
	if !exists(os.Stderr) {
		text, _ := windows.UTF16PtrFromString(message) // a NUL leaves the box empty
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Tumbler has stopped"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}
