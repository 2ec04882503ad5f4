package cbullet

// #include "cbullet.h"
import "C"

// mirrors pairs each record with its C struct. It is here because tests cannot use cgo.
func mirrors() [][2]any {
	return [][2]any{
		{Pose{}, C.tb_pose{}},
		{BodyState{}, C.tb_body_state{}},
		{BodyInfo{}, C.tb_body_info{}},
		{Material{}, C.tb_material{}},
		{Child{}, C.tb_child{}},
		{Limits{}, C.tb_limits{}},
		{Motor{}, C.tb_motor{}},
		{Spring{}, C.tb_spring{}},
		{JointState{}, C.tb_joint_state{}},
		{Move{}, C.tb_move{}},
		{JointMove{}, C.tb_joint_move{}},
		{Event{}, C.tb_event{}},
		{Filter{}, C.tb_filter{}},
		{Ray{}, C.tb_ray{}},
		{Sweep{}, C.tb_sweep{}},
		{Hit{}, C.tb_hit{}},
		{Probe{}, C.tb_probe{}},
		{Overlap{}, C.tb_overlap{}},
		{Touch{}, C.tb_touch{}},
		{Line{}, C.tb_line{}},
		{WorldDef{}, C.tb_world_def{}},
		{BodyDef{}, C.tb_body_def{}},
		{JointDef{}, C.tb_joint_def{}},
		{shapeDef{}, C.tb_shape_def{}},
		{counts{}, C.tb_counts{}},
	}
}
