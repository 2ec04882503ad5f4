package importer

import (
	"fmt"
	"strings"
	"testing"

	"tumbler/assets/mesh"
)

const objTriangle = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3\n"

func TestOBJAsPeopleSaveIt(t *testing.T) {
	const material = "newmtl m\nKd 0.5 0.5 0.5\nKs 1 0 0\nNs 50\naniso 0\nd 0.75\nmap_Kd my wood.png\n"
	for _, save := range []func(string) string{
		strings.TrimSpace,
		func(s string) string { return "\ufeff" + s },
		strings.NewReplacer("\n", "\r\n").Replace,
		strings.NewReplacer("\n", "\r").Replace,
		strings.NewReplacer("\n", " \n\t").Replace,
		strings.NewReplacer(" 0\n", " 0 # a note\n").Replace,
	} {
		m := files{"a.obj": save(objTriangle), "a.mtl": save(material), "my wood.png": picture()}.clean(t, "a.obj").Meshes[0]
		near(t, "top corner", m.Vertices[2], mesh.Vertex{
			Position: mesh.Vec3{0, 1, 0}, Normal: mesh.Vec3{0, 0, 1}, Colour: mesh.Colour{255, 255, 255}, Openness: 255,
		})
		near(t, "material", m.Material, mesh.Material{Texture: m.Material.Texture, Specular: mesh.Vec3{8. / 58, 0, 0}, Shininess: 50, Clearness: 0.25})
		near(t, "width", m.Material.Texture.Levels[0].Rect.Dx(), 3)
	}
}

func TestOBJColoursStayWithTheirVertices(t *testing.T) {
	m := files{"a.obj": "v 0 0 0\nv 1 0 0 0.2 0.4 0.6\nv 0 1 0 1 0 0 1\nf 1 2 3\nl 1 2\n"}.clean(t, "a.obj").Meshes[0]
	near(t, "colours", []mesh.Colour{m.Vertices[0].Colour, m.Vertices[1].Colour, m.Vertices[2].Colour},
		[]mesh.Colour{{255, 255, 255}, {51, 102, 153}, {255, 0, 0}})
}

func TestMadeNormalsKeepCreases(t *testing.T) {
	for drop, vertices := range map[float32]int{0.1: 6, 1: 8} { // a roof of two slopes
		m := files{"a.obj": fmt.Sprintf("v 0 0 0\nv 0 0 1\nv 1 -%v 1\nv 1 -%[1]v 0\nv -1 -%[1]v 0\nv -1 -%[1]v 1\nf 1 2 3 4\nf 2 1 5 6\n", drop)}.clean(t, "a.obj").Meshes[0]
		near(t, "vertices", len(m.Vertices), vertices)
		near(t, "at the ridge", m.Vertices[0].Normal, map[int]mesh.Vec3{6: {0, 1, 0}, 8: {half, half, 0}}[vertices])
	}
}

func TestUnfinishedOBJIsRefused(t *testing.T) {
	for _, last := range []string{"f 1/1 2/2", "f 1/1 2/2 3", "f 1/1 2/2 3/", "v 1 0."} {
		_, _, err := Load(files{"a.obj": objTriangle + last}.folder(), "a.obj")
		refused(t, err, "a.obj: it is cut off")
	}
}

// grid is an OBJ file of twice side² triangles.
func grid(side int) string {
	var text strings.Builder
	for i := range (side + 1) * (side + 1) {
		fmt.Fprintf(&text, "v %d 0 %d\n", i%(side+1), i/(side+1))
	}
	text.WriteString("vn 0 1 0\n")
	for i := range side * side {
		first := 1 + i + i/side
		fmt.Fprintf(&text, "f %d//1 %d//1 %d//1 %d//1\n", first, first+side+1, first+side+2, first+1)
	}
	return text.String()
}

func BenchmarkMillionTriangles(b *testing.B) {
	folder := files{"a.obj": grid(708)}.folder()
	for b.Loop() {
		_, _, err := LoadGuarded(folder, "a.obj")
		must(b, err)
	}
}
