package importer

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	errMissing = missingError{}
	errTooBig  = fmt.Errorf("a model and its side files may not come to more than %d MiB", maxBytes>>20)
)

type missingError struct{}

func (missingError) Error() string { return "there is no such file in the folder" }
func (missingError) Unwrap() error { return fs.ErrNotExist }

// Locate gives the true name of a plain file in a folder, whatever the letter case and slashes of
// the name that it is asked for by. It follows no link.
func Locate(files fs.FS, name string) (string, error) {
	name = path.Clean(slashed(name))
	if onDrive := strings.Index(name, ":/") == 1; onDrive || !fs.ValidPath(name) {
		return "", errors.New("a level can use only files in its own folder, or below that")
	} else if strings.ContainsFunc(name, unicode.IsControl) {
		return "", errors.New(`a backslash within double quotes has made a special character, as \t makes a tab; write the path with /`)
	}
	return newFolder(files, name).locate(name)
}

// folder finds a model's files. It goes only by what the file system lists and follows no link, so
// no name leads outside.
type folder struct {
	files    fs.FS
	model    string
	listings map[string]map[string]fs.DirEntry // by directory, then by both true and folded name
	allowed  int64                             // bytes that may still be read
}

func newFolder(files fs.FS, model string) *folder {
	return &folder{files, slashed(model), map[string]map[string]fs.DirEntry{}, maxBytes}
}

func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// folded is a name as Windows and macOS compare it.
func folded(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// find reads a side file. Exporters escape names as URIs and write paths that held only on the
// artist's computer, so it tries ever shorter tails of the path, and then where textures are kept.
func (f *folder) find(reference string) ([]byte, error) {
	spellings := []string{slashed(strings.Trim(reference, "\" \t"))}
	if unescaped, err := url.PathUnescape(spellings[0]); err == nil && unescaped != spellings[0] {
		spellings = []string{slashed(unescaped), spellings[0]}
	}
	var places []string
	for _, spelling := range spellings {
		for tail, more := spelling, true; more; _, tail, more = strings.Cut(tail, "/") {
			places = append(places, tail)
		}
		unpacked := strings.TrimSuffix(path.Base(f.model), path.Ext(f.model)) + ".fbm"
		for _, usual := range []string{"textures", "../textures", unpacked} {
			places = append(places, path.Join(usual, path.Base(spelling)))
		}
	}
	for _, place := range places {
		if data, err := f.read(path.Join(path.Dir(f.model), place)); !errors.Is(err, errMissing) {
			return data, err
		}
	}
	return nil, errMissing
}

func (f *folder) read(name string) ([]byte, error) {
	name, err := f.locate(name)
	if err != nil {
		return nil, err
	}
	file, err := f.files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > f.allowed {
		return nil, errTooBig
	}
	f.allowed -= info.Size()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

// locate gives a plain file's true name.
func (f *folder) locate(name string) (string, error) {
	found, kind := ".", fs.ModeDir
	for part := range strings.SplitSeq(name, "/") {
		if !kind.IsDir() {
			return "", errMissing
		}
		listing, err := f.list(found)
		if err != nil {
			return "", err
		}
		entry, listed := listing[part]
		if !listed {
			if entry, listed = listing[folded(part)]; !listed {
				return "", errMissing
			}
		}
		if found, kind = path.Join(found, entry.Name()), entry.Type(); kind&fs.ModeSymlink != 0 {
			return "", fmt.Errorf("%q is a link, and links are not followed", found)
		}
	}
	if !kind.IsRegular() {
		return "", errMissing
	}
	return found, nil
}

func (f *folder) list(directory string) (map[string]fs.DirEntry, error) {
	if listing, known := f.listings[directory]; known {
		return listing, nil
	}
	entries, err := fs.ReadDir(f.files, directory)
	if err != nil {
		return nil, err
	}
	listing := map[string]fs.DirEntry{}
	for _, entry := range entries {
		listing[entry.Name()] = entry
		if loose := folded(entry.Name()); listing[loose] == nil {
			listing[loose] = entry
		}
	}
	f.listings[directory] = listing
	return listing, nil
}
