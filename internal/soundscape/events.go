package soundscape

import (
	"tumbler/game"
	"tumbler/internal/audio"
)

var deeds = map[game.EventKind]string{
	game.Took: "take", game.Dropped: "drop", game.Threw: "throw", game.Refused: "refuse", game.Jumped: "jump", game.Broke: "snap",
	game.Found: "find",
}

func (s *Soundscape) hearEvents() {
	for _, e := range s.world.game.Events() {
		switch name := deeds[e.Kind]; {
		case e.Kind == game.Touched:
			s.touch(e)
		case e.Kind == game.Landed:
			s.land(e)
		case s.paused:
		case e.Kind == game.Solved:
			s.announce("solved")
		case e.Kind == game.Failed:
			s.announce("lost")
		case e.Kind == game.Restarted:
			s.mixer.StopSounds(audio.Effects, quickFade)
			s.mixer.StopSounds(audio.Menu, crossFade)
			s.SkipIntro()
			s.announce("restart")
		case name != "" && e.A != game.Nothing:
			tone := from(s.world.state.Entities[e.A].Position, 1)
			s.play(name, tone, 0)
			s.caption(captions[name], tone.Place)
		}
	}
}
