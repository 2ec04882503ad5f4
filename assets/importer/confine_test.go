//go:build linux && !race && !asan

package importer

import (
	"strings"
	"testing"
)

func TestAGreedyImportIsStopped(t *testing.T) {
	greedy := strings.Replace(colladaText(""), `count="9"`, `count="2000000000"`, 1)
	_, _, err := LoadGuarded(files{"a.dae": greedy}.folder(), "a.dae")
	refused(t, err, "a.dae: ", "more than 3072 MiB")
}
