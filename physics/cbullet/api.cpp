// The C functions. Each turns handles into objects and exceptions into a status.
#include "world.hpp"

#include <cstdio>
#include <new>

struct tb_world {
    std::unique_ptr<tb::World> world;
    std::array<char, 256> error{};
};

namespace {

using tb::World;

template <class Call> tb_status guard(tb_world* handle, Call call) noexcept {
    const auto fail = [handle](tb_status status, const char* why) {
        (void)std::snprintf(handle->error.data(), handle->error.size(), "%s", why);
        return status;
    };
    try {
        call();
        return TB_OK;
    } catch (const tb::Refusal& refusal) {
        return fail(refusal.status, refusal.what());
    } catch (const std::exception& failure) {
        return fail(TB_FAILED, failure.what());
    }
}

template <class Call> tb_status creating(tb_world* handle, Call call) noexcept {
    if (handle == nullptr || !handle->world) {
        return TB_STALE;
    }
    return guard(handle, [&] { call(*handle->world); });
}

template <class Call> tb_status with(tb_world* handle, Call call) noexcept {
    return creating(handle, [&](World& world) {
        world.fileNewBodies();
        call(world);
    });
}

} // namespace

tb_status tb_world_create(const tb_world_def* def, tb_world** world) {
    *world = new (std::nothrow) tb_world;
    if (*world == nullptr) {
        return TB_FAILED;
    }
    return guard(*world, [&] { (*world)->world = std::make_unique<World>(*def); });
}

void tb_world_destroy(tb_world* world) { delete world; }

const char* tb_world_error(const tb_world* world) {
    return world == nullptr ? "the world was destroyed or never existed" : world->error.data();
}

tb_status tb_world_step(tb_world* world, tb_move* moves, tb_joint_move* joints, tb_event* events,
                        tb_counts* counts) {
    const tb_status status = with(world, [](World& w) { w.step(); });
    return status == TB_OK ? tb_world_report(world, moves, joints, events, counts) : status;
}

tb_status tb_world_report(tb_world* world, tb_move* moves, tb_joint_move* joints, tb_event* events,
                          tb_counts* counts) {
    return with(world, [&](World& w) {
        w.report({moves, counts->moves}, {joints, counts->joints}, {events, counts->events});
    });
}

tb_status tb_world_energy(tb_world* world, double* energy) {
    return with(world, [&](World& w) { *energy = w.energy(); });
}

tb_status tb_world_lines(tb_world* world, tb_line* lines, int32_t* count) {
    return with(world, [&](World& w) { w.lines({lines, *count}); });
}

tb_status tb_shape_create(tb_world* world, const tb_shape_def* def, const tb_vec3* points,
                          const int32_t* triangles, const float* heights, const tb_child* children,
                          tb_shape* shape) {
    return creating(world, [&](World& w) {
        *shape =
            w.shapes.add(tb::makeShape(*def, {points, triangles, heights, children}, w.shapes));
    });
}

tb_status tb_shape_destroy(tb_world* world, tb_shape shape) {
    return creating(world, [&](World& w) { w.shapes.remove(shape); });
}

tb_status tb_body_create(tb_world* world, const tb_body_def* def, tb_body* body) {
    return creating(world, [&](World& w) { *body = w.createBody(*def); });
}

tb_status tb_body_destroy(tb_world* world, tb_body body) {
    return with(world, [&](World& w) { w.destroyBody(body); });
}

tb_status tb_body_read(tb_world* world, tb_body body, tb_body_info* info) {
    return with(world, [&](World& w) { *info = w.bodies[body]->info(); });
}

tb_status tb_body_set_state(tb_world* world, tb_body body, const tb_body_state* state) {
    return with(world, [&](World& w) { w.setState(*w.bodies[body], *state); });
}

tb_status tb_body_set_velocity(tb_world* world, tb_body body, tb_vec3 velocity, tb_vec3 spin) {
    return with(world, [&](World& w) { w.setVelocity(*w.bodies[body], velocity, spin); });
}

tb_status tb_body_set_shape(tb_world* world, tb_body body, tb_shape shape) {
    return with(world, [&](World& w) { w.setShape(*w.bodies[body], shape); });
}

tb_status tb_body_add_force(tb_world* world, tb_body body, tb_vec3 force, tb_vec3 torque) {
    return with(world, [&](World& w) { w.addForce(*w.bodies[body], force, torque); });
}

tb_status tb_body_add_impulse(tb_world* world, tb_body body, tb_vec3 impulse, tb_vec3 angular) {
    return with(world, [&](World& w) { w.addImpulse(*w.bodies[body], impulse, angular); });
}

tb_status tb_body_touches(tb_world* world, tb_body body, tb_touch* touches, int32_t* count) {
    return with(world, [&](World& w) { w.touches(*w.bodies[body], {touches, *count}); });
}

tb_status tb_trigger_admit(tb_world* world, tb_body trigger, tb_body body) {
    return with(world, [&](World& w) { w.admit(*w.bodies[trigger], *w.bodies[body]); });
}

tb_status tb_joint_create(tb_world* world, const tb_joint_def* def, tb_joint* joint) {
    return creating(world, [&](World& w) { *joint = w.createJoint(*def); });
}

tb_status tb_joint_destroy(tb_world* world, tb_joint joint) {
    return with(world, [&](World& w) { w.destroyJoint(joint); });
}

tb_status tb_joint_read(tb_world* world, tb_joint joint, tb_joint_state* state) {
    return with(world, [&](World& w) { *state = w.joints[joint]->state; });
}

tb_status tb_joint_set_state(tb_world* world, tb_joint joint, const tb_joint_state* state) {
    return with(world, [&](World& w) { w.setState(*w.joints[joint], *state); });
}

tb_status tb_joint_set_motor(tb_world* world, tb_joint joint, tb_motor motor) {
    return with(world, [&](World& w) { w.setMotor(*w.joints[joint], motor); });
}

tb_status tb_cast_rays(tb_world* world, const tb_filter* filter, const tb_ray* rays, int32_t count,
                       tb_hit* hits) {
    return with(world, [&](World& w) {
        for (int i = 0; i < count; i++) {
            hits[i] = w.cast(*filter, rays[i]);
        }
    });
}

tb_status tb_cast_sweeps(tb_world* world, const tb_filter* filter, const tb_sweep* sweeps,
                         int32_t count, tb_hit* hits) {
    return with(world, [&](World& w) {
        for (int i = 0; i < count; i++) {
            hits[i] = w.cast(*filter, sweeps[i]);
        }
    });
}

tb_status tb_find_overlaps(tb_world* world, const tb_filter* filter, const tb_probe* probes,
                           int32_t count, tb_overlap* overlaps, int32_t* found) {
    return with(world, [&](World& w) {
        tb::Output<tb_overlap> output(overlaps, *found);
        for (int i = 0; i < count; i++) {
            w.overlaps(*filter, probes[i], i, output);
        }
    });
}
