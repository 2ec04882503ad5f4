package input

// Action is something that a button can be bound to.
type Action uint8

// The actions, as the controls screen lists them.
const (
	Forward Action = iota
	Back
	StepLeft
	StepRight
	Jump
	Sprint
	Crouch
	Use
	Throw
	Turn
	Spray
	Rewind
	Echo // and slow motion, in a level that has that
	TakeBack
	Point
	Restart
	Hint
	Pause

	LookLeft
	LookRight
	LookUp
	LookDown
	ZoomIn
	ZoomOut
	Mute
	FullScreen
	StopClock

	Help
	Statistics
	Wireframe
	Filter
	Mipmaps
	SSAO
	Shadows
	FrustumCulling
	Transparency
	Post
	ShadowMap
	Screenshot
	Bloom
	BackFaceCulling
	Darker
	Brighter
	Lines
	Unleash
	FreeCamera
	FlyDown
	FlyUp

	Actions // is how many there are
)

// when says in which of the game's modes an action is heeded.
type when uint8

const (
	handed when = 1 << iota // as the hero
	pawed                   // as the skunk
	flying
	walking = handed | pawed
	always  = walking | flying
)

var facts = [Actions]struct {
	key, title string
	when       when
	usual      Binding
}{
	Forward:   {"forward", "Forward", always, Binding{"w", Up, StickUp}},
	Back:      {"back", "Back", always, Binding{"s", Down, StickDown}},
	StepLeft:  {"left", "Left", always, Binding{"a", Left, StickLeft}},
	StepRight: {"right", "Right", always, Binding{"d", Right, StickRight}},
	Jump:      {"jump", "Jump", walking, Binding{Space, None, PadA}},
	Sprint:    {"sprint", "Run", always, Binding{"left_shift", "right_shift", LeftBumper}},
	Crouch:    {"crouch", "Crouch, dive", walking, Binding{"left_ctrl", "right_ctrl", PadB}},
	Use:       {"use", "Pick up, put down", walking, Binding{"e", None, PadX}},
	Throw:     {"throw", "Throw, stream", handed, Binding{MouseLeft, None, "pad_right_trigger"}},
	Turn:      {"turn", "Turn what you hold, burst", handed, Binding{"mouse_right", "q", "pad_left_trigger"}},
	Spray:     {"spray", "Spray, as the skunk", pawed, Binding{"f", None, "pad_right_trigger"}},
	Rewind:    {"rewind", "Rewind", walking, Binding{"r", None, RightBumper}},
	Echo:      {"echo", "Echo, slow motion", walking, Binding{"t", None, "pad_right_stick"}},
	TakeBack:  {"take_back", "Take an echo back", handed, Binding{"g", None, PadLeft}},
	Point:     {"point", "Point, hurry echoes", handed, Binding{"f", "mouse_middle", "pad_left_trigger"}},
	Restart:   {"restart", "Restart", walking, Binding{"n", Backspace, "pad_back"}},
	Hint:      {"hint", "Hint", always, Binding{"h", None, PadY}},
	Pause:     {"pause", "Pause", always, Binding{Escape, "p", PadStart}},

	LookLeft:   {"look_left", "Look left", always, Binding{PadSlot: "pad_right_stick_left"}},
	LookRight:  {"look_right", "Look right", always, Binding{PadSlot: "pad_right_stick_right"}},
	LookUp:     {"look_up", "Look up", always, Binding{PadSlot: "pad_right_stick_up"}},
	LookDown:   {"look_down", "Look down", always, Binding{PadSlot: "pad_right_stick_down"}},
	ZoomIn:     {"zoom_in", "Zoom in", always, Binding{WheelUp, "equal", PadUp}},
	ZoomOut:    {"zoom_out", "Zoom out", always, Binding{WheelDown, "minus", PadDown}},
	Mute:       {"mute", "Mute", always, Binding{"m", None, PadLeft}},
	FullScreen: {"full_screen", "Full screen", always, Binding{AltEnter, F11, PadRight}},
	StopClock:  {"stop_clock", "Stop the clock", always, Binding{"u", None, "pad_right_stick"}},

	Help:            {"help", "List these keys", always, Binding{"f1"}},
	Statistics:      {"statistics", "Statistics", always, Binding{"f2"}},
	Wireframe:       {"wireframe", "Wireframe", always, Binding{"f3"}},
	Filter:          {"filter", "Texture filter", always, Binding{"f4"}},
	Mipmaps:         {"mipmaps", "Mipmaps", always, Binding{"f5"}},
	SSAO:            {"ssao", "SSAO samples", always, Binding{"f6"}},
	Shadows:         {"shadows", "Shadows", always, Binding{"f7"}},
	FrustumCulling:  {"frustum_culling", "Frustum culling", always, Binding{"f8"}},
	Transparency:    {"transparency", "Transparency", always, Binding{"f9"}},
	Post:            {"post", "Post effects", always, Binding{"f10"}},
	ShadowMap:       {"show_shadow_map", "Shadow map", always, Binding{"o"}},
	Screenshot:      {"screenshot", "Screenshot", always, Binding{"f12"}},
	Bloom:           {"bloom", "Bloom", always, Binding{"b"}},
	BackFaceCulling: {"back_face_culling", "Back-face culling", always, Binding{"c"}},
	Darker:          {"darker", "Less gamma", always, Binding{"left_bracket"}},
	Brighter:        {"brighter", "More gamma", always, Binding{"right_bracket"}},
	Lines:           {"physics_lines", "Physics lines", always, Binding{"l"}},
	Unleash:         {"unleash", "Spawn every enemy", always, Binding{"k"}},
	FreeCamera:      {"free_camera", "Free camera", always, Binding{Tab, None, "pad_left_stick"}},
	FlyDown:         {"fly_down", "Fly down", flying, Binding{"q", None, "pad_left_trigger"}},
	FlyUp:           {"fly_up", "Fly up", flying, Binding{"e", None, "pad_right_trigger"}},
}

// Key names the action in the settings file.
func (a Action) Key() string { return facts[a].key }

// Title names it on screen.
func (a Action) Title() string { return facts[a].title }
