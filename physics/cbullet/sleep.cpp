// An island sleeps when all of it has rested. In a great heap something nearly always moves, so
// there each body sleeps by itself, and is woken only as far as a jolt could carry.
#include "world.hpp"

namespace tb {
namespace {

constexpr float islandRest = 1;      // seconds
constexpr size_t smallestHeap = 501; // bodies; smaller worlds are promised full accuracy
constexpr float heapRest = 0.25F;
constexpr float faintJolt = 0.1F; // metres a second
constexpr float creep = 0.005F;

float speedOf(const Body& body) {
    return body.getLinearVelocity().length() +
           body.getAngularVelocity().length() * body.shape->innerRadius +
           body.force.length() * body.getInvMass() * heapRest;
}

} // namespace

bool stirs(Body& body, Body& other) {
    if (!other.inHeap) {
        return true;
    }
    body.inHeap = true;
    const float jolt = btMax(body.jolt, speedOf(body)) * body.mass / (body.mass + other.mass);
    other.jolt = btMax(other.jolt, jolt);
    return other.awake() || body.restTime < heapRest || jolt > faintJolt;
}

void World::sleepIslands() {
    const float tick = info_.m_timeStep * static_cast<float>(substeps_);
    size_t begin = 0;
    for (const size_t end : islandEnds_) {
        bool resting = true, overdue = true, moving = false;
        for (size_t i = begin; i < end; i++) {
            Body& body = *islands_[i];
            body.timeRest(tick);
            resting = resting && !body.neverSleeps && body.restTime >= islandRest;
            overdue = overdue && body.restTime > islandRest + 2 * tick;
            moving = moving || speedOf(body) > creep;
        }
        // One that is overdue has just been left by what kept it awake, and perhaps held it up.
        resting = resting && !(overdue && moving);
        for (size_t i = begin; i < end; i++) {
            Body& body = *islands_[i];
            body.jolt = 0;
            body.inHeap = (body.inHeap || end - begin >= smallestHeap) &&
                          speedOf(body) < faintJolt && body.joints.empty() && !body.neverSleeps;
            if (resting ||
                (body.inHeap && body.restTime >= heapRest && speedOf(body) < faintJolt / 4)) {
                sleep(body);
            }
        }
        begin = end;
    }
    for (size_t i = awake_.size(); i-- > 0;) {
        Body& body = *awake_[i];
        if (!body.hasMass() && body.getLinearVelocity().isZero() &&
            body.getAngularVelocity().isZero()) {
            sleep(body);
        }
    }
}

} // namespace tb
