package importer

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tumbler/assets/mesh"
)

// colladaText is a Z-up file in centimetres, with all its text padded. A door and a lid each
// carry a triangle.
func colladaText(libraries string) string {
	node := func(name string) string {
		return `<node id="id-` + name + `" name="` + name + `"><translate sid="at"> 0 0 0 </translate><instance_geometry url="#g">
			<bind_material><technique_common><instance_material symbol="m" target="#m"/></technique_common></bind_material></instance_geometry></node>`
	}
	return `<?xml version="1.0" encoding="ISO-8859-1"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis> Z_UP </up_axis></asset>
<library_effects><effect id="e"><profile_COMMON><technique sid="t"><phong>
	<diffuse><color>
		0.5 0 1 1
	</color></diffuse><specular><color> 0.5 0.5 0 1 </color></specular><shininess><float> 40 </float></shininess>
</phong></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
<library_geometries><geometry id="g"><mesh>` + colladaSource("p", "XYZ", 3, "0 0 0 100 0 0 0 0 200") + `
	<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
	<triangles count="1" material="m"><input semantic="VERTEX" source="#v" offset="0"/><p> 0 1 2 </p></triangles>
</mesh></geometry></library_geometries>` + libraries + `
<library_visual_scenes><visual_scene id="s">` + node("door") + node("lid") + `</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>`
}

func colladaSource(id, parts string, count int, numbers string) string {
	var params string
	for _, part := range parts {
		params += fmt.Sprintf(`<param name="%c" type="float"/>`, part)
	}
	return fmt.Sprintf(`<source id="%s"><float_array id="%[1]s-a" count="%d"> %s </float_array>
		<technique_common><accessor source="#%[1]s-a" count="%[4]d" stride="%d">%s</accessor></technique_common></source>`,
		id, count*len(parts), numbers, count, len(parts), params)
}

// colladaRise lifts a node by 1 m a second, for 4 seconds.
func colladaRise(id, node string) string {
	return fmt.Sprintf(`<animation id="%s">%s%s<sampler id="%[1]s-s"><input semantic="INPUT" source="#%[1]s-t"/>
		<input semantic="OUTPUT" source="#%[1]s-v"/></sampler><channel source="#%[1]s-s" target="id-%[4]s/at"/></animation>`,
		id, colladaSource(id+"-t", "X", 2, "0 4"), colladaSource(id+"-v", "XYZ", 2, "0 0 0 0 0 400"), node)
}

func TestColladaAsPeopleSaveIt(t *testing.T) {
	text := colladaText("")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	for _, file := range []string{text, wide, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), text + "<!-- caf\xe9 -->"} {
		model := files{"a.DAE": file}.clean(t, "a.DAE")
		near(t, "box", box(positions(model)), [2]mesh.Vec3{{}, {1, 2, 0}})
		near(t, "colour", model.Meshes[0].Vertices[0].Colour, mesh.Colour{188, 0, 255})
		near(t, "material", model.Meshes[0].Material, mesh.Material{Specular: mesh.Vec3{0.5, 0.5, 0}.Mul(8. / 48), Shininess: 40})
		near(t, "name", model.Nodes[1].Name, "door")
	}
}

// heights are those of the door and the lid.
func heights(model *mesh.Model, clip int, seconds float32) [2]float32 {
	points := posed(model, &model.Clips[clip], seconds)
	return [2]float32{points[0].Y(), points[3].Y()}
}

func TestColladaClipsAreTheFilesOwn(t *testing.T) {
	model := files{"a.dae": colladaText(`<library_animations>` + colladaRise("a", "door") + colladaRise("b", "lid") + `</library_animations>
		<library_animation_clips>
		<animation_clip name="open_door" start="1" end="3"><instance_animation url="#a"/></animation_clip>
		<animation_clip name="ajar" start="0" end="0.5"><instance_animation url="#a"/></animation_clip>
		<animation_clip id="lift"><instance_animation url="#b"/></animation_clip>
		</library_animation_clips>`)}.clean(t, "a.dae")
	near(t, "clips", clipLengths(model), lengths{"open_door": 2, "ajar": 0.5, "lift": 4})
	near(t, "heights", [][2]float32{heights(model, 0, 0), heights(model, 0, 2), heights(model, 1, 0.5), heights(model, 2, 3)},
		[][2]float32{{1, 0}, {3, 0}, {0.5, 0}, {0, 3}})
}

func TestColladaWithNoClipsPlaysAnimationsTogether(t *testing.T) {
	model := files{"a.dae": colladaText(`<library_animations>` + colladaRise("both", "door") + colladaRise("b", "lid") +
		`<animation name="again">` + colladaRise("c", "lid") + `</animation></library_animations>`)}.clean(t, "a.dae")
	near(t, "clips", clipLengths(model), lengths{"both": 4, "again": 4})
	near(t, "heights", [][2]float32{heights(model, 0, 1), heights(model, 1, 1)}, [][2]float32{{1, 1}, {0, 1}})
}
