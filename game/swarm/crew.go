package swarm

import (
	"sync"
	"sync/atomic"
)

// crew shares numbered tasks between its caller and goroutines that last until it is dismissed, so
// that handing out work allocates nothing.
type crew struct {
	bell    chan struct{} // has room to ring once for each hand
	task    func(int)
	left    atomic.Int32 // tasks that nobody has claimed; a hand that comes late finds none
	pending sync.WaitGroup
}

func (c *crew) hire(hands int) {
	c.bell = make(chan struct{}, hands)
	for range hands {
		go func() {
			for range c.bell {
				c.work()
			}
		}()
	}
}

func (c *crew) dismiss() { close(c.bell) }

// start offers the tasks to at most so many hands. Whatever they leave is done by finish.
func (c *crew) start(task func(int), tasks, hands int) {
	c.task = task
	c.pending.Add(tasks)
	c.left.Store(int32(tasks))
	for range min(hands, tasks, cap(c.bell)-len(c.bell)) {
		c.bell <- struct{}{}
	}
}

func (c *crew) finish() {
	c.work()
	c.pending.Wait()
}

func (c *crew) work() {
	for i := c.left.Add(-1); i >= 0; i = c.left.Add(-1) {
		c.task(int(i))
		c.pending.Done()
	}
}

// share is how a list is cut into tasks.
type share int

func (s share) tasks(items int) int { return (items + int(s) - 1) / int(s) }

func (s share) of(task, items int) (from, to int) { return task * int(s), min((task+1)*int(s), items) }
