// Package reload opens a level again whenever its file, or one that it uses, is saved.
//
// The system's events say only when to look. What is sent is decided by the files themselves, so it
// does not matter by what steps an editor saves them.
package reload

import (
	"bytes"
	"fmt"
	"maps"
	"time"

	"github.com/fsnotify/fsnotify"

	"tumbler/internal/catalog"
	"tumbler/internal/library"
)

// How long files must have been left alone before they are read, and before what is wrong with them
// is taken for the maker's fault and not for a save that is still going on.
const (
	quiet         = 30 * time.Millisecond
	patience      = 250 * time.Millisecond
	patienceEmpty = time.Second // for a level's file that is empty or has gone
)

// Result is a level as it now stands, or why it cannot be opened.
type Result struct {
	Level catalog.Level
	Err   error
}

// Watcher follows one level.
type Watcher struct {
	events  *fsnotify.Watcher // nil if there is nothing to follow
	results chan Result
	path    string
	paths   paths

	good        *library.Library // of the last attempt that opened
	last, shown *attempt
}

// attempt is one opening of the level.
type attempt struct {
	Result
	text   []byte
	unread error // why there is no text
	files  *library.Library
	due    time.Time // when it may be sent
}

// Watch follows a level from [catalog.Open] until Close. A built-in level never gives a result.
func Watch(level catalog.Level) (*Watcher, error) {
	if level.BuiltIn || level.Library == nil {
		return new(Watcher), nil
	}
	w, err := newWatcher(level)
	if err == nil {
		go w.run()
	}
	return w, err
}

func newWatcher(level catalog.Level) (*Watcher, error) {
	w := &Watcher{results: make(chan Result, 1), path: level.Name, good: level.Library}
	w.last = &attempt{text: level.Text, files: level.Library}
	w.shown = w.last
	var err error
	if w.events, err = fsnotify.NewWatcher(); err == nil {
		err = w.follow()
	}
	if err != nil {
		w.Close()
		return nil, fmt.Errorf("%s cannot be watched for changes: %w", level.Name, err)
	}
	return w, nil
}

// Results holds the newest result that has not been taken. It is never closed. A save that changes
// nothing gives none, and mending a fault always gives one.
func (w *Watcher) Results() <-chan Result { return w.results }

// Close does not wait for an opening that is under way.
func (w *Watcher) Close() {
	if w.events != nil {
		_ = w.events.Close() // nothing more can be done with it
	}
}

func (w *Watcher) run() {
	look := time.NewTimer(quiet) // it may have been saved since it was opened
	defer look.Stop()
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if w.paths.concern(event) {
				look.Reset(quiet)
			}
		case <-w.events.Errors: //nolint:errcheck // whatever it was, events may have been lost
			look.Reset(quiet)
		case <-look.C:
			if wait, again := w.look(); again {
				look.Reset(wait)
			}
		}
	}
}

// look opens the level if anything has changed. It sends that only on a later look, which finds that
// nothing has changed since.
func (w *Watcher) look() (wait time.Duration, again bool) {
	_ = w.follow() // a folder may have been replaced; if this fails, the others are still followed
	text, unread := catalog.ReadFile(w.path)
	if !bytes.Equal(text, w.last.text) || (unread == nil) != (w.last.unread == nil) || w.last.files.Stale() {
		w.last = w.open(text, unread)
		return 0, true
	}
	if wait := time.Until(w.last.due); wait > 0 {
		return wait, true
	}
	if !w.last.repeats(w.shown) {
		select {
		case <-w.results:
		default:
		}
		w.results <- w.last.Result
	}
	w.shown = w.last
	return 0, false
}

func (w *Watcher) open(text []byte, unread error) *attempt {
	a := &attempt{Result: Result{Err: unread}, text: text, unread: unread, files: w.good.Renew(w.last.files), due: time.Now()}
	if unread == nil {
		a.Level, a.Err = catalog.Load(w.path, text, a.files)
	}
	switch a.files.Settle(); {
	case len(text) == 0:
		a.Level, a.due = catalog.Level{}, a.due.Add(patienceEmpty)
	case a.Err != nil:
		a.Level, a.due = catalog.Level{}, a.due.Add(patience)
	default:
		w.good = a.files
	}
	return a
}

func (a *attempt) repeats(other *attempt) bool {
	return bytes.Equal(a.text, other.text) && fmt.Sprint(a.Err) == fmt.Sprint(other.Err) &&
		maps.Equal(a.files.Trail().Files, other.files.Trail().Files)
}
