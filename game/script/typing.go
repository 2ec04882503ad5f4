package script

import (
	"fmt"
	"strconv"
	"strings"

	"tumbler/game"
)

const keystroke = 20 // ticks

// digits are what an enter step types.
func (s *Step) digits(g *game.Game) (string, error) {
	if typed := strings.Join(strings.Fields(s.Enter), ""); typed != "" && strings.Trim(typed, "0123456789") == "" {
		return typed, nil
	}
	value, err := g.Read(s.Enter)
	if digit := int(value); err == nil && (float64(digit) != value || digit < 0 || digit > 9) && g.Ticks() > 0 {
		err = fmt.Errorf("expected %s to be a digit, but it was %v", s.Enter, value)
	}
	return strconv.Itoa(min(max(int(value), 0), 9)), err
}

func (a actor) enter(step *Step) (busy bool, err error) {
	digits, err := step.digits(a.game)
	busy = err == nil && a.tick < keystroke*len(digits)
	if busy && a.tick%keystroke == 0 {
		a.input.Buttons |= game.Typing(int(digits[a.tick/keystroke] - '0'))
	}
	return busy, err
}
