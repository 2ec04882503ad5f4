package library

// Forgiving makes the library do without what is at fault, and say so once. A replay must open
// whatever has become of its level's files.
func (l *Library) Forgiving() *Library {
	l.forgiven = map[string]bool{}
	return l
}

// Forgives tells whether a level may go on without what a fault is about.
func (l *Library) Forgives(fault error) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.forgiven != nil && !l.forgiven[fault.Error()] {
		l.forgiven[fault.Error()] = true
		l.warn(fault.Error())
	}
	return l.forgiven != nil
}
