package audio

import "tumbler/assets/sound"

// MaxVoices is how many effects play at once.
const MaxVoices = 48

// spareVoices are for the other buses, and for effects that are fading out to make way. Effects
// may take only half of them.
const spareVoices = 32

// Voice names a sound that was started. Once that has ended, the Voice does nothing, as the zero one does.
type Voice struct{ slot, serial int }

// Play starts a sound, unless it has no clip. Past [MaxVoices], an effect takes the place of the
// faintest one that is not a loop, or is left out if it would be the faintest itself.
func (m *Mixer) Play(s Sound) Voice {
	if s.Clip == nil {
		return Voice{}
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.started++
	fresh := newVoice(s, m.started)
	if s.Bus == Effects && !m.makeRoom(&fresh) {
		return Voice{}
	}
	for slot := range m.voices {
		if m.voices[slot].Clip == nil {
			m.voices[slot] = fresh
			return Voice{slot, fresh.serial}
		}
	}
	return Voice{}
}

func (m *Mixer) makeRoom(fresh *voice) bool {
	sounding, playing, faintest := 0, 0, fresh
	for i := range m.voices {
		v := &m.voices[i]
		if v.Clip == nil || v.Bus != Effects {
			continue
		}
		if sounding++; !v.playing() {
			continue
		}
		if playing++; !v.Loop && (faintest.Loop || v.worth(&m.listener) < faintest.worth(&m.listener)) {
			faintest = v
		}
	}
	switch {
	case sounding >= MaxVoices+spareVoices/2:
		return false
	case playing >= MaxVoices:
		faintest.stop(0)
	}
	return fresh.playing()
}

func (m *Mixer) find(v Voice) *voice {
	if found := &m.voices[v.slot]; found.serial == v.serial && found.Clip != nil {
		return found
	}
	return nil
}

// Tune changes a voice, and tells whether it is still playing.
func (m *Mixer) Tune(v Voice, tone Tone) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	found := m.find(v)
	if found != nil {
		found.Tone = tone
	}
	return found != nil
}

// Stop fades a voice out over some seconds.
func (m *Mixer) Stop(v Voice, seconds float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if found := m.find(v); found != nil {
		found.stop(seconds)
	}
}

// StopSounds fades out all of a bus but its loops, which are their owners' to stop.
func (m *Mixer) StopSounds(b Bus, seconds float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for i := range m.voices {
		if v := &m.voices[i]; v.Clip != nil && v.Bus == b && !v.Loop {
			v.stop(seconds)
		}
	}
}

// Skip stands in for streaming while there is no device. What has been stopped or would soon end
// is dropped, so that it neither keeps its clip in memory nor waits to be heard with all the rest.
func (m *Mixer) Skip() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for i := range m.voices {
		if v := &m.voices[i]; !v.playing() || !v.Loop && !m.buses[v.Bus].wanted.Held {
			*v = voice{}
		}
	}
}

// Voices counts what is playing on a bus.
func (m *Mixer) Voices(b Bus) (count int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for i := range m.voices {
		if m.voices[i].playing() && m.voices[i].Bus == b {
			count++
		}
	}
	return count
}

// Track loops one clip at a time, as a level's music does.
type Track struct {
	Bus   Bus
	clip  *sound.Clip
	voice Voice
}

// CrossFade goes over to a clip at a steady power, or to silence if it is nil. The clip that is
// already playing plays on.
func (m *Mixer) CrossFade(t *Track, clip *sound.Clip, seconds float64) {
	if clip != t.clip || t.voice == (Voice{}) {
		m.Stop(t.voice, seconds)
		t.clip, t.voice = clip, m.Play(Sound{Clip: clip, Bus: t.Bus, Tone: Tone{Gain: 1}, Loop: true, FadeIn: seconds})
	}
}
