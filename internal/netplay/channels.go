package netplay

// offer drops what there is no room for.
func offer[T any](to chan<- T, item T) (taken bool) {
	select {
	case to <- item:
		return true
	default:
		return false
	}
}

// replace is for the only sender on a channel of one, where what still waits is stale.
func replace[T any](in chan T, item T) {
	select {
	case <-in:
	default:
	}
	in <- item
}
