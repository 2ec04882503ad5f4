//go:build unix && (race || asan)

package importer

// confine does nothing under a sanitizer, whose shadow memory is past any limit.
func confine(uint64) error { return nil }
