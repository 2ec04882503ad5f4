package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tumbler/internal/catalog"
)

//go:embed new.toml
var starterRoom []byte

type newCommand struct {
	File string `arg:"" help:"The file to write; .toml is added to a name that lacks it. It must not exist."`
}

func (c *newCommand) Run() error {
	path := c.File
	if _, name := filepath.Split(path); strings.Trim(name, ".") == "" {
		return fmt.Errorf("%q names no file; try my-room.toml", path)
	} else if !strings.EqualFold(filepath.Ext(name), ".toml") {
		path += ".toml" // or neither the picker nor a check of its folder would find it
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: it exists already, and is left as it is", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(starterRoom)
	if err = cmp.Or(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path)) // so that another try finds no half of it in the way
	}
	word := path
	if strings.ContainsAny(path, " '&()") {
		word = `"` + path + `"`
	}
	fmt.Printf(`Wrote %s. Open it in an editor, and then:

  tumbler play %s    plays it, and follows the file as you save it
  tumbler check %[2]s   proves that its solution wins

To see it in the game's picker, keep it in %s
`, path, word, catalog.OwnFolder())
	return nil
}
