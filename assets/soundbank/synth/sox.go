package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
)

func run(input []byte, program string, args ...string) []byte {
	command := exec.Command(program, args...)
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err != nil {
		must(fmt.Errorf("%s %s: %w", program, strings.Join(args, " "), err))
	}
	return output
}

// sox is run repeatably, and without dither.
func sox(input []byte, args ...string) []byte {
	return run(input, "sox", append([]string{"-R", "-D", "-V1"}, args...)...)
}

func raw(channels, rate int) []string {
	return strings.Fields(fmt.Sprintf("-t f64 -L -r %d -c %d -", rate, channels))
}

func pack(channels []wave, gain float64) []byte {
	samples := make(wave, len(channels)*len(channels[0]))
	for i := range samples {
		samples[i] = channels[i%len(channels)][i/len(channels)] * gain
	}
	data, err := binary.Append(nil, binary.LittleEndian, []float64(samples))
	must(err)
	return data
}

func unpack(data []byte, count int, gain float64) []wave {
	samples := make([]float64, len(data)/8)
	_, err := binary.Decode(data, binary.LittleEndian, samples)
	must(err)
	channels := make([]wave, count)
	for i, sample := range samples {
		channels[i%count] = append(channels[i%count], sample*gain)
	}
	return channels
}

// effect puts channels through sox's effects. They go in quietly, because sox clips at full scale.
func effect(effects string, channels ...wave) []wave {
	gain, format := 0.02/channels[0].peak(), raw(len(channels), rate)
	return unpack(sox(pack(channels, gain), slices.Concat(format, format, strings.Fields(effects))...), len(channels), 1/gain)
}

// band keeps what lies between two frequencies.
func (w wave) band(low, high float64) wave {
	return effect(fmt.Sprintf("pad 0 0.05 highpass %v lowpass %v", low, high), w)[0]
}

// placed finishes a short sound with the faint reflections of a courtyard.
func (w wave) placed() wave {
	return effect("pad 0 0.6 highpass 35 reverb 25 70 45 0 12 -10", w)[0].trimmed()
}

// inHall gives the long reflections that music and distant things have.
func (s stereo) inHall() stereo {
	return stereo(effect("pad 0 3 highpass 35 reverb 62 55 90 100 18 -5", s[:]...))
}

func (s stereo) looped(seconds float64) []wave {
	return []wave{s[0].looped(seconds), s[1].looped(seconds)}
}

// save writes Ogg Vorbis at a loudness, or as near to it as leaves room for the coding's error.
func save(path string, channels []wave, loudness float64, coarsely bool) {
	const highestPeak = 0.8
	gain := decibels(loudness) / channels[0].loudness()
	for _, channel := range channels {
		gain = min(gain, decibels(loudness)/channel.loudness(), highestPeak/channel.peak())
	}
	quality := "10" // at less, the coding's error is heard as a tick at the seam of a short loop
	if coarsely {
		quality = "1"
	} else if len(channels[0]) > frames(3.5) {
		quality = "4"
	}
	stored := rate
	if halves, enough := halved(channels); enough {
		channels, stored = halves, rate/2
	}
	sox(pack(channels, gain), append(raw(len(channels), stored), "-C", quality, "--comment", "", path)...)
}

// halved keeps every other sample, which halves the game's memory for it. That is enough if the
// mixer's curve through those gives back the rest, but for an error far fainter than the coding's.
func halved(channels []wave) (halves []wave, enough bool) {
	const loudestError = -30 // decibels from the sound itself
	var power, lost float64
	for _, w := range channels {
		var half wave
		for pair := range slices.Chunk(w, 2) {
			half = append(half, pair[0])
		}
		at := func(i int) float64 { return half[(i+len(half))%len(half)] }
		for i := range len(w) / 2 {
			off := w[2*i+1] - (9*(at(i)+at(i+1))-at(i-1)-at(i+2))/16
			power, lost = power+at(i)*at(i)+w[2*i+1]*w[2*i+1], lost+off*off
		}
		halves = append(halves, half)
	}
	return halves, math.Sqrt(lost/power) < decibels(loudestError)
}
