package ui

import (
	"fmt"
	"strconv"

	"tumbler/game"
)

// A number is written in two pieces, because strconv allocates nothing for those under 100.

func hundreds(n int) string {
	if n < 100 {
		return ""
	}
	return strconv.Itoa(n / 100)
}

func units(n int) string {
	if n < 100 {
		return strconv.Itoa(n)
	}
	return twoDigits(n % 100)
}

func twoDigits(n int) string {
	if n < 10 {
		return "00010203040506070809"[2*n:][:2]
	}
	return strconv.Itoa(n)
}

// Time writes a number of ticks to the hundredth of a second.
func Time(ticks int) string {
	hundredths := ticks * 100 / game.TicksPerSecond
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}

func minutesAndSeconds(ticks int) [3]string {
	seconds := ticks / game.TicksPerSecond
	return [...]string{strconv.Itoa(seconds / 60), ":", twoDigits(seconds % 60)}
}
