package main

import (
	"math"
	"strings"
)

func endingSounds() []recipe {
	return []recipe{
		{"tick", 0, -21, mono(func(d dice) wave { return block(d, pitch("G5")).add(0, 0.7, click(d, 2100)).placed() })},
		{"tock", 0, -21, mono(func(d dice) wave { return block(d, pitch("D5")).add(0, 0.7, click(d, 1500)).placed() })},
		{"time-up", 0, -15, mono(toll)},
		{"plunge", 0, -17, mono(plunge)},
		{"alarm", 0, -16, mono(alarm)},
		{"triumph", 0, -15, mono(triumph)},
	}
}

// toll is a tower's bell, whose minor third makes it mourn, struck three times.
func toll(d dice) (strokes wave) {
	stroke := bell(pitch("E3"), 3).add(0, 0.5, bell(pitch("G3"), 2.4)).add(0, 0.6, bell(pitch("E2"), 3.5)).add(0, 0.3, click(d, 700))
	for i := range 3 {
		strokes = strokes.add(0.8*float64(i), 1, stroke)
	}
	return strokes.placed()
}

// plunge is a slide whistle that sinks away through rushing air, and a thud far below.
func plunge(d dice) wave {
	const seconds = 1.5
	phase := 0.0
	whistle := trace(seconds, func(t float64) float64 {
		phase += 2 * math.Pi * 1500 * math.Exp(-t) * (1 + 0.015*math.Sin(2*math.Pi*7*t)) / rate
		return math.Sin(phase) * min(t/0.05, 1) * (1 - t/seconds)
	})
	return whistle.unit().add(0, 0.6, d.puff(0.22, 250, 1400)).add(seconds+0.15, 0.8, d.puff(0.03, 45, 220)).placed()
}

// alarm is a clapper that rattles between two bells.
func alarm(d dice) (ringing wave) {
	for i := range 22 {
		ringing = ringing.add(0.055*float64(i), d.about(1, 0.2), bell(pitch([...]string{"E6", "F6"}[i%2]), 0.7))
	}
	return ringing.placed()
}

// triumph climbs from E minor, by C and D, to a peal in G.
func triumph(d dice) (peal wave) {
	for i, chord := range [...]string{"E3 E5 G5 B5", "C3 E5 G5 C6", "D3 F#5 A5 D6", "G3 G5 B5 D6 G6"} {
		for j, note := range strings.Fields(chord) {
			peal = peal.add(0.3*float64(i)+0.06*float64(j), 0.6, bell(pitch(note), 0.8+0.25*float64(i*i)).add(0, 0.6, tooth(d, pitch(note))))
		}
	}
	return peal.placed()
}
