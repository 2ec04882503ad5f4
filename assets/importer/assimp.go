//go:build !bulletonly

package importer

/*
#cgo pkg-config: assimp
#include <stdlib.h>
#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

struct aiFile *importerOpen(struct aiFileIO *, char *, char *);
void importerClose(struct aiFileIO *, struct aiFile *);
size_t importerRead(struct aiFile *, char *, size_t, size_t);
size_t importerTell(struct aiFile *);
size_t importerSize(struct aiFile *);
enum aiReturn importerSeek(struct aiFile *, size_t, enum aiOrigin);
*/
import "C"

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"sync"
	"unsafe"
)

// assimp is the one import in progress: the C API keeps its last error in a global.
var assimp struct {
	sync.Mutex
	serve func(name string) (data []byte, found bool)
	open  map[*C.struct_aiFile]*bytes.Reader
}

// withScene lends out a file's triangulated scene. Assimp reads nothing but what is served to it.
func withScene(name string, serve func(string) ([]byte, bool), use func(*C.struct_aiScene) error) error {
	scene, err := readScene(name, serve)
	if err != nil {
		return err
	}
	defer C.aiReleaseImport(scene)
	return use(scene)
}

func readScene(name string, serve func(string) ([]byte, bool)) (*C.struct_aiScene, error) {
	assimp.Lock()
	defer assimp.Unlock()
	assimp.serve, assimp.open = serve, map[*C.struct_aiFile]*bytes.Reader{}
	defer func() { assimp.serve, assimp.open = nil, nil }()

	settings := C.aiCreatePropertyStore()
	defer C.aiReleasePropertyStore(settings)
	for setting, value := range map[string]C.int{
		"IMPORT_NO_SKELETON_MESHES": 1,
		"IMPORT_FBX_READ_CAMERAS":   0,
		"IMPORT_FBX_READ_LIGHTS":    0,

		"AI_CONFIG_IMPORT_FBX_EMBEDDED_TEXTURES_LEGACY_NAMING": 1, // as *N, like the other formats
	} {
		C.aiSetImportPropertyInteger(settings, cString(setting), value)
	}
	files := C.struct_aiFileIO{OpenProc: C.aiFileOpenProc(C.importerOpen), CloseProc: C.aiFileCloseProc(C.importerClose)}
	scene := C.aiImportFileExWithProperties(cString(name), C.aiProcess_Triangulate, &files, settings) //nolint:gocritic // cgo's wrapper compares a thing with itself
	if scene == nil {
		return nil, errors.New("it is cut off, corrupt or not supported: " + strings.TrimSpace(C.GoString(C.aiGetErrorString())))
	}
	return scene, nil
}

//export importerOpen
func importerOpen(_ *C.struct_aiFileIO, name, mode *C.char) *C.struct_aiFile {
	data, found := assimp.serve(C.GoString(name))
	if !found || *mode != 'r' {
		return nil
	}
	file := (*C.struct_aiFile)(C.calloc(1, C.sizeof_struct_aiFile))
	file.ReadProc, file.SeekProc = C.aiFileReadProc(C.importerRead), C.aiFileSeek(C.importerSeek)
	file.TellProc, file.FileSizeProc = C.aiFileTellProc(C.importerTell), C.aiFileTellProc(C.importerSize)
	assimp.open[file] = bytes.NewReader(data)
	return file
}

//export importerClose
func importerClose(_ *C.struct_aiFileIO, file *C.struct_aiFile) {
	delete(assimp.open, file)
	C.free(unsafe.Pointer(file))
}

//export importerRead
func importerRead(file *C.struct_aiFile, into *C.char, size, count C.size_t) C.size_t {
	from := assimp.open[file]
	read, _ := from.Read(unsafe.Slice((*byte)(unsafe.Pointer(into)), min(size*count, C.size_t(from.Len()))))
	return C.size_t(read) / max(size, 1)
}

//export importerTell
func importerTell(file *C.struct_aiFile) C.size_t {
	return importerSize(file) - C.size_t(assimp.open[file].Len())
}

//export importerSize
func importerSize(file *C.struct_aiFile) C.size_t { return C.size_t(assimp.open[file].Size()) }

//export importerSeek
func importerSeek(file *C.struct_aiFile, offset C.size_t, origin C.enum_aiOrigin) C.enum_aiReturn {
	whence := [...]int{C.aiOrigin_SET: io.SeekStart, C.aiOrigin_CUR: io.SeekCurrent, C.aiOrigin_END: io.SeekEnd}
	from := assimp.open[file]
	if at, err := from.Seek(int64(offset), whence[origin]); err != nil || at > from.Size() {
		return C.aiReturn_FAILURE
	}
	return C.aiReturn_SUCCESS
}

// cString is valid for one call.
func cString(s string) *C.char { return (*C.char)(unsafe.Pointer(unsafe.StringData(s + "\x00"))) }

func goString(s *C.struct_aiString) string { return C.GoString(&s.data[0]) }

// array is a view of one of Assimp's, which may be absent.
func array[T any](first *T, count C.uint) []T {
	if first == nil {
		return nil
	}
	return unsafe.Slice(first, count)
}
