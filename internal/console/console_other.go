//go:build !windows

package console

// alert has no message box to use. Desktops keep a program's standard error in their log.
func alert(string) {}
