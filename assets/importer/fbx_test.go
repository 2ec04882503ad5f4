package importer

import (
	"fmt"
	"testing"

	"tumbler/assets/mesh"
)

// fbxText is a triangle with corners 100 units along X and 200 along Z, on a node that a clip
// turns a quarter about Z in a second.
func fbxText(settings, node string) string {
	return `; FBX 7.4.0 project file
FBXHeaderExtension: {
	FBXVersion: 7400
}
GlobalSettings: {
	Properties70: {
		P: "TimeMode", "enum", "", "",11
` + settings + `
	}
}
Objects: {
	Geometry: 1, "Geometry::", "Mesh" {
		Vertices: *9 {
			a: 0,0,0,100,0,0,0,0,200
		}
		PolygonVertexIndex: *3 {
			a: 0,1,-3
		}
	}
	Model: 2, "Model::arm", "Mesh" {
		Properties70: {
			P: "Lcl Translation", "Lcl Translation", "", "A",0,0,0
` + node + `
		}
	}
	AnimationStack: 3, "AnimStack::swing", "" {
	}
	AnimationLayer: 4, "AnimLayer::", "" {
	}
	AnimationCurveNode: 5, "AnimCurveNode::R", "" {
	}
	AnimationCurve: 6, "AnimCurve::", "" {
		KeyTime: *2 {
			a: 0,46186158000
		}
		KeyValueFloat: *2 {
			a: 0,90
		}
	}
}
Connections: {
	C: "OO",2,0
	C: "OO",1,2
	C: "OO",4,3
	C: "OO",5,4
	C: "OP",5,2,"Lcl Rotation"
	C: "OP",6,5,"d|Z"
}
`
}

func TestFBXArrivesInMetresWithYUp(t *testing.T) {
	settings := func(up, front, frontSign int, centimetres float32) string {
		return fmt.Sprintf(`P: "UpAxis", "int", "Integer", "",%d
			P: "FrontAxis", "int", "Integer", "",%d
			P: "FrontAxisSign", "int", "Integer", "",%d
			P: "UnitScaleFactor", "double", "Number", "",%v`, up, front, frontSign, centimetres)
	}
	for given, far := range map[string]mesh.Vec3{
		settings(1, 2, 1, 1): {1, 0, 2}, settings(2, 1, -1, 1): {1, 2, 0}, settings(2, 1, -1, 2.54): {2.54, 5.08, 0},
	} {
		model := files{"a.fbx": fbxText(given, "")}.clean(t, "a.fbx")
		near(t, "box", box(positions(model)), [2]mesh.Vec3{{}, far})
		near(t, "clips", clipLengths(model), lengths{"swing": 1})
	}
}

// FBX has a node's transform as translation × pivot × pre × rotation × post⁻¹ × pivot⁻¹.
func TestFBXPivotsAndOrientationsCountOnce(t *testing.T) {
	for property, tip := range map[string][2]mesh.Vec3{
		`"PreRotation", "Vector3D", "Vector", "",0,0,90`:     {{0, 1, 0}, {-1, 0, 0}},
		`"PostRotation", "Vector3D", "Vector", "",0,0,45`:    {{half, -half, 0}, {half, half, 0}},
		`"RotationPivot", "Vector3D", "Vector", "",50,0,0`:   {{1, 0, 0}, {0.5, 0.5, 0}},
		`"GeometricScaling", "Vector3D", "Vector", "",3,1,1`: {{3, 0, 0}, {0, 3, 0}},
	} {
		model := files{"a.fbx": fbxText("", "P: "+property)}.clean(t, "a.fbx")
		near(t, property, [2]mesh.Vec3{posed(model, &model.Clips[0], 0)[1], posed(model, &model.Clips[0], 1)[1]}, tip)
	}
}
