package app

import "sync"

// errands run off the main thread, so that no frame waits for a disk. Each gives back what is
// then to be done on the main thread.
type errands struct {
	wake     func() // the main thread
	mutex    sync.Mutex
	finished []func()
	last     chan struct{} // closed when the last of those that go in turn has finished
}

func (e *errands) start(errand func() (then func())) { go e.run(errand) }

func (e *errands) run(errand func() func()) {
	then := errand()
	e.mutex.Lock()
	e.finished = append(e.finished, then)
	e.mutex.Unlock()
	e.wake()
}

// inTurn is for saving: these run one after another, and the game waits for them as it closes.
func (e *errands) inTurn(errand func() (then func())) {
	before, done := e.last, make(chan struct{})
	e.last = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		e.run(errand)
	}()
}

// deliver tells whether any had finished.
func (e *errands) deliver() bool {
	e.mutex.Lock()
	finished := e.finished
	e.finished = nil
	e.mutex.Unlock()
	for _, then := range finished {
		then()
	}
	return len(finished) > 0
}

func (e *errands) finish() {
	if e.last != nil {
		<-e.last
	}
	e.deliver()
}
