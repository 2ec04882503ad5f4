/* The benchmark scenes through the shim, with no Go: what Go adds is the difference. */
#include "scenes.h"

#include <stdio.h>
#include <stdlib.h>

static tb_world* world;

static void must(tb_status status) {
    if (status != TB_OK) {
        (void)fprintf(stderr, "%s\n", tb_world_error(world));
        exit(1);
    }
}

static void build(const Scene* scene) {
    /* The settings that package physics gives a world of over 500 bodies. */
    must(tb_world_create(&(tb_world_def){{0, -9.81F, 0}, 1.0F / 60, 1, 10, 1e-3F}, &world));
    tb_shape shapes[SHAPE_COUNT] = {0};
    tb_body previous = 0;
    for (int i = 0; i < scene->count; i++) {
        const Item* item = &scene->items[i];
        tb_shape* shape = &shapes[item->shape];
        if (*shape == 0) {
            must(tb_shape_create(world, &scene_shapes[item->shape], scene->points, scene->triangles,
                                 NULL, NULL, shape));
        }
        const tb_body_def def = {.shape = *shape,
                                 .kind = i == 0 ? TB_STATIC : TB_DYNAMIC,
                                 .mass = i == 0 ? 0 : 1,
                                 .state = {.pose.position = item->at, .velocity = item->velocity},
                                 .material.friction = scene_friction,
                                 .never_sleeps = item->never_sleeps};
        tb_body body = 0;
        must(tb_body_create(world, &def, &body));
        if (item->shape == LINK) {
            const tb_joint_def hinge = {.a = body,
                                        .b = scene_hangs_on_previous(i) ? previous : 0,
                                        .kind = TB_HINGE,
                                        .at = scene_pin(scene, i),
                                        .axis.z = 1};
            tb_joint joint = 0;
            must(tb_joint_create(world, &hinge, &joint));
        }
        previous = body;
    }
}

static void step(tb_body_state* states) {
    static tb_move moves[MAX_ITEMS];
    static tb_joint_move joints[MAX_ITEMS];
    static tb_event events[MAX_ITEMS];
    tb_counts counts = {MAX_ITEMS, MAX_ITEMS, MAX_ITEMS};
    must(tb_world_step(world, moves, joints, events, &counts));
    for (int i = 0; i < counts.moves; i++) {
        states[(uint32_t)moves[i].body] = moves[i].state;
    }
}

static int cast(const tb_ray* rays) {
    static tb_hit hits[RAY_COUNT];
    must(tb_cast_rays(world, &(tb_filter){0}, rays, RAY_COUNT, hits));
    int count = 0;
    for (int i = 0; i < RAY_COUNT; i++) {
        count += hits[i].body != 0;
    }
    return count;
}

int main(int argc, char** argv) {
    const int status = scene_main(argc, argv, (Engine){build, step, cast});
    tb_world_destroy(world);
    return status;
}
