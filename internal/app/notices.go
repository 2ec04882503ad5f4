package app

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tumbler/internal/progress"
	"tumbler/internal/ui"
)

// notices are said in passing. There is one ordinary notice at a time, and a few of bad news.
type notices []notice

type notice struct {
	text string
	bad  bool
	left time.Duration
}

const noticeFades = 400 * time.Millisecond

func (n *notices) say(text string) {
	*n = append(slices.DeleteFunc(*n, func(old notice) bool { return !old.bad }), notice{text, false, 2600 * time.Millisecond})
}

func (n *notices) warn(text string) {
	const most = 4
	*n = slices.DeleteFunc(*n, func(old notice) bool { return old.text == text })
	*n = append((*n)[max(len(*n)+1-most, 0):], notice{text, true, 10 * time.Second})
}

func (n *notices) update(elapsed time.Duration) {
	for i := range *n {
		(*n)[i].left -= elapsed
	}
	*n = slices.DeleteFunc(*n, func(old notice) bool { return old.left <= 0 })
}

func (n notices) compose(page *ui.Page) {
	for _, notice := range slices.Backward(n) {
		page.Opacity = min(float32(notice.left)/float32(noticeFades), 1)
		page.Notice(notice.text, notice.bad)
	}
	page.Opacity = 1
}

// refuse says why a press did nothing.
func (a *App) refuse(why string) {
	a.notices.say(why)
	a.sound.MenuRefused()
}

// complain tells of a fault that the game can go on with, if there is one.
func (a *App) complain(err error) {
	if err != nil {
		a.log(err)
		a.notices.warn(err.Error())
	}
}

func (a *App) log(err error) { fmt.Fprintln(a.Log, "tumbler:", err) }

// briefly leaves out a file's folder, for the screen.
func briefly(err error, path string) string {
	return strings.ReplaceAll(err.Error(), path, filepath.Base(path))
}

func wrap(what string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", what, err)
}

func (a *App) complainOfSettings(faults []error) {
	const shown = 3
	for i, fault := range faults {
		if a.log(fault); i < shown {
			a.notices.warn(briefly(fault, string(a.Settings)))
		}
	}
	if len(faults) > shown {
		a.notices.warn(fmt.Sprintf("The settings file has %d more faults. Mend these to see the rest.", len(faults)-shown))
	}
}

// complainOfProgress is for the start, when what is wrong must not be missed.
func (a *App) complainOfProgress(err error) {
	if err == nil {
		return
	}
	a.log(err)
	if damage, is := errors.AsType[*progress.Damage](err); is {
		a.tell("Damaged file", "Your progress could not be read whole. Best times have come back from their replays, but a level that was solved with no time may be missing. The file is kept as\n"+damage.Aside)
	} else {
		a.tell("Not saving", fmt.Sprintf("You can play, but what you solve will not be kept. %v.", err))
	}
}

// tell says something that the player must acknowledge.
func (a *App) tell(heading, text string) {
	a.open(&sheet{Menu: ui.Menu{Heading: heading, Note: text}, fill: fixed(button("Go on", a.sheets.pop))})
}
