#include "scenes.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

const tb_shape_def scene_shapes[SHAPE_COUNT] = {
    [FLOOR] = {.kind = TB_BOX, .size = {800, 2, 800}},
    [HILLS] = {.kind = TB_MESH,
               .points = (HILL_CELLS + 1) * (HILL_CELLS + 1),
               .triangles = HILL_CELLS * HILL_CELLS * 2},
    [CUBE] = {.kind = TB_BOX, .size = {1, 1, 1}},
    [BALL] = {.kind = TB_SPHERE, .radius = 0.5F},
    [PILL] = {.kind = TB_CAPSULE, .radius = 0.3F, .height = 1.4F},
    [LINK] = {.kind = TB_BOX, .size = {0.5F, 0.1F, 0.1F}},
};
const float scene_friction = 0.25F;

static tb_vec3 at(double x, double y, double z) { return (tb_vec3){(float)x, (float)y, (float)z}; }

static Item* add(Scene* s, int shape, tb_vec3 where) {
    s->items[s->count] = (Item){.shape = shape, .at = where};
    return &s->items[s->count++];
}

static void pile(Scene* s) {
    for (int y = 0; y < 10; y++) {
        for (int x = 0; x < 20; x++) {
            for (int z = 0; z < 20; z++) {
                add(s, CUBE,
                    at((x - 9.5) * 1.2 + y % 2 * 0.4, 1 + y * 1.5, (z - 9.5) * 1.2 + y % 2 * 0.3));
            }
        }
    }
}

static void pyramid(Scene* s) {
    for (int y = 0; y < 15; y++) {
        const double middle = (14 - y) / 2.0;
        for (int x = 0; x < 15 - y; x++) {
            for (int z = 0; z < 15 - y; z++) {
                add(s, CUBE, at((x - middle) * 1.05, 0.5 + y, (z - middle) * 1.05))->never_sleeps =
                    true;
            }
        }
    }
}

static void sleepers(Scene* s) {
    s->warm_up = 200;
    for (int x = 0; x < 200; x++) {
        for (int z = 0; z < 100; z++) {
            add(s, CUBE, at((x - 100) * 2, 0.5, z * 2 + 10));
        }
    }
    for (int i = 0; i < 100; i++) {
        Item* ball = add(s, BALL, at((i - 50) * 2, 0.5, -10));
        ball->velocity.z = -2;
        ball->never_sleeps = true;
    }
}

static void chains(Scene* s) {
    for (int chain = 0; chain < 100; chain++) {
        for (int i = 0; i < CHAIN_LINKS; i++) {
            add(s, LINK, at(i * 0.5 + 0.25, 12, chain));
        }
    }
}

static void terrain(Scene* s) {
    const int side = HILL_CELLS + 1;
    int32_t* corner = s->triangles;
    s->items[0] = (Item){.shape = HILLS};
    for (int i = 0; i < side * side; i++) {
        const int row = i / side;
        const double x = i % side - HILL_CELLS / 2.0;
        const double z = row - HILL_CELLS / 2.0;
        const double rim = fmax(fmax(fabs(x), fabs(z)) - 54, 0);
        s->points[i] = at(x, 2 * sin(x / 5) * cos(z / 7) + rim * rim / 8, z);
        const int32_t cell[] = {i, i + side, i + 1, i + 1, i + side, i + side + 1};
        for (int k = 0; k < 6 && i % side < HILL_CELLS && row < HILL_CELLS; k++) {
            *corner++ = cell[k];
        }
    }
    for (int i = 0; i < 2000; i++) {
        const int row = i / 50;
        add(s, CUBE + i % 3, at(i % 50 * 2 - 48.7, 5, row * 2.5 - 48.4));
    }
}

static void rays(Scene* s) {
    terrain(s);
    s->warm_up = 300;
    s->casts_rays = true;
    for (int i = 0; i < RAY_COUNT; i++) {
        const int row = i / 100;
        s->rays[i] = (tb_ray){at(i % 100 - 49.7, 30, row - 49.6), {0, -40, 0}};
    }
}

