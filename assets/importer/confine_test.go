//go:build linux && !race && !asan

package importer

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestAGreedyImportIsStopped(t *testing.T) {
	greedy := strings.Replace(colladaText(""), `count="9"`, `count="2000000000"`, 1)
	_, _, err := LoadGuarded(files{"a.dae": greedy}.folder(), "a.dae")
	refused(t, err, "a.dae: ", "more than 3072 MiB")
}

func TestAConfinedProcessOpensNothing(t *testing.T) {
	const inner = "TUMBLER_TEST_CONFINED"
	if os.Getenv(inner) != "" {
		must(t, confine(standardLimits.Memory))
		if _, err := os.Open("confine_test.go"); errors.Is(err, syscall.EMFILE) {
			syscall.Exit(0)
		}
		t.Fatal("it opened a file")
	}
	again := exec.Command(os.Args[0], "-test.run="+t.Name(), "-test.timeout=1m")
	again.Env = append(os.Environ(), inner+"=1")
	if said, err := again.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
}
