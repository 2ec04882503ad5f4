package replay

// LeaveRoom saves a test from writing up to the real limit.
func (r *Recorder) LeaveRoom(bytes int) { r.room = bytes }
