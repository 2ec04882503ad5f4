/* The shim as a C program sees it. Each test is run by name, from CTest. */
#include "cbullet.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static tb_world* world;

static void expect(bool holds, const char* what, int line) {
    if (!holds) {
        (void)fprintf(stderr, "line %d: %s (last error: %s)\n", line, what, tb_world_error(world));
        exit(1);
    }
}
#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == TB_OK)

static tb_body add_box(int kind, float size, tb_vec3 at) {
    tb_body_def def = {
        .kind = kind, .mass = kind == TB_DYNAMIC ? 10 : 0, .state.pose.position = at};
    OK(tb_shape_create(world, &(tb_shape_def){.kind = TB_BOX, .size = {size, size, size}}, NULL,
                       NULL, NULL, NULL, &def.shape));
    tb_body body = 0;
    OK(tb_body_create(world, &def, &body));
    OK(tb_shape_destroy(world, def.shape)); /* the body keeps it */
    return body;
}

static void run(int ticks) {
    for (int i = 0; i < ticks; i++) {
        OK(tb_world_step(world, NULL, NULL, NULL, &(tb_counts){0}));
    }
}

static tb_body_state state_of(tb_body body) {
    tb_body_info info;
    OK(tb_body_read(world, body, &info));
    return info.state;
}

static void fall(void) {
    add_box(TB_STATIC, 20, (tb_vec3){0, -10, 0});
    const tb_body crate = add_box(TB_DYNAMIC, 1, (tb_vec3){0, 10, 0});
    run(60);
    EXPECT(fabsf(state_of(crate).velocity.y + 9.81F) < 1e-3F);
    run(180);
    EXPECT(fabsf(state_of(crate).pose.position.y - 0.5F) < 1e-3F);
    EXPECT(state_of(crate).asleep);
}

static void refusals(void) {
    const tb_body crate = add_box(TB_DYNAMIC, 1, (tb_vec3){0, 0, 0});
    EXPECT(tb_body_add_impulse(world, crate, (tb_vec3){1, 0, 0}, (tb_vec3){NAN, 0, 0}) ==
           TB_INVALID);
    EXPECT(strstr(tb_world_error(world), "angular impulse is nan") != NULL);
    EXPECT(state_of(crate).velocity.x == 0);
    OK(tb_body_destroy(world, crate));
    EXPECT(add_box(TB_DYNAMIC, 1, (tb_vec3){0, 0, 0}) != crate);
    EXPECT(tb_body_destroy(world, crate) == TB_STALE);
    EXPECT(tb_body_destroy(NULL, crate) == TB_STALE);

    tb_world* refused = NULL;
    EXPECT(tb_world_create(&(tb_world_def){.tick = -1, .substeps = 1, .iterations = 1}, &refused) ==
           TB_INVALID);
    EXPECT(strstr(tb_world_error(refused), "tick is -1") != NULL);
    tb_world_destroy(refused);
}

static void short_arrays(void) {
    add_box(TB_TRIGGER, 20, (tb_vec3){0, 0, 0});
    for (int i = 0; i < 3; i++) {
        add_box(TB_DYNAMIC, 1, (tb_vec3){(float)i * 2, 0, 0});
    }
    tb_move moves[3] = {0};
    tb_event events[3] = {0};
    tb_counts counts = {.moves = 1, .events = 2};
    OK(tb_world_step(world, moves, NULL, events, &counts));
    EXPECT(counts.moves == 3 && counts.events == 3 && moves[1].body == 0 && events[2].b == 0);
    OK(tb_world_report(world, moves, NULL, events, &counts));
    EXPECT(moves[2].body != 0 && events[2].b != 0 && events[2].kind == TB_ENTER);
}

static void hinge(void) {
    const tb_joint_def def = {.a = add_box(TB_DYNAMIC, 1, (tb_vec3){0, 0, 0}),
                              .kind = TB_HINGE,
                              .axis.y = 1,
                              .motor = {1, 1000}};
    tb_joint joint = 0;
    OK(tb_joint_create(world, &def, &joint));
    run(300);
    tb_joint_state state;
    OK(tb_joint_read(world, joint, &state));
    EXPECT(fabsf(state.position - 5) < 1e-2F && fabsf(state.force - 98.1F) < 0.1F);
}

static void queries(void) {
    add_box(TB_TRIGGER, 1, (tb_vec3){3, 0, 0});
    const tb_body wall = add_box(TB_STATIC, 2, (tb_vec3){6, 0, 0});
    tb_hit hit;
    OK(tb_cast_rays(world, &(tb_filter){0}, &(tb_ray){.motion.x = 10}, 1, &hit));
    EXPECT(hit.body == wall && hit.fraction == 0.5F && hit.normal.x == -1);
}

static void removal(void) {
    const tb_joint_def def = {.a = add_box(TB_DYNAMIC, 1, (tb_vec3){0, 0, 0}),
                              .b = add_box(TB_DYNAMIC, 1, (tb_vec3){1, 0, 0}),
                              .kind = TB_BALL};
    tb_joint joint = 0;
    OK(tb_joint_create(world, &def, &joint));
    run(5);
    OK(tb_body_destroy(world, def.b));
    run(5);
    EXPECT(tb_joint_destroy(world, joint) == TB_STALE);
    EXPECT(fabsf(state_of(def.a).pose.position.x) < 1e-5F);
}

int main(int argc, char** argv) {
    static const struct {
        const char* name;
        void (*run)(void);
    } tests[] = {{"fall", fall},   {"refusals", refusals}, {"short_arrays", short_arrays},
                 {"hinge", hinge}, {"queries", queries},   {"removal", removal}};
    for (size_t i = 0; argc == 2 && i < sizeof tests / sizeof *tests; i++) {
        if (strcmp(argv[1], tests[i].name) == 0) {
            OK(tb_world_create(&(tb_world_def){{0, -9.81F, 0}, 1.0F / 60, 2, 30, 0}, &world));
            tests[i].run();
            tb_world_destroy(world);
            return 0;
        }
    }
    (void)fputs("name one test\n", stderr);
    return 2;
}
