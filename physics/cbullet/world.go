// Package cbullet is the C face of Bullet and the cgo calls into it.
// Programs use package physics, which is built on it.
package cbullet

/*
#cgo pkg-config: bullet
#cgo CXXFLAGS: -std=c++17

#ifdef BT_USE_DOUBLE_PRECISION
#error "this Bullet is double precision; install a single-precision one (libbullet-dev on Debian) and put the folder of its bullet.pc first in PKG_CONFIG_PATH"
#endif

// These keep no pointer and never call Go, so their arguments may stay on the stack.
#cgo noescape tb_body_add_force
#cgo nocallback tb_body_add_force
#cgo noescape tb_body_add_impulse
#cgo nocallback tb_body_add_impulse
#cgo noescape tb_body_create
#cgo nocallback tb_body_create
#cgo noescape tb_body_destroy
#cgo nocallback tb_body_destroy
#cgo noescape tb_body_read
#cgo nocallback tb_body_read
#cgo noescape tb_body_set_shape
#cgo nocallback tb_body_set_shape
#cgo noescape tb_body_set_state
#cgo nocallback tb_body_set_state
#cgo noescape tb_body_set_velocity
#cgo nocallback tb_body_set_velocity
#cgo noescape tb_body_touches
#cgo nocallback tb_body_touches
#cgo noescape tb_cast_rays
#cgo nocallback tb_cast_rays
#cgo noescape tb_cast_sweeps
#cgo nocallback tb_cast_sweeps
#cgo noescape tb_find_overlaps
#cgo nocallback tb_find_overlaps
#cgo noescape tb_joint_create
#cgo nocallback tb_joint_create
#cgo noescape tb_joint_destroy
#cgo nocallback tb_joint_destroy
#cgo noescape tb_joint_read
#cgo nocallback tb_joint_read
#cgo noescape tb_joint_set_motor
#cgo nocallback tb_joint_set_motor
#cgo noescape tb_joint_set_state
#cgo nocallback tb_joint_set_state
#cgo noescape tb_shape_create
#cgo nocallback tb_shape_create
#cgo noescape tb_shape_destroy
#cgo nocallback tb_shape_destroy
#cgo noescape tb_trigger_admit
#cgo nocallback tb_trigger_admit
#cgo noescape tb_world_create
#cgo nocallback tb_world_create
#cgo noescape tb_world_destroy
#cgo nocallback tb_world_destroy
#cgo noescape tb_world_energy
#cgo nocallback tb_world_energy
#cgo noescape tb_world_error
#cgo nocallback tb_world_error
#cgo noescape tb_world_lines
#cgo nocallback tb_world_lines
#cgo noescape tb_world_report
#cgo nocallback tb_world_report
#cgo noescape tb_world_step
#cgo nocallback tb_world_step

#include "cbullet.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
)

// The two ways in which a call is refused.
var (
	ErrInvalid = errors.New("invalid value")
	ErrStale   = errors.New("stale handle")
)

type refusal struct {
	kind error
	why  string
}

func (r refusal) Error() string { return r.why }
func (r refusal) Unwrap() error { return r.kind }

// Invalid returns an ErrInvalid that reads like the shim's own.
func Invalid(format string, args ...any) error {
	return refusal{ErrInvalid, fmt.Sprintf(format, args...)}
}

// World is a tb_world. Its methods are the functions of cbullet.h.
type World struct {
	c     *C.tb_world
	calls int
}

// Calls counts the calls made into the shim.
func (w *World) Calls() int { return w.calls }

func (w *World) check(status C.tb_status) error {
	w.calls++
	if status == C.TB_OK {
		return nil
	}
	why := C.GoString(C.tb_world_error(w.c))
	switch status {
	case C.TB_INVALID:
		return refusal{ErrInvalid, why}
	case C.TB_STALE:
		return refusal{ErrStale, why}
	default:
		return errors.New(why)
	}
}

func as[To, From any](value *From) *To { return (*To)(unsafe.Pointer(value)) }

func array[To, From any](values []From) *To { return as[To](unsafe.SliceData(values)) }

func vec(v mgl32.Vec3) C.tb_vec3 { return *as[C.tb_vec3](&v) }

// fill runs a call that counts past the end of its array, a second time if that was too short.
func fill[T any](w *World, items []T, call func(items []T, room C.int32_t) (C.int32_t, C.tb_status)) ([]T, error) {
	for {
		found, status := call(items[:cap(items)], C.int32_t(cap(items)))
		if err := w.check(status); err != nil {
			return items[:0], err
		}
		if int(found) <= cap(items) {
			return items[:found], nil
		}
		items = slices.Grow(items[:0], int(found))
	}
}

// NewWorld is tb_world_create.
func NewWorld(def WorldDef) (*World, error) {
	w := new(World)
	if err := w.check(C.tb_world_create(as[C.tb_world_def](&def), &w.c)); err != nil {
		w.Destroy()
		return nil, err
	}
	return w, nil
}

// Destroy frees the world; every later call fails with ErrStale.
func (w *World) Destroy() {
	C.tb_world_destroy(w.c)
	w.c = nil
}

// Report is what happened in a tick.
type Report struct {
	Moves  []Move
	Joints []JointMove
	Events []Event // in the order in which they happened
}

// Step is tb_world_step. It reuses the report's arrays, and grows those that are too short.
func (w *World) Step(r *Report) error {
	room := counts{int32(cap(r.Moves)), int32(cap(r.Joints)), int32(cap(r.Events))}
	n := room
	err := w.check(C.tb_world_step(w.c, array[C.tb_move](r.Moves), array[C.tb_joint_move](r.Joints),
		array[C.tb_event](r.Events), as[C.tb_counts](&n)))
	if err != nil {
		return err
	}
	r.Moves, r.Joints, r.Events = resize(r.Moves, n.Moves), resize(r.Joints, n.Joints), resize(r.Events, n.Events)
	if n.Moves <= room.Moves && n.Joints <= room.Joints && n.Events <= room.Events {
		return nil
	}
	return w.check(C.tb_world_report(w.c, array[C.tb_move](r.Moves), array[C.tb_joint_move](r.Joints),
		array[C.tb_event](r.Events), as[C.tb_counts](&n)))
}

func resize[T any](items []T, n int32) []T { return slices.Grow(items[:0], int(n))[:n] }

// Energy is tb_world_energy.
func (w *World) Energy() (float64, error) {
	var joules C.double
	err := w.check(C.tb_world_energy(w.c, &joules))
	return float64(joules), err
}

// Lines is tb_world_lines.
func (w *World) Lines(reuse []Line) ([]Line, error) {
	return fill(w, reuse, func(lines []Line, n C.int32_t) (C.int32_t, C.tb_status) {
		status := C.tb_world_lines(w.c, array[C.tb_line](lines), &n)
		return n, status
	})
}

// ShapeDef is tb_shape_def with its arrays.
type ShapeDef struct {
	Kind           ShapeKind
	Size           mgl32.Vec3
	Radius, Height float32
	Columns        int
	Points         []mgl32.Vec3
	Triangles      [][3]int32
	Heights        []float32
	Children       []Child
}

// CreateShape is tb_shape_create.
func (w *World) CreateShape(d ShapeDef) (shape Shape, err error) {
	count := func(n int) int32 { return int32(max(min(n, 1<<30), -1)) } // too many must not wrap to few
	def := shapeDef{
		d.Kind, d.Size, d.Radius, d.Height, count(d.Columns),
		count(len(d.Points)), count(len(d.Triangles)), count(len(d.Heights)), count(len(d.Children)),
	}
	err = w.check(C.tb_shape_create(w.c, as[C.tb_shape_def](&def), array[C.tb_vec3](d.Points),
		array[C.int32_t](d.Triangles), array[C.float](d.Heights), array[C.tb_child](d.Children), as[C.tb_shape](&shape)))
	return shape, err
}

// DestroyShape is tb_shape_destroy.
func (w *World) DestroyShape(shape Shape) error {
	return w.check(C.tb_shape_destroy(w.c, C.tb_shape(shape)))
}

// CreateBody is tb_body_create.
func (w *World) CreateBody(def BodyDef) (body Body, err error) {
	err = w.check(C.tb_body_create(w.c, as[C.tb_body_def](&def), as[C.tb_body](&body)))
	return body, err
}

// DestroyBody is tb_body_destroy.
func (w *World) DestroyBody(body Body) error {
	return w.check(C.tb_body_destroy(w.c, C.tb_body(body)))
}

// ReadBody is tb_body_read.
func (w *World) ReadBody(body Body) (info BodyInfo, err error) {
	err = w.check(C.tb_body_read(w.c, C.tb_body(body), as[C.tb_body_info](&info)))
	return info, err
}

// SetBodyState is tb_body_set_state.
func (w *World) SetBodyState(body Body, state BodyState) error {
	return w.check(C.tb_body_set_state(w.c, C.tb_body(body), as[C.tb_body_state](&state)))
}

// SetVelocity is tb_body_set_velocity.
func (w *World) SetVelocity(body Body, velocity, spin mgl32.Vec3) error {
	return w.check(C.tb_body_set_velocity(w.c, C.tb_body(body), vec(velocity), vec(spin)))
}

// SetShape is tb_body_set_shape.
func (w *World) SetShape(body Body, shape Shape) error {
	return w.check(C.tb_body_set_shape(w.c, C.tb_body(body), C.tb_shape(shape)))
}

// AddForce is tb_body_add_force.
func (w *World) AddForce(body Body, force, torque mgl32.Vec3) error {
	return w.check(C.tb_body_add_force(w.c, C.tb_body(body), vec(force), vec(torque)))
}

// AddImpulse is tb_body_add_impulse.
func (w *World) AddImpulse(body Body, impulse, angular mgl32.Vec3) error {
	return w.check(C.tb_body_add_impulse(w.c, C.tb_body(body), vec(impulse), vec(angular)))
}

// Touches is tb_body_touches.
func (w *World) Touches(body Body, reuse []Touch) ([]Touch, error) {
	return fill(w, reuse, func(touches []Touch, n C.int32_t) (C.int32_t, C.tb_status) {
		status := C.tb_body_touches(w.c, C.tb_body(body), array[C.tb_touch](touches), &n)
		return n, status
	})
}

// Admit is tb_trigger_admit.
func (w *World) Admit(trigger, body Body) error {
	return w.check(C.tb_trigger_admit(w.c, C.tb_body(trigger), C.tb_body(body)))
}

// CreateJoint is tb_joint_create.
func (w *World) CreateJoint(def JointDef) (joint Joint, err error) {
	err = w.check(C.tb_joint_create(w.c, as[C.tb_joint_def](&def), as[C.tb_joint](&joint)))
	return joint, err
}

// DestroyJoint is tb_joint_destroy.
func (w *World) DestroyJoint(joint Joint) error {
	return w.check(C.tb_joint_destroy(w.c, C.tb_joint(joint)))
}

// ReadJoint is tb_joint_read.
func (w *World) ReadJoint(joint Joint) (state JointState, err error) {
	err = w.check(C.tb_joint_read(w.c, C.tb_joint(joint), as[C.tb_joint_state](&state)))
	return state, err
}

// SetJointState is tb_joint_set_state.
func (w *World) SetJointState(joint Joint, state JointState) error {
	return w.check(C.tb_joint_set_state(w.c, C.tb_joint(joint), as[C.tb_joint_state](&state)))
}

// SetMotor is tb_joint_set_motor.
func (w *World) SetMotor(joint Joint, motor Motor) error {
	return w.check(C.tb_joint_set_motor(w.c, C.tb_joint(joint), *as[C.tb_motor](&motor)))
}

// CastRays is tb_cast_rays.
func (w *World) CastRays(filter Filter, rays []Ray, hits []Hit) error {
	if len(hits) < len(rays) {
		return Invalid("there are %d rays but room for only %d hits", len(rays), len(hits))
	}
	return w.check(C.tb_cast_rays(w.c, as[C.tb_filter](&filter), array[C.tb_ray](rays),
		C.int32_t(len(rays)), array[C.tb_hit](hits)))
}

// CastSweeps is tb_cast_sweeps.
func (w *World) CastSweeps(filter Filter, sweeps []Sweep, hits []Hit) error {
	if len(hits) < len(sweeps) {
		return Invalid("there are %d sweeps but room for only %d hits", len(sweeps), len(hits))
	}
	return w.check(C.tb_cast_sweeps(w.c, as[C.tb_filter](&filter), array[C.tb_sweep](sweeps),
		C.int32_t(len(sweeps)), array[C.tb_hit](hits)))
}

// FindOverlaps is tb_find_overlaps.
func (w *World) FindOverlaps(filter Filter, probes []Probe, reuse []Overlap) ([]Overlap, error) {
	return fill(w, reuse, func(overlaps []Overlap, n C.int32_t) (C.int32_t, C.tb_status) {
		status := C.tb_find_overlaps(w.c, as[C.tb_filter](&filter), array[C.tb_probe](probes),
			C.int32_t(len(probes)), array[C.tb_overlap](overlaps), &n)
		return n, status
	})
}
