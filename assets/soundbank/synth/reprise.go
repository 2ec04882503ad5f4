package main

import (
	"slices"
	"strings"
)

// reprise is the ending's tune: the first phrase of each wing's in turn, and then the last of the first waltz.
func reprise(d dice) []wave {
	const bar, phrase = 2 * len(metre{}), 8 // notes; bars
	waltz, round, ground := strings.Fields(firstWaltz), strings.Fields(roundTune), strings.Fields(roundGround)
	var notes []string
	for _, tune := range [...]string{firstWaltz, millShanty, skatersRound, barcarolle} {
		notes = append(notes, strings.Fields(tune)[:phrase*bar]...)
	}
	melodies, grounds := slices.Collect(slices.Chunk(round[len(ground):], bar/2)), slices.Collect(slices.Chunk(ground, bar/2))
	for i := range phrase {
		notes = slices.Concat(notes, melodies[i], grounds[i%len(grounds)])
	}
	return musicBox(d, strings.Join(append(notes, waltz[len(waltz)-phrase*bar:]...), " "), threeFour, 0.27)
}
