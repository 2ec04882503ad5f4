// Sweeps and overlaps.
#include "world.hpp"

namespace tb {

template <class Visit>
void World::eachBodyIn(const Bounds& bounds, const tb_filter& filter, Visit visit) {
    struct Candidates : btBroadphaseAabbCallback {
        Candidates(const tb_filter& filter, Visit& visit) : filter(filter), visit(visit) {}
        bool process(const btBroadphaseProxy* proxy) override {
            if (passes(filter, Body::of(proxy))) {
                visit(Body::of(proxy));
            }
            return true;
        }
        const tb_filter& filter;
        Visit& visit;
    } candidates(filter, visit);
    broadphase_.aabbTest(bounds.low, bounds.high, candidates);
}

tb_hit World::cast(const tb_filter& filter, const tb_sweep& sweep) {
    // What a sweep only grazes does not stop it, so a shape can slide along what it touches.
    constexpr Depths depths{0, 1e-3F, 0};
    const Shape& shape = *shapes[sweep.shape];
    require(shape.solid(), "a mesh or height field cannot be swept");
    const Motion motion{&shape, in(sweep.pose) * shape.centre, in("motion", sweep.motion)};
    tb_hit hit{0, {}, {}, 1};
    eachBodyIn(motion.bounds(), filter, [&](const Body& body) {
        const auto meeting =
            firstMeeting(motion, {body.shape.get(), body.getWorldTransform()}, depths);
        // The tree's order changes as it is tuned, so ties go to the older handle.
        if (meeting && (meeting->time < hit.fraction ||
                        (meeting->time == hit.fraction && body.id < hit.body))) {
            hit = {body.id, out(meeting->gap.point), out(meeting->gap.normal), meeting->time};
        }
    });
    return hit;
}

void World::overlaps(const tb_filter& filter, const tb_probe& probe, int index,
                     Output<tb_overlap>& found) {
    const Shape& shape = *shapes[probe.shape];
    require(shape.solid(), "a mesh or height field cannot be a probe");
    const btTransform frame = in(probe.pose) * shape.centre;
    const float reach = within("reach", probe.reach, 0.0F, maxSize);
    eachBodyIn(boundsOf(*shape.bullet, frame).grown(reach), filter, [&](const Body& body) {
        if (const auto gap =
                closestGap(shape, frame, *body.shape, body.getWorldTransform(), reach)) {
            found.add({body.id, out(gap->point), out(gap->normal), gap->distance, index});
        }
    });
}

} // namespace tb
