//go:build !windows

package console

// Here a program always has a standard error, which a desktop keeps in its log.
func alertIfUnheard(string) {}
