package library

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"tumbler/assets/importer"
	"tumbler/game/source"
)

// A parcel is a zip archive of a level's text, and of the files that the level uses and no others.
const (
	parcelText, parcelFolder = "level", "files"
	mostParcelled            = 256 << 20 // bytes, unpacked
	mostParcelledFiles       = 4096
)

// Pack makes a parcel of at most so many bytes, from a level that the library has loaded. Its models are baked.
func (l *Library) Pack(text []byte, limit int) ([]byte, error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	contents := map[string]func(io.Writer) error{parcelText: func(to io.Writer) error {
		_, err := to.Write(text)
		return err
	}}
	for _, name := range slices.Concat(slices.Collect(maps.Keys(l.textures.used)), slices.Collect(maps.Keys(l.sounds.used))) {
		contents[path.Join(parcelFolder, name)] = func(to io.Writer) error { return copyFile(to, l.folder, name) }
	}
	for name, model := range l.models.used {
		if model.err != nil {
			return nil, model.err
		}
		contents[path.Join(parcelFolder, name)] = func(to io.Writer) error { return importer.Bake(model.thing, to) }
	}
	var parcel bytes.Buffer
	archive := zip.NewWriter(&parcel)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		to, err := archive.Create(name)
		if err == nil {
			err = contents[name](to)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	if parcel.Len() > limit {
		return nil, fmt.Errorf("with its files it packs to %d MiB, which is over the limit of %d", parcel.Len()>>20, limit>>20)
	}
	_, err := openParcel(parcel.Bytes())
	return parcel.Bytes(), err
}

func copyFile(to io.Writer, folder fs.FS, name string) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(to, file)
	return err
}

// Unpack reads anyone's parcel. The library that it gives has only the parcel's files, and touches no disk.
func Unpack(parcel []byte, warnings io.Writer) (text []byte, l *Library, err error) {
	archive, err := openParcel(parcel)
	if err != nil {
		return nil, nil, err
	}
	file, err := archive.Open(parcelText)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	folder, _ := fs.Sub(archive, parcelFolder) // fails only on a malformed name
	l = New(folder, warnings)
	l.models.read = importer.LoadBaked
	text, err = io.ReadAll(io.LimitReader(file, source.MaxBytes+1))
	return text, l, err
}

// openParcel goes by the sizes that the archive states, since package zip reads no more than those.
func openParcel(parcel []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(parcel), int64(len(parcel)))
	if err != nil {
		return nil, err
	}
	if len(archive.File) > mostParcelledFiles {
		return nil, fmt.Errorf("it has more than %d files", mostParcelledFiles)
	}
	left := uint64(mostParcelled)
	for _, file := range archive.File {
		if !fs.ValidPath(strings.TrimSuffix(file.Name, "/")) {
			return nil, errors.New("one of its files is outside its folder")
		}
		if file.UncompressedSize64 > left {
			return nil, fmt.Errorf("its files are over the limit of %d MiB, unpacked", mostParcelled>>20)
		}
		left -= file.UncompressedSize64
	}
	return archive, nil
}
