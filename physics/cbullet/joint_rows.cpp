// What each joint asks of the solver in a substep.
#include "joint.hpp"

namespace tb {
namespace {

constexpr float mending = 0.2F; // the share of an error undone in each substep, as in Bullet

constexpr float fastestMending = 4; // for one that starts far outside its limits

} // namespace

Freedom Joint::freedom() const {
    const btVector3 pointA = frameA_.getOrigin();
    const btVector3 pointB = frameB_.getOrigin();
    const btVector3 axisA = frameA_.getBasis().getColumn(0);
    const btVector3 axisB = frameB_.getBasis().getColumn(0);
    switch (def_.kind) {
    case TB_HINGE: return Freedom::turning(axisB);
    case TB_CONE: return Freedom::turning((axisA + axisB) / btMax(1 + axisA.dot(axisB), 0.1F));
    case TB_SLIDER: return Freedom::moving(a, pointA, axisB, b, pointA, -axisB);
    case TB_ROPE:
    case TB_SPRING: {
        const btVector3 along = (pointA - pointB).safeNormalize();
        return Freedom::moving(a, pointA, along, b, pointB, -along);
    }
    case TB_PULLEY:
        return Freedom::moving(a, pointA, (pointA - over_[0]).safeNormalize(), b, pointB, zero());
    case TB_GEAR: return {zero(), axisA, zero(), zero()};
    case TB_RACK: return {axisA, zero(), zero(), zero()};
    default: return {};
    }
}

// A stop lets the freedom use up the room that it has left towards one side (1 or -1), and no more.
void Joint::addStop(const Freedom& freedom, float room, float side, float h) {
    const float speed = side * (room > 0 ? room / h : btMax(room * mending / h, -fastestMending));
    rows_.add(side > 0 ? Row{freedom, speed, -SIMD_INFINITY, 0} : Row{freedom, speed, 0});
}

void Joint::addDrive(const Freedom& freedom, float h) {
    const float position = state.position;
    float low = def_.limits.on ? def_.limits.low : -maxValue;
    float high = def_.limits.on ? def_.limits.high : maxValue;
    if (def_.kind == TB_ROPE && !def_.limits.on) {
        high = def_.slack;
    }
    if (low > -maxValue) {
        addStop(freedom, position - low, -1, h);
    }
    if (high < maxValue) {
        addStop(freedom, high - position, 1, h);
    }

    const auto [stiffness, damping, rest] = def_.spring;
    if (stiffness > 0 || damping > 0) {
        // A slow spring pulls from where it is, which keeps its energy. One too quick for the
        // substep pulls from where it will be, which is stable.
        const bool quick = stiffness * freedom.inverseMass(a, b) * h * h > 1;
        const float resistance = damping + (quick ? stiffness * h : 0);
        const float pull = stiffness * (rest - position);
        if (resistance > 1e-6F * btFabs(pull)) {
            rows_.add({freedom, pull / resistance, -SIMD_INFINITY, SIMD_INFINITY,
                       1 / btMax(resistance * h, 1e-12F)});
        } else {
            rows_.add({freedom, 0, pull * h, pull * h});
        }
    }

    if (def_.motor.force > 0) {
        const float most = def_.motor.force * h;
        const float speed = btClamped(def_.motor.speed, btMin((low - position) / h, 0.0F),
                                      btMax((high - position) / h, 0.0F));
        rows_.add({freedom, speed, -most, def_.kind == TB_ROPE ? 0 : most}); // ropes cannot push
        driving_ = speed != 0 && speed == def_.motor.speed;
    }
}

// The support is exactly vertical, so a character presses with its weight on any slope.
void Joint::addFooting(float h) {
    const btVector3 feet = frameA_.getOrigin();
    const btVector3 stride = in("axis", def_.axis);
    const float grip = def_.motor.force * h;
    for (const int i : {0, 2, 1}) {
        const btVector3 axis = btMatrix3x3::getIdentity()[i];
        rows_.add({Freedom::moving(a, feet, axis, b, feet, -axis), stride[i], i == 1 ? 0 : -grip,
                   i == 1 ? SIMD_INFINITY : grip});
    }
}

// Between two moving bodies Bullet's slider puts its levers half way along the travel, and shakes
// itself apart once that is a few metres. These rows all act where a is.
void Joint::addRail(float h) {
    const btVector3 point = frameA_.getOrigin();
    const btVector3 astray = point - frameB_.getOrigin();
    btVector3 twisted = zero();
    for (const int i : {0, 1, 2}) {
        twisted += frameB_.getBasis().getColumn(i).cross(frameA_.getBasis().getColumn(i)) / 2;
    }
    for (const int i : {0, 1, 2}) {
        const btVector3 axis = frameB_.getBasis().getColumn(i);
        rows_.add({Freedom::turning(axis), -twisted.dot(axis) * mending / h});
        if (i > 0) {
            rows_.add({Freedom::moving(a, point, axis, b, point, -axis),
                       -astray.dot(axis) * mending / h});
        }
    }
}

bool Joint::needsRows() const {
    return !bullet_ || def_.kind == TB_CONE || def_.limits.on || def_.motor.force > 0 ||
           def_.spring.stiffness > 0 || def_.spring.damping > 0;
}

void Joint::prepare(float h, std::vector<btTypedConstraint*>& constraints) {
    rows_.clear();
    driving_ = false;
    if (bullet_) {
        constraints.push_back(bullet_.get());
    }
    if (!needsRows()) {
        rowLoad_ = {zero(), zero(), zero(), zero()};
        return;
    }
    follow();
    const btVector3 axisB = frameB_.getBasis().getColumn(0);
    switch (def_.kind) {
    case TB_FOOTING: addFooting(h); break;
    case TB_GEAR:
    case TB_RACK: {
        const Freedom own = freedom();
        rows_.add({{own.linearA * def_.ratio, own.angularA * def_.ratio, zero(), axisB},
                   -slip_ * mending / h});
        break;
    }
    case TB_PULLEY: {
        const btVector3 pointA = frameA_.getOrigin();
        const btVector3 pointB = frameB_.getOrigin();
        addStop(Freedom::moving(a, pointA, freedom().linearA, b, pointB,
                                (pointB - over_[1]).safeNormalize() * def_.ratio),
                length_ - pulleyLength(), 1, h);
        addDrive(freedom(), h);
        break;
    }
    case TB_CONE: {
        const btVector3 axisA = frameA_.getBasis().getColumn(0);
        addStop(Freedom::turning(axisB.cross(axisA).safeNormalize()),
                def_.swing - axisB.angle(axisA), 1, h);
        addDrive(freedom(), h);
        break;
    }
    case TB_SLIDER:
        if (!bullet_) {
            addRail(h);
        }
        [[fallthrough]];
    default: addDrive(freedom(), h);
    }
    constraints.push_back(&rows_);
}

} // namespace tb
