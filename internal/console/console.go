// Package console lets one program be both a game that is double-clicked and a command.
package console

import (
	"fmt"
	"os"
)

// Complain says why the program is ending: on standard error or, where there is none, in a message box.
func Complain(err error) {
	fmt.Fprintln(os.Stderr, "tumbler:", err)
	alertIfUnheard(err.Error())
}
