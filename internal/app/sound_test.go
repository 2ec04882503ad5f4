package app

import (
	"testing"

	"tumbler/internal/audio"
)

func TestSoundsDoNotPileUpWithNoDevice(t *testing.T) {
	newHome(t)
	p := sitDown(t, Title)
	p.sound.AwaitDecoding()
	p.sound.MenuChose()
	before := p.sound.mixer.Voices(audio.Menu)
	if p.frames(1); before != 1 || p.sound.mixer.Voices(audio.Menu) != 0 {
		t.Errorf("%d voices became %d", before, p.sound.mixer.Voices(audio.Menu))
	}
}
