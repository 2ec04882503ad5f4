// Package soundscape does for sound what package view does for pictures. It reads a game's state
// and events, never changing them, and drives a mixer. It goes by appearances, and knows nothing
// of what an entity does.
package soundscape

import (
	"math/rand/v2"
	"slices"

	"tumbler/game"
	"tumbler/internal/audio"
)

type vec3 = game.Vec3

const (
	near      = 3   // metres within which an ordinary sound is at its loudest
	crossFade = 1.5 // seconds between one level's music and the next's
	quickFade = 0.1
)

// Soundscape is all that is heard. It lasts from level to level, so that their music can run on.
type Soundscape struct {
	mixer    *audio.Mixer
	bank     bank
	dice     *rand.Rand
	listener audio.Listener
	paused   bool
	speed    float64 // of the world, against its usual one

	music, ambience audio.Track
	soundtrack      *soundtrack
	narrator        narrator
	captions        []Caption
	hums            hums
	awaited         []effect // that are still being decoded
	impacts         loudest[impact]
	world           *world // nil outside a level
}

// New starts outside any level. The built-in sounds are decoded in the background.
func New(mixer *audio.Mixer) *Soundscape {
	b := newBank()
	for _, name := range menuSounds {
		b.builtIn[name].prepare()
	}
	return newSoundscape(mixer, b)
}

func newSoundscape(mixer *audio.Mixer, b bank) *Soundscape {
	s := &Soundscape{
		mixer: mixer, bank: b, dice: rand.New(rand.NewPCG(0, 0)),
		music: audio.Track{Bus: audio.Music}, ambience: audio.Track{Bus: audio.Effects},
		hums: newHums(), impacts: newLoudest[impact](impactsPerTick),
	}
	s.Leave()
	return s
}

// Leave ends the level's sounds, and plays what the menus have.
func (s *Soundscape) Leave() {
	s.hush()
	s.soundtrack, s.world = &soundtrack{music: s.bank.builtIn[firstTheme.music], ambience: s.bank.builtIn[firstTheme.ambience]}, nil
}

// Enter starts on a level, from a state that is usually the game's own. If one of the level's own
// sounds is at fault it says so, and goes on without them.
func (s *Soundscape) Enter(g *game.Game, state *game.State) (err error) {
	s.soundtrack, err = s.bank.soundtrack(g.Level())
	s.Follow(g, state)
	return err
}

// Follow starts again with another game of the same level.
func (s *Soundscape) Follow(g *game.Game, state *game.State) {
	s.hush()
	s.soundtrack.cue(g)
	s.world = newWorld(g, state)
	if len(state.Players) > 0 {
		s.Listen(state.Players[g.Seat()].Eye, state.Players[g.Seat()].Aim.Direction())
	}
}

func (s *Soundscape) hush() {
	s.hums.play(s.mixer)
	s.mixer.StopSounds(audio.Effects, quickFade)
	s.awaited = nil
	s.interrupt()
	s.speed = 1
	s.Pause(false)
}

// Listen puts the ears where the camera is. Call it every frame, even outside a level.
func (s *Soundscape) Listen(eye, direction vec3) {
	yaw, _ := game.Bearing(direction)
	s.listener = audio.Listener{At: eye, Yaw: yaw}
	s.mixer.Listen(s.listener)
	s.awaited = slices.DeleteFunc(s.awaited, s.start)
	s.mixer.CrossFade(&s.music, s.soundtrack.music.clip(0), crossFade)
	s.mixer.CrossFade(&s.ambience, s.soundtrack.ambience.clip(0), crossFade)
}

// Tick sounds what the last tick did. In a pause, as when a replay is stepped, it only keeps up.
func (s *Soundscape) Tick() {
	w := s.world
	if !s.hearRewind() {
		s.hearWorld()
	}
	w.time, w.ticks = w.state.Time, w.ticks+1
	s.hums.play(s.mixer)
	s.narrate()
	s.ageCaptions()
	s.treat()
}

func (s *Soundscape) hearWorld() {
	w := s.world
	if w.state.Time != w.time+1 {
		w.cut()
	}
	if w.filmed() {
		s.guessImpacts()
	} else {
		s.hearEvents()
		s.hearRubbing()
		s.hearHinges()
	}
	s.playImpacts()
	s.hearFeet()
	s.hearGuards()
	s.hearOutdoors()
	s.hearEagles()
	s.hearMachines()
	s.hearFluids()
	s.hearSwarm()
	s.hearHeart()
	s.hearCues()
	s.hearClock()
}

// Pause holds the world and the narrator where they are, and lets the music run down.
func (s *Soundscape) Pause(paused bool) {
	s.paused = paused
	s.treat()
}

// Slow plays the world and the music at a share of their speed, and so of their pitch. The narrator keeps to his own.
func (s *Soundscape) Slow(speed float64) {
	if speed != s.speed {
		s.speed = speed
		s.treat()
	}
}

func (s *Soundscape) treat() {
	effects, music := audio.Treatment{Pitch: s.speed}, audio.Treatment{Pitch: s.speed}
	over := s.world != nil && !s.world.state.InPlay()
	switch {
	case s.paused && (!over || s.world.state.Outcome == game.Lost):
		music = audio.Treatment{Pitch: 0.749, Echo: 0.35, Duck: 0.4} // a fourth down
	case s.paused:
		music = audio.Treatment{}
	case s.world != nil && s.world.winding.on:
		music = audio.Treatment{Reversed: true, Pitch: windingPitch(s.world.state.Rewinding.Speed), Duck: 0.45}
	case s.narrator.speaking != nil:
		music.Duck, effects.Duck = 0.55, 0.3
	case over: // for the chime, or the knell
		music.Duck = 0.7
	}
	if s.submerged() {
		music.Muffle, effects.Muffle = 0.6, 1
	}
	if s.paused {
		effects = audio.Treatment{Held: true, Echo: 0.5}
	}
	s.mixer.Treat(audio.Music, music)
	s.mixer.Treat(audio.Effects, effects)
	s.mixer.Treat(audio.Speech, audio.Treatment{Held: s.paused && !over}) // the last words run on under the menu
}

// AwaitDecoding returns when every sound that has been wanted so far is ready.
func (s *Soundscape) AwaitDecoding() { s.bank.decoding.Wait() }

// Close gives up the sounds that are waiting to be decoded, and returns when no work is left.
func (s *Soundscape) Close() {
	s.bank.closed.Store(true)
	s.AwaitDecoding()
}
