package app

import (
	"context"
	"fmt"
	"io"
	"time"

	"tumbler/internal/audio"
	"tumbler/internal/settings"
	"tumbler/internal/soundscape"
	"tumbler/internal/ui"
)

// speakers play the soundscape.
type speakers struct {
	*soundscape.Soundscape
	mixer   *audio.Mixer
	log     io.Writer
	output  audio.Output
	stop    context.CancelFunc
	stopped chan struct{}
}

func newSpeakers(chosen settings.Settings, log io.Writer) *speakers {
	mixer := audio.NewMixer(chosen.Volumes)
	s := &speakers{Soundscape: soundscape.New(mixer), mixer: mixer, log: log, output: audio.NoOutput, stop: func() {}, stopped: make(chan struct{})}
	close(s.stopped)
	return s
}

// follow never waits. The game is silent until a device opens, or if none does. A dormant game gives
// its device up, so that neither it nor the mixer keeps the machine awake.
func (s *speakers) follow(chosen *settings.Settings, dormant bool) {
	const fading = 100 * time.Millisecond
	s.mixer.SetVolumes(pick(dormant, audio.Volumes{}, chosen.Volumes))
	select {
	case <-s.stopped:
		s.mixer.Skip()
	default:
	}
	output := pick(dormant, audio.NoOutput, chosen.Output)
	if output == s.output {
		return
	}
	time.AfterFunc(fading, s.stop)
	ctx, stop := context.WithCancel(context.Background())
	before, stopped := s.stopped, make(chan struct{})
	s.output, s.stop, s.stopped = output, stop, stopped
	go func() {
		defer close(stopped)
		<-before
		if err := output.Play(ctx, s.mixer); err != nil {
			fmt.Fprintf(s.log, "tumbler: there is no sound, because the output %s did not open: %v\n", output, err)
		}
	}()
}

// close does not wait for a device that has hung.
func (s *speakers) close() {
	s.stop()
	select {
	case <-s.stopped:
	case <-time.After(time.Second):
	}
}

// spellOutSounds shows subtitles and captions, but not words that are on screen already.
func (a *App) spellOutSounds(shown string) {
	if said := a.sound.Subtitle(); a.settings.Subtitles && said != shown {
		a.page.Subtitle(said)
	}
	for _, caption := range pick(a.settings.Captions, a.sound.Captions(), nil) {
		a.page.Caption(caption.Text, ui.Bearing(a.frame.Camera, caption.Place.At), caption.Place.Near > 0)
	}
}
