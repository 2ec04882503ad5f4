//go:build unix && (race || asan)

package guard

// confine does nothing under a sanitizer, whose shadow memory is past any limit.
func confine(uint64) error { return nil }
