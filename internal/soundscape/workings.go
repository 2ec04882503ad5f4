package soundscape

// working is how a model sounds. Any of its sounds may be left out.
type working struct {
	running, stopping string
	pace              float32 // metres a second at which it runs as recorded
	wheel             bool    // it runs by turning where it is, and its pace is its rim's
	chorus            bool    // all that run together have one voice, which is the loudest's
	loose             bool    // it is also a body, which knocks and rolls

	lighting, darkened string
	glowing            string // a loop
	turning            string // a loop, for dressing that is never still
	oiled              bool   // its hinge does not creak
}

var workings = map[string]working{
	"portcullis": {running: "chain", stopping: "clank", pace: 3},
	"pin":        {running: "grind", stopping: "latch", pace: 0.7},
	"lift":       {running: "rumble", stopping: "halt", pace: 1},
	"turntable":  {running: "rumble", stopping: "halt", pace: 1, wheel: true, oiled: true},
	"crank":      {running: "ratchet", pace: 2, wheel: true},
	"sheave":     {running: "sheave", pace: 1, wheel: true, chorus: true},
	"winch":      {running: "winch", pace: 1, wheel: true},
	"gear":       {running: "meshing", pace: 1, wheel: true, chorus: true, loose: true},
	"chain":      {running: "links", pace: 3, chorus: true},

	"piston": {lighting: "piston", darkened: "exhaust"},
	"belt":   {glowing: "conveyor"},
	"paddle": {running: "ratchet", stopping: "halt", pace: 2},

	"ferry":   {running: "rumble", pace: 4, chorus: true},
	"crumble": {lighting: "crack"},

	"pad":     {lighting: "switch-on", darkened: "switch-off"},
	"button":  {lighting: "button-in", darkened: "button-out"},
	"lever":   {lighting: "lever-on", darkened: "lever-off"},
	"bolt":    {lighting: "bolt"},
	"timer":   {glowing: "ticking"},
	"cog":     {turning: "clockwork"},
	"spindle": {oiled: true},

	"grindstone": {turning: "grindstone"},
}
