// Package credits names the work of others that is in the game.
package credits

// Library is one such work. The packages carry the licences' full texts.
type Library struct {
	Name, Licence string
	Does, Holder  string
	Module        string // that brings it in, if it is Go's
}

// Libraries lists those that players run.
func Libraries() []Library {
	const goAuthors, bsd3 = "The Go Authors", "BSD 3-Clause"
	return []Library{
		{"Bullet", "zlib", "Physics", "Erwin Coumans and contributors", ""},
		{"Assimp", bsd3, "Reading models", "The assimp team", ""},
		{"GLFW", "zlib", "The window and gamepads", "Marcus Geelnard and Camilla Löwy", ""},
		{"miniaudio", "Unlicense or MIT-0", "Sound devices", "David Reid", ""},
		{"Go", bsd3, "The language, and its libraries for pictures, text and systems", goAuthors, "golang.org/x"},
		{"Go fonts", bsd3, "These letters", "Bigelow & Holmes Inc.", ""},
		{"go-gl/gl", "MIT", "OpenGL for Go", "Eric Woroshow", "github.com/go-gl/gl"},
		{"go-gl/glfw", bsd3, "GLFW for Go", "The glfw3-go Authors", "github.com/go-gl/glfw"},
		{"mathgl", bsd3, "Vectors and matrices", "The go-gl Authors", "github.com/go-gl/mathgl"},
		{"malgo", "Unlicense", "miniaudio for Go", "Dedicated to the public domain", "github.com/gen2brain/malgo"},
		{"Beep", "MIT", "Resampling sound", "Michal Štrba", "github.com/gopxl/beep"},
		{"oggvorbis, vorbis", "MIT", "Decoding sound", "Johann Freymuth", "github.com/jfreymuth"},
		{"go-toml", "MIT", "Reading levels", "Thomas Pelletier", "github.com/pelletier/go-toml"},
		{"compress", bsd3, "Packing replays", "Klaus Post and the Go Authors", "github.com/klauspost/compress"},
		{"xxhash", "MIT", "Hashing states", "Caleb Spare", "github.com/cespare/xxhash"},
		{"quic-go", "MIT", "Playing together", "The quic-go authors and Google, Inc.", "github.com/quic-go/quic-go"},
		{"Kong", "MIT", "The command line", "Alec Thomas", "github.com/alecthomas/kong"},
		{"fsnotify", bsd3, "Noticing that a level is saved", "The Go Authors and the fsnotify Authors", "github.com/fsnotify/fsnotify"},
		{"xdg", "MIT", "Finding your folders", "Adrian-George Bostan", "github.com/adrg/xdg"},
		{"moby/sys", "Apache 2.0", "Saving files safely", "The Moby project", "github.com/moby/sys"},
		{"go-internal", bsd3, "Locking files", goAuthors, "github.com/rogpeppe/go-internal"},
		{"levenshtein", "MIT", "Guessing what a slip meant", "Agniva De Sarker", "github.com/agnivade/levenshtein"},
		{"go-qrcode", "MIT", "Making QR codes", "Tom Harwood", "github.com/skip2/go-qrcode"},
		{"errors", "BSD 2-Clause", "Errors, for Beep", "Dave Cheney", "github.com/pkg/errors"},
	}
}
