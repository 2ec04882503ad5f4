//go:build !linux

package headless

const orElse = ""

func openDevice() (end func()) { return nil }
