// Synth makes the game's sounds in the folder that it is given, with the help of sox and
// espeak-ng. The same tools give the same bytes each time. Given names as well, it makes only those.
package main

import (
	"fmt"
	"hash/crc32"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
)

// recipe is how one sound is made.
type recipe struct {
	name     string
	takes    int     // zero: one
	loudness float64 // of its loudest tenth of a second, in decibels from full scale
	render   func(dice) []wave
}

func mono(render func(dice) wave) func(dice) []wave {
	return func(d dice) []wave { return []wave{render(d)} }
}

// dice are seeded by a take's name, so that a change to one sound changes no other.
type dice struct{ *rand.Rand }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func (d dice) about(value, share float64) float64 { return value * d.between(1-share, 1+share) }

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: synth FOLDER [NAME...]")
	}
	folder, only := os.Args[1], os.Args[2:]
	must(os.MkdirAll(folder, 0o777))
	stale, err := filepath.Glob(filepath.Join(folder, "*.ogg"))
	must(err)
	rough := slices.Concat(outdoorSounds(), countrySounds(), animalSounds(), fairSounds(), harbourSounds(), clockSounds()) // coded coarsely, to keep the game small
	for i, r := range slices.Concat(rough, materialSounds(), machineSounds(), workSounds(), actionSounds(), rewindSounds(), endingSounds(), gaolSounds(), blazeSounds(), arenaSounds(), toySounds(), music(), ambiences(), narration()) {
		for take := range max(r.takes, 1) {
			name := r.name + ".ogg"
			if r.takes > 0 {
				name = fmt.Sprintf("%s.%d.ogg", r.name, take+1)
			}
			path := filepath.Join(folder, name)
			if len(only) == 0 || slices.Contains(only, r.name) {
				save(path, r.render(dice{rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(name))), 0))}), r.loudness, i < len(rough))
			}
			stale = slices.DeleteFunc(stale, func(other string) bool { return other == path })
		}
	}
	for _, path := range stale {
		must(os.Remove(path))
	}
}

func must(err error) {
	if err != nil {
		log.Fatal("synth: ", err)
	}
}
