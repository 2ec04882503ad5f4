package importer

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"tumbler/assets/texture"
)

func TestTexturesAreFoundWhereArtistsLeaveThem(t *testing.T) {
	for reference, place := range map[string]string{
		`C:\Users\artist\Desktop\wood.png`: "models/wood.png",
		`/home/artist/maps/wood.png`:       "models/maps/wood.png",
		`file:///C:/old%20oak.png`:         "models/old oak.png",
		`100%25.png`:                       "models/100%25.png",
		`.\MAPS\Wood.PNG`:                  "models/maps/wood.png",
		`../common/wood.png`:               "common/wood.png",
		`wood.png`:                         "models/Textures/wood.png",
		`D:\wood.png`:                      "models/a.fbm/wood.png",
		"caf\u00e9.png":                    "models/cafe\u0301.png",
	} {
		model := files{"models/a.obj": objTriangle, "models/A.MTL": "newmtl m\nmap_Kd " + reference, place: picture()}.clean(t, "models/a.obj")
		near(t, reference, model.Meshes[0].Material.Texture.Levels[0].Rect.Dx(), 3)
	}
}

func TestWhatIsMissingIsNamedOnce(t *testing.T) {
	model, warnings := files{
		"a.obj":   objTriangle + "usemtl n\nf 1/1 3/3 2/2\nusemtl o\nf 1/1 3/3 2/2\n",
		"a.mtl":   "newmtl m\nmap_Kd lost.png\nnewmtl n\nmap_Kd lost.png\nnewmtl o\nmap_Kd cut.png\n",
		"cut.png": picture()[:40],
	}.load(t, "a.obj")
	near(t, "warnings", warnings, []string{
		`a.obj: texture "lost.png": there is no such file in the folder`, `a.obj: texture "cut.png": it is cut off`,
	})
	near(t, "meshes", len(model.Meshes), 3)
	for _, m := range model.Meshes {
		near(t, "texture", m.Material.Texture, texture.Placeholder())
	}
	_, warnings = files{"a.obj": objTriangle}.load(t, "a.obj")
	near(t, "warnings", warnings, []string{`a.obj: the materials in "a.mtl": there is no such file in the folder`})
}

func TestNothingOutsideTheFolderIsRead(t *testing.T) {
	outside := t.TempDir()
	must(t, os.CopyFS(outside, files{"secret.png": picture(), "b.obj": objTriangle, "level/a.obj": objTriangle}.folder()))
	level, secret := filepath.Join(outside, "level"), filepath.Join(outside, "secret.png")
	must(t, os.Symlink(secret, filepath.Join(level, "link.png")))
	must(t, os.Symlink(outside, filepath.Join(level, "door")))
	root, err := os.OpenRoot(level)
	must(t, err)
	defer root.Close()
	for _, folder := range []fs.FS{root.FS(), os.DirFS(level)} {
		for _, reference := range []string{secret, "../secret.png", `..\secret.png`, "%2e%2e%2fsecret.png", "link.png", "door/secret.png"} {
			must(t, root.WriteFile("a.mtl", []byte("newmtl m\nmap_Kd "+reference), 0o600))
			model, warnings, err := LoadGuarded(folder, "a.obj")
			must(t, err)
			near(t, reference, model.Meshes[0].Material.Texture, texture.Placeholder())
			near(t, "warnings", len(warnings), 1)
		}
		for _, name := range []string{"../b.obj", filepath.Join(outside, "b.obj"), "door/b.obj"} {
			_, _, err := LoadGuarded(folder, name)
			refused(t, err, name)
		}
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "a.glb"), nil, 0o600))
	must(t, os.Truncate(filepath.Join(folder, "a.glb"), maxBytes+1))
	_, _, err := LoadGuarded(os.DirFS(folder), "a.glb")
	refused(t, err, "a.glb: ", "256 MiB")
}
