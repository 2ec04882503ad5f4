package reload

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"
)

// paths are what a level depends on, in lower case since some systems ignore that.
type paths struct {
	files    map[string]bool // and the folders that lead to them
	searched map[string]bool // folders in which any new file may be one that it lacks
}

func (p paths) concern(event fsnotify.Event) bool {
	name := strings.ToLower(filepath.Clean(event.Name))
	return p.files[name] || event.Has(fsnotify.Create) && p.searched[filepath.Dir(name)]
}

// follow watches the folders of all that the last attempt read or sought. A watch on a file would
// be lost when an editor replaced it.
func (w *Watcher) follow() error {
	w.paths = paths{map[string]bool{}, map[string]bool{}}
	root, trail := resolved(filepath.Dir(w.path)), w.last.files.Trail()
	files, folders := links(w.path), map[string]bool{}
	for name := range trail.Files {
		files = append(files, filepath.Join(root, name))
	}
	for name := range trail.Folders {
		folders[filepath.Join(root, name)] = true
		w.paths.searched[strings.ToLower(filepath.Join(root, name))] = true
	}
	for _, file := range files {
		folders[filepath.Dir(file)] = true
		for ; !w.paths.files[strings.ToLower(file)]; file = filepath.Dir(file) {
			w.paths.files[strings.ToLower(file)] = true
		}
	}
	var failures error
	for folder := range folders {
		err := w.events.Add(folder)
		for ; errors.Is(err, fs.ErrNotExist) && folder != filepath.Dir(folder); err = w.events.Add(folder) {
			folder = filepath.Dir(folder) // where it will be seen to come back
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

// links lists a path, and each that it leads to as a symbolic link.
func links(path string) (chain []string) {
	for {
		folder, name := filepath.Split(path)
		if path = filepath.Join(resolved(folder+"."), name); slices.Contains(chain, path) {
			return chain
		}
		chain = append(chain, path)
		target, err := os.Readlink(path)
		if err != nil {
			return chain
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		path = target
	}
}

// resolved gives a folder the one name by which its events come.
func resolved(folder string) string {
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	if target, err := filepath.EvalSymlinks(folder); err == nil {
		return target
	}
	return folder
}
