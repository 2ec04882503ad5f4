// Package recording keeps replays in files, and decides whether one can be verified.
package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/replay"
	"tumbler/internal/catalog"
	"tumbler/internal/library"
	"tumbler/internal/version"
)

// Recorder records into a file of its own, which takes its final name only once it is whole.
// A crash leaves it under the first name.
type Recorder struct {
	*replay.Recorder
	file *os.File
	path string
}

// Start begins to record a game that has not yet stepped.
func Start(path string, level catalog.Level, g *game.Game, players int) (*Recorder, error) {
	header, err := headerOf(level, players)
	if err != nil {
		return nil, err
	}
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: a replay can only be recorded to an ordinary file", path)
	}
	// Not os.CreateTemp, whose files only their owner can read.
	file, err := os.OpenFile(filepath.Join(filepath.Dir(path), fmt.Sprintf("crash-%d.replay", rand.Uint32())), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, fmt.Errorf("%s: cannot record there: %w", path, errors.Unwrap(err))
	}
	recorder, err := replay.Record(file, g, header)
	if err != nil {
		return nil, errors.Join(err, file.Close(), os.Remove(file.Name()))
	}
	return &Recorder{recorder, file, path}, nil
}

// StartInMemory is Start for a recording that need not outlive a crash.
func StartInMemory(file *replay.Buffer, level catalog.Level, g *game.Game, players int) (*replay.Recorder, error) {
	header, err := headerOf(level, players)
	if err != nil {
		return nil, err
	}
	recorder, err := replay.Record(file, g, header)
	if err == nil {
		recorder.Lazy = true
	}
	return recorder, err
}

func headerOf(level catalog.Level, players int) (replay.Header, error) {
	build, err := version.Build()
	return replay.Header{Build: build, Level: filepath.Base(level.Name), BuiltIn: level.BuiltIn, Text: level.Text, Players: players}, err
}

// Step is the game's Step. If that fails or panics, the message says where the replay is.
func (r *Recorder) Step(inputs ...game.Input) error {
	const where = "the replay that led to this is "
	returned := false
	defer func() {
		if !returned {
			fmt.Fprintln(os.Stderr, "tumbler: crashed; "+where+r.file.Name())
		}
	}()
	err := r.Recorder.Step(inputs...)
	returned = true
	if err != nil {
		r.path = r.file.Name() // where no later run replaces it
		return fmt.Errorf("%w; %s%s", err, where, r.path)
	}
	return nil
}

// Close finishes the file and gives it its name.
func (r *Recorder) Close() error {
	if err := errors.Join(r.Recorder.Close(), r.file.Close()); err != nil {
		return fmt.Errorf("%s: %w", r.path, err)
	}
	return os.Rename(r.file.Name(), r.path)
}

// Recording is a replay, with the level as it was then.
type Recording struct {
	*replay.Replay
	Level catalog.Level
	// Doubt says why the replay cannot be verified, and is only shown. It is empty if it can be.
	Doubt string
}

// Open reads a replay's file, whose folder stands for its level's.
func Open(path string) (*Recording, error) { return OpenWith(path, filepath.Dir(path)) }

// OpenWith is Open for a replay whose level's folder is known.
func OpenWith(path, levelFolder string) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	r, err := replay.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	folder := fs.FS(library.Folder(levelFolder))
	if r.BuiltIn {
		folder = catalog.BuiltInFolder()
	}
	level, err := levelfile.ParseWith(library.New(folder, os.Stderr).Forgiving(), fmt.Sprintf("%s (its level %.64q)", path, r.Level), r.Text)
	if err != nil {
		return nil, err
	}
	build, err := version.Build()
	if err != nil {
		return nil, err
	}
	recording := &Recording{Replay: r, Level: catalog.Level{File: level, Name: r.Level}}
	if r.Build != build {
		recording.Doubt = fmt.Sprintf("it was recorded by another build, %.64q", r.Build)
	} else if now, found := levelToday(r.Header, levelFolder); found && !bytes.Equal(now, r.Text) {
		recording.Doubt = fmt.Sprintf("the level %.64q has changed since it was recorded", r.Level)
	} else if level.Shapes != r.Shapes {
		recording.Doubt = "a model that its level collides with has changed, or is not beside the replay"
	}
	return recording, nil
}

// levelToday looks for a level's file only beside the replay, which may reach no farther.
func levelToday(h replay.Header, folder string) ([]byte, bool) {
	if h.BuiltIn {
		text, _ := catalog.BuiltInText(h.Level) // a level that has gone has changed too
		return text, true
	}
	file, err := os.OpenInRoot(folder, h.Level)
	if err != nil {
		return nil, false
	}
	text, err := catalog.ReadText(file)
	return text, err == nil
}
