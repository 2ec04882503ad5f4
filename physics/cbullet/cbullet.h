/* A C face for Bullet. Units are metres, kilograms, seconds and radians.
 *
 * Objects are handles with a generation; 0 is no object. A call that fails changes nothing,
 * and tb_world_error says why. No pointer is kept past the call that passed it.
 * One thread at a time may use a world; different worlds are independent.
 */
#ifndef TUMBLER_CBULLET_H
#define TUMBLER_CBULLET_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tb_world tb_world;
typedef uint64_t tb_shape;
typedef uint64_t tb_body;
typedef uint64_t tb_joint;

typedef enum { TB_OK, TB_INVALID, TB_STALE, TB_FAILED } tb_status;

typedef struct {
    float x, y, z;
} tb_vec3;

/* All zeros is no rotation. */
typedef struct {
    float w, x, y, z;
} tb_quat;

typedef struct {
    tb_vec3 position;
    tb_quat rotation;
} tb_pose;

/* Shapes */

enum { TB_BOX, TB_SPHERE, TB_CAPSULE, TB_CYLINDER, TB_HULL, TB_COMPOUND, TB_MESH, TB_HEIGHT_FIELD };

typedef struct {
    int32_t kind;
    tb_vec3 size; /* box: full extents; height field: x and z between samples */
    float radius;
    float height;      /* capsule, cylinder: full length along Y */
    int32_t columns;   /* height field: samples along X */
    int32_t points;    /* length of each array given to tb_shape_create */
    int32_t triangles; /* three indices each */
    int32_t heights;
    int32_t children;
} tb_shape_def;

typedef struct {
    tb_shape shape;
    tb_pose pose;
    float mass; /* relative to the other children; all zero: by volume */
} tb_child;

/* Bodies */

enum {
    TB_STATIC,
    TB_DYNAMIC,
    TB_KINEMATIC,
    TB_TRIGGER,
    /* Stands in for a character: never turns or sleeps, and touches only what has mass. */
    TB_PRESENCE
};

typedef struct {
    tb_pose pose;     /* of the shape's origin */
    tb_vec3 velocity; /* of the centre of mass */
    tb_vec3 spin;
    bool asleep;
} tb_body_state;

typedef struct {
    float friction, bounce, rolling, drag;
} tb_material;

typedef struct {
    tb_shape shape;
    int32_t kind;
    float mass;
    tb_body_state state;
    tb_material material;
    uint32_t layer;  /* bits; 0 is the first layer */
    uint32_t ignore; /* layers that it passes through */
    bool never_sleeps;
} tb_body_def;

typedef struct {
    tb_body_state state;
    int32_t kind;
    float mass;
    tb_vec3 centre;
    tb_vec3 inertia[3], inverse_inertia[3]; /* about the world's axes */
} tb_body_info;

/* Joints */

enum {
    TB_HINGE,
    TB_SLIDER,
    TB_BALL,
    TB_FIXED,
    TB_ROPE,
    TB_SPRING,
    TB_GEAR,
    TB_PULLEY,
    TB_CONE,
    TB_RACK,
    /* Holds a presence up on its ground, and grips it with up to motor.force. */
    TB_FOOTING
};

typedef struct {
    bool on;
    float low, high;
} tb_limits;

typedef struct {
    float speed, force;
} tb_motor;

typedef struct {
    float stiffness, damping, rest;
} tb_spring;

/* Points and axes are in world space, as the bodies stand when the joint is made. */
typedef struct {
    tb_body a, b; /* no b: the world */
    int32_t kind;
    tb_vec3 at;      /* the pivot; rope, spring, pulley: where b is tied */
    tb_vec3 end;     /* rope, spring, pulley: where a is tied */
    tb_vec3 axis;    /* footing: a's velocity over b */
    tb_vec3 axis_b;  /* gear, rack */
    tb_vec3 over[2]; /* pulley: the wheels above a and b */
    float ratio;     /* gear, rack, pulley */
    float slack;     /* rope, pulley */
    float swing;     /* cone: the largest angle from the axis */
    tb_limits limits;
    tb_motor motor;
    tb_spring spring;
    float break_force, break_torque;
    bool collide;
} tb_joint_def;

typedef struct {
    float position, speed, force, torque;
    bool broken;
} tb_joint_state;

/* Stepping */

typedef struct {
    tb_vec3 gravity;
    float tick; /* seconds that one step simulates */
    int32_t substeps;
    int32_t iterations; /* of the solver, at most */
    float tolerance;    /* it stops once no speed changes by more */
} tb_world_def;

typedef struct {
    tb_body body;
    tb_body_state state;
} tb_move;

typedef struct {
    tb_joint joint;
    tb_joint_state state;
} tb_joint_move;

enum { TB_ENTER, TB_EXIT, TB_CONTACT, TB_BREAK };

typedef struct {
    tb_body a, b; /* enter, exit: a is the trigger */
    tb_joint joint;
    int32_t kind;
    tb_vec3 point, normal; /* the normal points from b to a */
    float impulse, speed;
} tb_event;

