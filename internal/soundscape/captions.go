package soundscape

import (
	"slices"

	"tumbler/game"
	"tumbler/internal/audio"
)

// Caption names a sound that tells of something which may be out of sight.
type Caption struct {
	Text  string
	Place audio.Place // zero for a sound that is everywhere
	until int         // the world's ticks
}

var captions = map[string]string{
	"rewind": "Clockwork winds back", "echo": "A chime: an echo appears", "echo-fade": "An echo fades away",
	"switch-on": "A plate clicks on", "switch-off": "A plate clicks off", "chain": "A gate moves", "grind": "A pin lifts", "snap": "Something snaps",
	"button-in": "A button clicks", "lever-on": "A lever is thrown", "lever-off": "A lever is thrown back",
	"ticking": "A timer ticks", "ding": "A timer rings", "bolt": "A bolt is drawn", "bind": "Something jams",
	"rumble": "A platform moves", "sheave": "A rope runs over a pulley", "winch": "A winch turns", "meshing": "Gears turn",
	"seat": "A gear drops into place", "crash": "A wall crashes down", "pop": "A lost thing comes back",
	"roll-rails": "A marble runs on rails", "nestle": "A ball drops into a socket", "clack": "Dominoes clack", "slide-ice": "Something slides on ice",
	"piston": "A piston fires", "boing": "A spring pad throws", "conveyor": "A belt runs", "set-up": "Things are set up again",
	"wrong-code": "The lock binds", "burst": "The lock bursts", "read": "The reader rings",
	"boot": "Heavy boots", "puzzled": "The guard: Hm?", "whistle": "The guard blows his whistle", "grumble": "The guard grumbles, and gives up",
	"rustle": "Leaves rustle", "freed": "Something comes loose", "full": "A contented sigh", "burn": "A carrot is run off", "pant": "Panting",
	"spray": "A spray hisses", "fizzle": "A spray fizzles", "screech": "An eagle cries", "swoop": "The eagle dives", "scold": "The eagle gives up",
	"squawk": "The eagle chokes, and flees", "seize": "Talons strike", "dusk": "An evening bell", "sleep": "Snoring", "dawn": "Birds greet the day",
	"fan": "A fan blows", "canvas": "Canvas flaps", "sluice": "Water rushes", "splash": "A splash",
	"point": "Someone points", "crack": "The footing cracks", "crumble": "A slab gives way",
}

// Captions are the latest few, oldest first. They count ticks, so they need no sound device.
func (s *Soundscape) Captions() []Caption { return s.captions }

func (s *Soundscape) caption(text string, place audio.Place) {
	const most, lasts = 3, 2 * game.TicksPerSecond
	caption := Caption{text, place, s.world.ticks + 1 + lasts}
	if i := slices.IndexFunc(s.captions, func(c Caption) bool { return c.Text == text }); i >= 0 {
		s.captions[i] = caption
	} else if text != "" {
		s.captions = append(slices.Delete(s.captions, 0, max(len(s.captions)+1-most, 0)), caption)
	}
}

func (s *Soundscape) ageCaptions() {
	s.captions = slices.DeleteFunc(s.captions, func(c Caption) bool { return c.until <= s.world.ticks })
}
