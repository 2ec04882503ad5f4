// What the world tells of itself.
#include "world.hpp"

namespace tb {
namespace {

class LineDrawer : public btIDebugDraw {
public:
    explicit LineDrawer(Output<tb_line>& lines) : lines_(lines) {}

    void add(const btVector3& from, const btVector3& to, int lineKind) {
        lines_.add({out(from), out(to), lineKind});
    }
    void drawLine(const btVector3& from, const btVector3& to,
                  const btVector3& /*colour*/) override {
        add(from, to, kind);
    }
    void drawContactPoint(const btVector3& /*point*/, const btVector3& /*normal*/,
                          btScalar /*distance*/, int /*life*/,
                          const btVector3& /*colour*/) override {}
    void reportErrorWarning(const char* /*text*/) override {}
    void draw3dText(const btVector3& /*at*/, const char* /*text*/) override {}
    void setDebugMode(int /*mode*/) override {}
    [[nodiscard]] int getDebugMode() const override { return DBG_DrawWireframe; }

    int kind = TB_LINE_STATIC;

private:
    Output<tb_line>& lines_;
};

int lineKindOf(const Body& body) {
    if (body.canMove()) {
        return body.awake() ? TB_LINE_AWAKE : TB_LINE_ASLEEP;
    }
    return body.kind == TB_TRIGGER ? TB_LINE_TRIGGER : TB_LINE_STATIC;
}

} // namespace

void World::report(Output<tb_move> moves, Output<tb_joint_move> turns,
                   Output<tb_event> events) const {
    for (const tb_body id : moved_) {
        if (bodies.has(id)) {
            moves.add({id, bodies[id]->state()});
        }
    }
    for (const tb_joint id : turned_) {
        if (joints.has(id)) {
            turns.add({id, joints[id]->state});
        }
    }
    for (const tb_event& event : events_) {
        events.add(event);
    }
}

void World::touches(const Body& body, Output<tb_touch> touches) const {
    for (const Pair* pair : body.pairs) {
        pair->eachPoint([&](const btManifoldPoint& point, const btVector3& normal) {
            touches.add({pair->other(body).id, out(point.m_positionWorldOnB),
                         out(&body == &pair->a ? normal : -normal),
                         point.m_appliedImpulse / info_.m_timeStep});
        });
    }
}

double World::energy() const {
    double sum = 0;
    bodies.each([&](const Body& body) {
        if (body.kind == TB_DYNAMIC) {
            const btVector3 spin = body.getAngularVelocity() * body.getWorldTransform().getBasis();
            sum += body.mass * (body.getLinearVelocity().length2() / 2.0 +
                                spin.dot(body.shape->inertia * spin) / 2.0 -
                                gravity_.dot(body.getCenterOfMassPosition()));
        }
    });
    joints.each([&](const Joint& joint) { sum += joint.energy(); });
    return sum;
}

void World::lines(Output<tb_line> lines) {
    constexpr float normalLength = 0.2F;
    LineDrawer drawer(lines);
    btCollisionWorld artist(&dispatcher_, &broadphase_, &configuration_);
    artist.setDebugDrawer(&drawer);
    bodies.each([&](const Body& body) {
        drawer.kind = lineKindOf(body);
        artist.debugDrawObject(body.getWorldTransform(), body.getCollisionShape(), zero());
        for (const Pair* pair : body.pairs) {
            pair->eachPoint([&](const btManifoldPoint& point, const btVector3& normal) {
                if (&pair->a == &body) {
                    const btVector3& at = point.m_positionWorldOnB;
                    drawer.add(at, at + normal * normalLength, TB_LINE_CONTACT);
                }
            });
        }
    });
    joints.each([&](const Joint& joint) {
        const std::vector<btVector3> path = joint.path();
        for (size_t i = 1; joint.holds() && i < path.size(); i++) {
            drawer.add(path[i - 1], path[i], TB_LINE_JOINT);
        }
    });
}

} // namespace tb