tb_vec3 scene_pin(const Scene* scene, int item) {
    const tb_vec3 centre = scene->items[item].at;
    return at(centre.x - 0.25, centre.y, centre.z);
}

bool scene_hangs_on_previous(int item) { return (item - 1) % CHAIN_LINKS != 0; }

/* The point at x along a pose's own X axis. */
static tb_vec3 along(tb_pose pose, double x) {
    const tb_quat q = pose.rotation;
    return at(pose.position.x + x * (1 - 2 * (q.y * q.y + q.z * q.z)),
              pose.position.y + x * 2 * (q.x * q.y + q.w * q.z),
              pose.position.z + x * 2 * (q.x * q.z - q.w * q.y));
}

static float widest_gap(const Scene* s, const tb_body_state* states) {
    float widest = 0;
    for (int i = 1; i < s->count && s->items[i].shape == LINK; i++) {
        const tb_vec3 a = along(states[i].pose, -0.25);
        const tb_vec3 b =
            scene_hangs_on_previous(i) ? along(states[i - 1].pose, 0.25) : scene_pin(s, i);
        widest = fmaxf(widest, hypotf(hypotf(a.x - b.x, a.y - b.y), a.z - b.z));
    }
    return widest;
}

static bool holds(const Scene* s, const tb_body_state* states, int hits) {
    int awake = 0;
    for (int i = 1; i < s->count; i++) {
        awake += !states[i].asleep;
        if (!(states[i].pose.position.y > (s->items[0].shape == HILLS ? -2.0F : 0.0F))) {
            return false;
        }
    }
    return !(strcmp(s->name, "pile") == 0 && awake != 0) &&
           !(strcmp(s->name, "sleepers") == 0 && awake != 100) &&
           !(strcmp(s->name, "pyramid") == 0 &&
             fabs(states[s->count - 1].pose.position.y - 14.5) > 0.02) &&
           !(s->casts_rays && hits != RAY_COUNT);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int run(const Scene* s, Engine engine) {
    static tb_body_state states[MAX_ITEMS];
    engine.build(s);
    for (int i = 0; i < s->warm_up; i++) {
        engine.step(states);
    }
    double spent = 0;
    float gap = 0;
    int hits = 0;
    for (int i = 0; i < TICKS; i++) {
        const double start = milliseconds();
        if (s->casts_rays) {
            hits = engine.cast(s->rays);
        } else {
            engine.step(states);
        }
        spent += milliseconds() - start;
        gap = fmaxf(gap, widest_gap(s, states));
    }
    double checksum = 0;
    for (int i = 1; i < s->count; i++) {
        checksum += states[i].pose.position.y;
    }
    printf("{\"scene\":\"%s\",\"tick_ms\":%g,\"substeps\":1,\"joint_gap\":%g,\"checksum\":%.17g,"
           "\"check\":\"%s\"}\n",
           s->name, spent / TICKS, gap, checksum, holds(s, states, hits) ? "ok" : "failed");
    return 0;
}

int scene_main(int argc, char** argv, Engine engine) {
    static const struct {
        const char* name;
        void (*make)(Scene*);
    } scenes[] = {{"pile", pile},     {"pyramid", pyramid}, {"sleepers", sleepers},
                  {"chains", chains}, {"terrain", terrain}, {"rays", rays}};
    static Scene scene;
    for (size_t i = 0; argc == 2 && i < sizeof scenes / sizeof *scenes; i++) {
        if (strcmp(argv[1], scenes[i].name) == 0) {
            scene.name = scenes[i].name;
            add(&scene, FLOOR, at(0, -1, 0));
            scenes[i].make(&scene);
            return run(&scene, engine);
        }
    }
    (void)fputs("name one scene: pile, pyramid, sleepers, chains, terrain or rays\n", stderr);
    return 2;
}
