// Package version says which build this is.
package version

import (
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"sync"

	"github.com/cespare/xxhash/v2"
)

// Name is set by the Makefile, from git.
var Name = unnamed

const unnamed = "development"

// Source is alike for the builds of one version on every system. Without a name, it goes by the commit.
func Source() string {
	if info, known := debug.ReadBuildInfo(); known && Name == unnamed {
		return info.Main.Version
	}
	return Name
}

// Build differs between binaries that may simulate differently. It is the hash of this one.
var Build = sync.OnceValues(build)

func build() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := xxhash.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%s (%016x)", Name, sum.Sum64()), err
}
