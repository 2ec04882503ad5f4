package app

import "time"

// curtain fades to black between one stage and the next.
type curtain struct {
	shut float32 // from 0 to 1
	next Start   // that it is falling for
}

func (c *curtain) falling() bool { return c.next != nil }

func (a *App) goTo(next Start) {
	a.curtain.next = next
	a.want(brisk)
}

func (c *curtain) update(a *App, elapsed time.Duration) error {
	const falls, rises = 0.16, 0.35 // seconds
	if !c.falling() {
		a.ease(&c.shut, 0, 1/rises, elapsed)
		return nil
	}
	if a.ease(&c.shut, 1, 1/falls, elapsed); c.shut < 1 {
		return nil
	}
	start, old := c.next, a.stage
	c.next, a.stage, a.sheets, a.standing = nil, nil, sheets{}, ""
	a.want(brisk)
	err := old.close(a)
	if err == nil {
		a.stage, err = start(a)
	}
	a.sheets.settle()
	return err
}
