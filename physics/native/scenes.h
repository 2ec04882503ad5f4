/* The benchmark scenes as plain data, for the shim driven from C and for plain Bullet.
 * internal/bench has the same scenes in Go; equal checksums show that the two agree. */
#ifndef TUMBLER_SCENES_H
#define TUMBLER_SCENES_H

#include "cbullet.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { FLOOR, HILLS, CUBE, BALL, PILL, LINK, SHAPE_COUNT };
enum { TICKS = 600, CHAIN_LINKS = 20, HILL_CELLS = 128, RAY_COUNT = 10000, MAX_ITEMS = 20101 };

typedef struct {
    int shape;
    tb_vec3 at, velocity;
    bool never_sleeps;
} Item;

typedef struct {
    const char* name;
    int warm_up;
    bool casts_rays;
    int count;
    Item items[MAX_ITEMS]; /* the first is the ground; a LINK is hinged at its -X end */
    tb_vec3 points[(HILL_CELLS + 1) * (HILL_CELLS + 1)];
    int32_t triangles[HILL_CELLS * HILL_CELLS * 6];
    tb_ray rays[RAY_COUNT];
} Scene;

/* Engine is a way to simulate a scene. */
typedef struct {
    void (*build)(const Scene* scene);
    void (*step)(tb_body_state* states); /* updates the state of each item that moved */
    int (*cast)(const tb_ray* rays);     /* returns how many hit */
} Engine;

extern const tb_shape_def scene_shapes[SHAPE_COUNT];
extern const float scene_friction;

/* Where the item is hinged, and whether to the item before it rather than to the world. */
tb_vec3 scene_pin(const Scene* scene, int item);
bool scene_hangs_on_previous(int item);

/* Runs the scene named on the command line and prints a line of JSON. */
int scene_main(int argc, char** argv, Engine engine);

#ifdef __cplusplus
}
#endif

#endif