/* Going in, the room in each array; coming out, how many there are, which may be more. */
typedef struct {
    int32_t moves, joints, events;
} tb_counts;

/* Queries */

typedef struct {
    tb_body skip[2];
    uint32_t layer, ignore; /* as a body's, but 0 is in no layer */
    bool triggers;
} tb_filter;

typedef struct {
    tb_vec3 from, motion;
} tb_ray;

typedef struct {
    tb_shape shape;
    tb_pose pose;
    tb_vec3 motion;
} tb_sweep;

typedef struct {
    tb_body body; /* 0: a miss */
    tb_vec3 point, normal;
    float fraction;
} tb_hit;

typedef struct {
    tb_shape shape;
    tb_pose pose;
    float reach; /* also finds bodies up to this far away */
} tb_probe;

typedef struct {
    tb_body body;
    tb_vec3 point, normal; /* on the body, pointing out of it */
    float distance;        /* negative when overlapping */
    int32_t probe;
} tb_overlap;

typedef struct {
    tb_body body;
    tb_vec3 point, normal; /* on the other body, pointing out of it */
    float force;
} tb_touch;

enum {
    TB_LINE_STATIC,
    TB_LINE_AWAKE,
    TB_LINE_ASLEEP,
    TB_LINE_TRIGGER,
    TB_LINE_CONTACT,
    TB_LINE_JOINT
};

typedef struct {
    tb_vec3 from, to;
    int32_t kind;
} tb_line;

/* The world is made even when the definition is refused, so that it can say why. */
tb_status tb_world_create(const tb_world_def* def, tb_world** world);
void tb_world_destroy(tb_world* world);
const char* tb_world_error(const tb_world* world);
/* Simulates one tick and reports it. */
tb_status tb_world_step(tb_world* world, tb_move* moves, tb_joint_move* joints, tb_event* events,
                        tb_counts* counts);
/* Reports the last tick again, for a caller whose arrays were too short. */
tb_status tb_world_report(tb_world* world, tb_move* moves, tb_joint_move* joints, tb_event* events,
                          tb_counts* counts);
/* Kinetic and potential energy of the dynamic bodies and their springs, in joules. */
tb_status tb_world_energy(tb_world* world, double* energy);
tb_status tb_world_lines(tb_world* world, tb_line* lines, int32_t* count);

tb_status tb_shape_create(tb_world* world, const tb_shape_def* def, const tb_vec3* points,
                          const int32_t* triangles, const float* heights, const tb_child* children,
                          tb_shape* shape);
/* Bodies and compounds that use the shape keep it. */
tb_status tb_shape_destroy(tb_world* world, tb_shape shape);

tb_status tb_body_create(tb_world* world, const tb_body_def* def, tb_body* body);
/* Takes the body's joints with it. */
tb_status tb_body_destroy(tb_world* world, tb_body body);
tb_status tb_body_read(tb_world* world, tb_body body, tb_body_info* info);
tb_status tb_body_set_state(tb_world* world, tb_body body, const tb_body_state* state);
tb_status tb_body_set_velocity(tb_world* world, tb_body body, tb_vec3 velocity, tb_vec3 spin);
tb_status tb_body_set_shape(tb_world* world, tb_body body, tb_shape shape);
/* Both act at the centre of mass; a force lasts for the next tick. */
tb_status tb_body_add_force(tb_world* world, tb_body body, tb_vec3 force, tb_vec3 torque);
tb_status tb_body_add_impulse(tb_world* world, tb_body body, tb_vec3 impulse, tb_vec3 angular);
tb_status tb_body_touches(tb_world* world, tb_body body, tb_touch* touches, int32_t* count);
/* Records that the body's visit has begun, so that it gives no second enter event. */
tb_status tb_trigger_admit(tb_world* world, tb_body trigger, tb_body body);

tb_status tb_joint_create(tb_world* world, const tb_joint_def* def, tb_joint* joint);
tb_status tb_joint_destroy(tb_world* world, tb_joint joint);
tb_status tb_joint_read(tb_world* world, tb_joint joint, tb_joint_state* state);
/* Sets what poses cannot tell: whole turns, the last load, and whether it has broken. */
tb_status tb_joint_set_state(tb_world* world, tb_joint joint, const tb_joint_state* state);
tb_status tb_joint_set_motor(tb_world* world, tb_joint joint, tb_motor motor);

tb_status tb_cast_rays(tb_world* world, const tb_filter* filter, const tb_ray* rays, int32_t count,
                       tb_hit* hits);
tb_status tb_cast_sweeps(tb_world* world, const tb_filter* filter, const tb_sweep* sweeps,
                         int32_t count, tb_hit* hits);
/* found is as in tb_counts, here and for lines and touches. */
tb_status tb_find_overlaps(tb_world* world, const tb_filter* filter, const tb_probe* probes,
                           int32_t count, tb_overlap* overlaps, int32_t* found);

#ifdef __cplusplus
}
#endif

#endif
