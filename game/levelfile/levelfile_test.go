package levelfile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tumbler/game"
	"tumbler/game/levelfile"
	"tumbler/game/source"
)

const crate = "[[body]]\nid = 'crate'\nshape = 'box'\nsize = [1, 1, 1]\nmass = 10\n" // lines 2 to 6

func TestFaultsAreNamedWithTheirLine(t *testing.T) {
	script := func(step string) string {
		return crate + "[[script]]\nname = 's'\nsteps = [\n{ wait = 1 },\n" + step + "]"
	}
	joint := func(keys string) string { return crate + "[[joint]]\na = 'crate'\n" + keys }
	for text, want := range map[string]string{
		"title = 'unclosed":        "2: not valid TOML",
		"title = 'a'\nTitle = 'b'": "3: not valid TOML: key title is already defined",
		"\ntitle = “a”":            "3: not valid TOML: U+201C '“' cannot stand here",
		strings.Repeat("[[prop]]\nlook = 'rug'\nsize = [1, 1, 1]\ncount = 100\n", 9000): "8002: the level is over the limit of 200000",
		"rewind = True":          "2: not valid TOML: write true or false",
		"par = 12,5":             "2: not valid TOML: a number has a point",
		"par = 12 s":             "2: not valid TOML: a number has no unit",
		"title = \"a”\n":         "2: not valid TOML: text must end with a straight quote",
		`title = "Maps\Oak.png"`: "2: not valid TOML: within double quotes a backslash",
		`title = "C:\Users"`:     "2: not valid TOML: within double quotes a backslash",
		"title = 'Caf\xe9'":      "2: this is not UTF-8 text",
		"#\x00":                  "2: this is not UTF-8 text",
		"[[bridge]]\nfrom = [0, 0, 0]\nto = [0, 0, 801]\nmass = 1": "4: its ends are too far apart for 8 pieces",
		"[[body]]\nshape = box":            "3: not valid TOML: text must be in quotes",
		"sky.light = #ff0000":              "2: not valid TOML: text must be in quotes",
		"[[body]]\nsize = [1, .8, 1]":      "3: not valid TOML: a number needs a digit before its point",
		"+ title = 'a'":                    "2: not valid TOML: a line cannot start with + or -",
		"body = [\n{}\n{}]":                "4: not valid TOML: a comma is missing after the item before",
		"body = [\n{},\nprop = []":         "4: not valid TOML: a list or table before this line lacks",
		"[[body]]\nsize = [0,8, 0,8, 0,8]": "3: size needs 3 numbers, but has 6",
		"[player]\nexit = []":              `3: unknown key "exit" in the table that starts on line 2;`,
		"titel = 'a'":                      `2: unknown key "titel"; did you mean "title"?`,
		"[[bodies]]":                       `2: unknown key "bodies"`,
		"[body]":                           "2: there can be more than one body; write [[body]]",
		"[[player]]":                       "2: there is only one player; write [player]",
		"player.at = [0, 0]":               "2: at needs 3 numbers, but has 2",
		"player.at = [0, 0,\n1,5]":         "3: at needs 3 numbers, but has 4",
		"player.at = 'here'":               "2: at must be a list of 3, each a number",
		"player.yaw.left = 1":              "2: yaw must be a number, not a table",
		"world.substeps = 1.5":             "2: substeps must be a whole number",
		"sky.light = 'tael'":               `2: the colour "tael" is neither #rrggbb nor a known name; did you mean "teal"?`,
		"\n[[body]]\nmass = 1":             "3: the key shape is missing",
		"[[body]]\nshape = 'cube'":         `3: unknown shape "cube"; the choices are box,`,
		"[[body]]\nshape = 'box'":          "2: a box needs the key size",
		"[[body]]\nsize = [1, -1, 1]":      "3: size is -1; it must be from 0.001 to 100000",
		"[[body]]\nat = [0, nan, 0]":       "3: at is nan; it must be a finite number",
		"[[body]]\nmass = -inf":            "3: mass is -inf; it must be a finite number",
		"[[body]]\nmass = 1e999":           "3: mass is 1e999; it must be a finite number",
		crate + "radius = 1":               "7: a box takes no radius",
		crate + strings.ToUpper(crate):     `8: the id "CRATE" is already used on line 3`,
		"trigger = [{ id = 'World', shape = 'sphere', radius = 1 }]":                                           `2: the id "World" is reserved`,
		"body = [{ shape = 'sphere', radius = 1, spin = [0, 1, 0] }]":                                          "2: a body that moves needs a mass, or kinematic = true",
		"body = [\n{ shape = 'capsule', radius = 1, height = 1 }]":                                             "3: height (with both caps) is 1; it must be from 2",
		"body = [{ shape = 'hull', points = [[0,0,0], [1,0,0], [0,1,0], [1,1,0]] }]":                           "2: the hull's points lie in one plane",
		"body = [{ shape = 'heights', spacing = 1, heights = [[0, 0], [0]] }]":                                 "2: row 2 has 1 heights, but the first has 2",
		"gate = [{ at = [0, 0, 0], signal = 'dor' }]\nplate = [{ at = [0, 0, 0], mass = 1, signal = 'door' }]": `2: nothing sends the signal "dor"; did you mean "door"?`,

		joint("kind = 'ball'\nb = 'crat'"):                              `10: there is no body with the id "crat"; did you mean "crate"?`,
		joint("kind = 'hinge'"):                                         "7: a hinge joint needs the key axis",
		joint("kind = 'hinge'\naxis = [0, 0, 0]"):                       "10: axis is zero",
		joint("kind = 'ball'\nb = 'crate'"):                             "7: a joint needs two different bodies",
		joint("kind = 'rope'\nlimits = [1, 0]"):                         "10: the low limit, 1, is above the high one, 0",
		crate + "[[crank]]\nat = [0, 0, 0]\nspeed = 1\nturns = 'crate'": `10: "crate" is neither a joint nor a machine that has one`,
		"lever = [{ at = [0, 0, 0], signal = 's' }]\ngate = [{ id = 'g', at = [0, 0, 0], signal = 's' }]\ncrank = [{ at = [0, 0, 0], speed = 1, turns = 'g' }]": "4: what it drives is already driven by the table on line 3",
		"crank = [{ at = [0, 0, 0], speed = 1, turns = 'g', label = 'wind it round and round again' }]\ngate = [{ id = 'g', at = [0, 0, 0] }]":                  "2: label is over the limit of 24 characters",
		crate + "[[rope]]\na = 'crate'":                                       "7: a rope with no b needs the key at",
		"logic = [{ sends = 's' }]":                                           "2: the logic hears nothing",
		"logic = [{ sends = 's', any = ['t'] }]":                              `2: nothing sends the signal "t"`,
		"numeral = [{ at = [0, 0, 0], text = 'two' }]":                        "2: a numeral's text takes up to 24",
		"numeral = [{ at = [0, 0, 0] }]":                                      "2: a numeral needs a digit, or text",
		"guard = [{ route = [[0, 0, 0]], post = [1, 0, 0] }]":                 "2: a guard with an alarm needs the key alarm",
		"digit = [{ id = 'a' }, { id = 'b', halves = ['a', 'a'] }]":           `2: "a" may be odd`,
		"guard = [{ route = [[0, 0, 0]], paths = [[[5, 0, 0], [6, 0, 0]]] }]": "2: no path joins [5 0 0] to the route",
		script("{}"):                                         "11: the step does nothing",
		script("{ wait = 1, remove = 'crate' }"):             "11: a step with wait takes no remove",
		script("{ hold = ['forwrd'], seconds = 1 }"):         `11: unknown hold "forwrd"; did you mean "forward"?`,
		script("{ press = 'jump' }"):                         "11: the step moves a player, but the level has no [player]",
		script("{ until = 'crate.y', below = 0 }"):           "11: a step with until needs the key seconds",
		script("{ expect = 'crate.y' }"):                     "11: the step checks nothing",
		script("{ expect = 'crate.y', near = 0 }"):           "11: near and within go together",
		script("{ expect = 'crate.sped', below = 0 }"):       `11: crate has no reading "sped"; did you mean "speed"?`,
		script("{ remove = 'box' }"):                         `11: there is nothing with the id "box"`,
		script("{ remove = 'crate' }") + "\noutcome = 'won'": "11: a script that must win may only do what a player can",
		script("") + "\n[[script]]\nname = 'S'\nsteps = []":  `13: the script name "S" is already used on line 8`,
		"title = " + strings.Repeat("[", 1e6):                "2: not valid TOML",
		"#" + strings.Repeat(" ", source.MaxBytes):           "1: the file is over the limit of 32 MB",
	} {
		_, err := levelfile.Parse("room.toml", []byte("format = 1\n"+text))
		if err == nil || !strings.HasPrefix(err.Error(), "room.toml:"+want) {
			t.Errorf("%.200q\n gave %v\n want %s", text, err, want)
		}
	}
	for text, want := range map[string]string{"": "the key format is missing", "format = 2": "format is 2, but this version of Tumbler reads format 1"} {
		if _, err := levelfile.Parse("room.toml", []byte(text)); err == nil || err.Error() != "room.toml:1: "+want {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestFilesReadAsPeopleSaveThem(t *testing.T) {
	const clean = "format = 1\n" + crate + "[[body]]\nshape = 'sphere'\nradius = 2\n[[joint]]\nkind = 'rope'\na = 'crate'\n"
	hash := func(text string) game.Hash {
		t.Helper()
		file, err := levelfile.Parse("room.toml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.New(&file.Level, game.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer g.Close()
		return g.State().Hash()
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"BOM":         "\uFEFF" + clean,
		"UTF-16":      wide,
		"CRLF":        strings.ReplaceAll(clean, "\n", "\r\n"),
		"capitals":    strings.ToUpper(clean),
		"mixed case":  strings.Replace(strings.Replace(clean, "[[body]]", "[[Body]]", 1), "'crate'", "'Crate'", 1),
		"spaces":      strings.NewReplacer("= '", "=\t' ", "'\n", " '  \n").Replace(clean),
		"with points": strings.ReplaceAll(clean, "1,", "1.0,"),
	} {
		if hash(text) != hash(clean) {
			t.Errorf("with %s it reads differently", name)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("format = 1\nplayer = {}\n" + crate + "[[joint]]\nkind = 'rope'\na = 'crate'\n[[script]]\nname = 's'\nsteps = [{ face = 'crate' }]")
	f.Add("format = 1\nbody = [{ shape = 'compound', pieces = [{ shape = 'sphere', radius = 1, mass = 1 }] }]\nexit = [{ at = [0, 0, 0] }]")
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = levelfile.Peek([]byte(text)) // which has only to return
		if err := refusedOrPlayed([]byte(text)); err != nil {
			t.Error(err)
		}
	})
}
