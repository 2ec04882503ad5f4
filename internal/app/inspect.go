package app

import (
	"strconv"
	"strings"

	"tumbler/internal/input"
)

// inspect works a run that was named on the command line.
func (w *watching) inspect(a *App, e *input.Events) {
	if e.Hit(input.Escape, input.PadB) {
		a.quit()
	}
	if e.Hit(input.Space, "p", input.PadA) {
		if w.paused, w.target = !w.paused, w.run.Tick; w.run.Ended {
			w.paused, w.target = false, 0
		}
	}
	for _, button := range e.Repeated {
		w.command(button)
	}
}

func (w *watching) command(button input.Button) {
	switch digit := strings.TrimPrefix(string(button), "keypad_"); button {
	case input.Right, input.RightBumper:
		w.paused, w.target = true, w.target+1
	case input.Left, input.LeftBumper:
		w.paused, w.target = true, max(w.target-1, 0)
	case input.Home, "n", input.PadX:
		w.target = 0
	case input.Backspace:
		w.typed = w.typed[:max(len(w.typed)-1, 0)]
	case input.Enter, input.KeypadEnter:
		if tick, err := strconv.Atoi(w.typed); err == nil {
			w.paused, w.target, w.typed = true, tick, ""
		}
	default:
		if _, err := strconv.Atoi(digit); err == nil && len(w.typed) < 8 {
			w.typed += digit
		}
	}
}

func (w *watching) status() string {
	switch {
	case w.typed != "":
		return "go to tick " + w.typed + "_"
	case w.run.Failure != nil:
		return "failed: " + w.run.Failure.Error()
	case w.run.Ended:
		return "the end"
	default:
		return pick(w.paused, "paused", "playing")
	}
}
