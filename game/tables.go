package game

import (
	"reflect"
	"slices"

	"tumbler/game/source"
)

// Tables are in the order in which they are built. A line here is all that a kind of part needs to
// be read, grouped and documented.
//
// The lists that a level, a prefab or a group may hold.
type Tables struct {
	Bodies      []BodyKeys       `toml:"body"`
	Triggers    []TriggerKeys    `toml:"trigger"`
	Props       []PropKeys       `toml:"prop"`
	Plants      []PlantKeys      `toml:"plant"`
	Scatters    []ScatterKeys    `toml:"scatter"` // after the plants, which they keep off
	Plates      []PlateKeys      `toml:"plate"`
	Gates       []GateKeys       `toml:"gate"`
	Doors       []DoorKeys       `toml:"door"`
	Lifts       []LiftKeys       `toml:"lift"`
	Turntables  []TurntableKeys  `toml:"turntable"`
	Seesaws     []SeesawKeys     `toml:"seesaw"`
	Pans        []PanKeys        `toml:"pan"`
	Gears       []GearKeys       `toml:"gear"`
	Axles       []AxleKeys       `toml:"axle"` // after the gears, for each of which it has a seat
	Buttons     []ButtonKeys     `toml:"button"`
	Levers      []LeverKeys      `toml:"lever"`
	Knobs       []KnobKeys       `toml:"knob"`
	Timers      []TimerKeys      `toml:"timer"`
	Logic       []LogicKeys      `toml:"logic"`
	Glass       []GlassKeys      `toml:"glass"`
	Grates      []GrateKeys      `toml:"grate"`
	Breakables  []BreakableKeys  `toml:"breakable"`
	Marbles     []MarbleKeys     `toml:"marble"`
	Chutes      []ChuteKeys      `toml:"chute"`
	Sockets     []SocketKeys     `toml:"socket"` // after the marbles that they want
	Cages       []CageKeys       `toml:"cage"`
	Dominoes    []DominoKeys     `toml:"domino"`
	Pistons     []PistonKeys     `toml:"piston"`
	SpringPads  []SpringPadKeys  `toml:"springpad"`
	Conveyors   []ConveyorKeys   `toml:"conveyor"`
	Ice         []IceKeys        `toml:"ice"`
	Fans        []FanKeys        `toml:"fan"`
	Sails       []SailKeys       `toml:"sail"`
	Basins      []BasinKeys      `toml:"basin"`
	Sluices     []SluiceKeys     `toml:"sluice"`
	Digits      []DigitKeys      `toml:"digit"` // before what shows them
	Locks       []LockKeys       `toml:"lock"`
	Anamorphs   []AnamorphKeys   `toml:"anamorph"`
	Codes       []QRKeys         `toml:"qr"`
	Readers     []ReaderKeys     `toml:"reader"`
	Numerals    []NumeralKeys    `toml:"numeral"`
	Glasses     []GlassesKeys    `toml:"glasses"`
	Guards      []GuardKeys      `toml:"guard"`
	Dens        []DenKeys        `toml:"den"`
	Food        []FoodKeys       `toml:"food"` // after what it is scattered among
	Eagles      []EagleKeys      `toml:"eagle"`
	Goals       []GoalKeys       `toml:"goal"`
	Ferries     []FerryKeys      `toml:"ferry"`
	Swings      []SwingKeys      `toml:"swing"`
	Tippers     []TipperKeys     `toml:"tipper"`
	Crumbles    []CrumbleKeys    `toml:"crumble"`
	Tiles       []TilesKeys      `toml:"tiles"`
	Spawners    []SpawnerKeys    `toml:"spawner"`
	Reactors    []ReactorKeys    `toml:"reactor"`
	Checkpoints []CheckpointKeys `toml:"checkpoint"`
	Infos       []InfoKeys       `toml:"info"`
	Wires       []WireKeys       `toml:"wire"`
	Treasures   []TreasureKeys   `toml:"treasure"` // before the exits, which they bar
	Exits       []ExitKeys       `toml:"exit"`
	BrassKeys   []KeyKeys        `toml:"key"`
	Hazards     []HazardKeys     `toml:"hazard"`
	Lights      []LightKeys      `toml:"light"`
	Emitters    []EmitterKeys    `toml:"emitter"`

	// These come last, so that they can name anything.

	Bridges    []BridgeKeys    `toml:"bridge"`
	Chains     []ChainKeys     `toml:"chain"`
	Ropes      []RopeKeys      `toml:"rope"`
	Winches    []WinchKeys     `toml:"winch"`
	Pulleys    []PulleyKeys    `toml:"pulley"`
	Latches    []LatchKeys     `toml:"latch"`
	Joints     []JointKeys     `toml:"joint"`
	Cranks     []CrankKeys     `toml:"crank"`
	Sensors    []SensorKeys    `toml:"sensor"`
	Dispensers []DispenserKeys `toml:"dispenser"`
	Resets     []ResetKeys     `toml:"reset"`
	Orders     []OrderKeys     `toml:"order"`
	Sounds     []SoundKeys     `toml:"sound"`
	Narration  []NarrationKeys `toml:"narration"`
	Timbres    []TimbreKeys    `toml:"timbre"`
}

// table is the keys of one thing in a list of Tables. docs/parts.md has the tags that they take.
type table interface {
	// addTo checks the keys, and puts what they ask for into the plan.
	addTo(p *plan, at source.Place)
}

func (t *Tables) addTo(p *plan, level source.Place) {
	least := min(len(t.Bodies)+len(t.Props), MaxEntities) // growing by steps would copy a large level many times
	p.things, p.start.Entities = slices.Grow(p.things, least), slices.Grow(p.start.Entities, least)
	for field, list := range reflect.ValueOf(t).Elem().Fields() {
		places := level.Key(field.Tag.Get("toml"))
		for i := 0; i < list.Len() && p.err == nil; i++ {
			at := places.Index(i)
			list.Index(i).Addr().Interface().(table).addTo(p, at)
			if len(p.things) > MaxEntities {
				p.overfull(at)
			}
		}
	}
}

func (p *plan) overfull(at source.Place) {
	p.failf(at, "the level is over the limit of %d bodies, props and pieces of parts", MaxEntities)
}
