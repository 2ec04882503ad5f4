package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this program on the PATH as tumbler. With TUMBLER_ON_PATH set, the tests are of the
// tumbler that is there already, such as a release's.
func TestMain(m *testing.M) {
	if os.Getenv("TUMBLER_ON_PATH") != "" {
		os.Exit(m.Run())
	}
	testscript.Main(m, map[string]func(){"tumbler": main})
}

func TestCommands(t *testing.T) {
	regression, err := filepath.Abs("../../regression")
	must(t, err)
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: func(env *testscript.Env) error { env.Setenv("REGRESSION", regression); return nil },
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "cut": cut},
		Condition: func(name string) (bool, error) {
			if name != "bulletonly" {
				return false, fmt.Errorf("there is no condition %q", name)
			}
			return reflect.TypeFor[drawingCommands]().NumField() == 0, nil
		},
	})
}

// exits STATUS ARGS... runs tumbler and expects that exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := "0"
	if failure, failed := ts.Exec("tumbler", args[1:]...).(*exec.ExitError); failed { //nolint:errorlint // it is never wrapped
		status = strconv.Itoa(failure.ExitCode())
	}
	if status != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("the exit status was %s", status)
	}
}

// cut FILE BYTES shortens a file.
func cut(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), size))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
