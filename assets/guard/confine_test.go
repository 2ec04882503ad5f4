//go:build linux && !race && !asan

package guard

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"testing"
)

func TestAConfinedProcessOpensNothing(t *testing.T) {
	const inner = "TUMBLER_TEST_CONFINED"
	if os.Getenv(inner) != "" {
		if err := confine(Standard().Memory); err != nil {
			t.Fatal(err)
		}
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
