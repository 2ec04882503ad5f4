package soundscape

import (
	"slices"

	"tumbler/game"
	"tumbler/internal/audio"
)

var deeds = map[game.EventKind]string{
	game.Took: "take", game.Dropped: "drop", game.Threw: "throw", game.Refused: "refuse", game.Jumped: "jump", game.Broke: "snap",
	game.Found: "find", game.Declined: "refuse",
}

// What befalls a machine or a guard is heard from the event's point, and carries as the machine does.
var happenings = map[game.EventKind]string{
	game.Seated: "seat", game.Jammed: "bind", game.Smashed: "crash", game.Returned: "pop", game.Crumbled: "crumble",
	game.Sprang: "boing", game.SetUp: "set-up", game.Faded: "echo-fade", game.Rang: "ding",
	game.Dialled: "dial", game.Denied: "wrong-code", game.Unlocked: "burst", game.Scanned: "read",
	game.Alerted: "puzzled", game.Spotted: "whistle", game.Calmed: "grumble",
}

func (s *Soundscape) hearEvents() {
	for _, e := range s.world.game.Events() {
		switch name := deeds[e.Kind]; {
		case e.Kind == game.Touched:
			s.touch(e)
		case e.Kind == game.Landed:
			if s.land(e); e.B != game.Nothing && s.world.state.Entities[e.B].Look.Model == "tile" {
				s.play("springs", from(e.Point, min(float64(e.Speed)/10, 1.5)), 0)
			}
		case s.paused:
		case s.hearAnimal(e):
		case e.Kind == game.Splashed:
			s.splash(&e)
		case e.Kind == game.Solved || e.Kind == game.Failed:
			s.hearEnding(e.Kind)
		case blows[e.Kind].clip != "":
			s.hearBlow(&e)
		case e.Kind == game.Restarted || e.Kind == game.Retried:
			s.mixer.StopSounds(audio.Effects, quickFade)
			s.mixer.StopSounds(audio.Menu, crossFade)
			s.SkipIntro()
			s.announce("restart")
		case e.Kind == game.Found && s.world.state.Entities[e.B].Look.Model == "key":
			s.announce("fanfare")
		case e.Kind == game.Pointed: // from its side, and as loud from anywhere
			s.call(call{"point", e.Point.Sub(s.listener.At).Len() + near}, e.Point)
		case e.Kind == game.Donned:
			s.play(s.world.eyewear(e.A), from(e.Point, 1), 0)
		case e.Kind == game.Seated && s.world.state.Entities[e.A].Look.Model == "socket":
			s.tell("nestle", carrying(e.Point, machineNear))
		case happenings[e.Kind] != "":
			s.tell(happenings[e.Kind], carrying(e.Point, machineNear))
		case name != "" && e.A != game.Nothing:
			s.tell(name, from(s.world.state.Entities[e.A].Position, 1))
		}
	}
}

// eyewear is the sound of a player's glasses coming to be as they are.
func (w *world) eyewear(player game.EntityID) string {
	if slices.ContainsFunc(w.state.Players, func(p game.Player) bool { return p.Entity == player && p.Eyewear == game.GlassesOn }) {
		return "glasses-on"
	}
	return "glasses-off"
}
