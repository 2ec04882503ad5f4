// Making joints and reading them. joint_rows.cpp turns them into work for the solver.
#include "joint.hpp"

#include <cmath>

namespace tb {
namespace {

bool tied(int kind) { return kind == TB_ROPE || kind == TB_SPRING || kind == TB_PULLEY; }
bool toothed(int kind) { return kind == TB_GEAR || kind == TB_RACK; }
bool hasAxis(int kind) {
    return kind == TB_HINGE || kind == TB_SLIDER || toothed(kind) || kind == TB_CONE;
}
bool drivable(int kind) {
    return kind == TB_HINGE || kind == TB_SLIDER || kind == TB_ROPE || kind == TB_SPRING ||
           kind == TB_PULLEY || kind == TB_FOOTING;
}

tb_motor checked(tb_motor motor, int kind) {
    within("the motor's speed", motor.speed, -maxSpeed, maxSpeed);
    require(unsignedValue("the motor's force", motor.force) == 0 || drivable(kind),
            "this kind of joint takes no motor");
    return motor;
}

tb_joint_def checked(tb_joint_def def) {
    within<int>("the joint's kind", def.kind, TB_HINGE, TB_FOOTING);
    checked(def.motor, def.kind);
    if (def.limits.on) {
        require(drivable(def.kind) || def.kind == TB_CONE, "this kind of joint takes no limits");
        within("the high limit", def.limits.high, finite("the low limit", def.limits.low),
               maxValue);
    }
    finite("the spring's rest", def.spring.rest);
    const float spring = unsignedValue("stiffness", def.spring.stiffness) +
                         unsignedValue("damping", def.spring.damping);
    require(spring == 0 || drivable(def.kind), "this kind of joint takes no spring");
    require(spring > 0 || def.kind != TB_SPRING, "a spring needs stiffness or damping");
    within("slack", def.slack, 0.0F, maxSize);
    within("swing", def.swing, 0.0F, SIMD_PI);
    unsignedValue("the breaking force", def.break_force);
    unsignedValue("the breaking torque", def.break_torque);
    def.ratio = def.ratio == 0 ? 1 : def.ratio;
    within("ratio", toothed(def.kind) ? btFabs(def.ratio) : def.ratio, 1e-3F, 1e3F);
    return def;
}

btTransform frameAlong(const btVector3& axis, const btVector3& origin) {
    btVector3 y;
    btVector3 z;
    btPlaneSpace1(axis, y, z);
    return btTransform(btMatrix3x3(axis, y, z).transpose(), origin);
}

} // namespace

Joint::Joint(const tb_joint_def& def, Body& a, Body& b)
    : a(a), b(b), def_(checked(def)), rows_(a, b) {
    require(&a != &b, "a joint needs two different bodies");
    require(a.hasMass() || b.hasMass(), "a joint needs a body with mass");
    require(a.kind != TB_TRIGGER && b.kind != TB_TRIGGER, "a trigger takes no joint");
    const btVector3 at = in("at", def.at);
    const btVector3 axis = hasAxis(def.kind) ? direction("axis", def.axis) : btVector3(1, 0, 0);
    const btVector3 axisB = toothed(def.kind) ? direction("the second axis", def.axis_b) : axis;
    const btVector3 end = tied(def.kind) ? in("end", def.end) : at;
    over_ = {in("over", def.over[0]), in("over", def.over[1])};
    in("axis", def.axis);
    localA_ = a.getWorldTransform().inverseTimes(frameAlong(axis, end));
    localB_ = b.getWorldTransform().inverseTimes(frameAlong(axisB, at));
    follow();
    start_ = rawPosition();
    length_ = pulleyLength() + def.slack;
    rows_.setJointFeedback(&rowLoad_);
    makeBulletJoint();
    measure(0);
}

void Joint::makeBulletJoint() {
    switch (def_.kind) {
    case TB_HINGE: {
        const btTransform aboutZ(btQuaternion({0, 1, 0}, SIMD_HALF_PI));
        bullet_ = std::make_unique<btHingeConstraint>(a, b, localA_ * aboutZ, localB_ * aboutZ);
        break;
    }
    case TB_SLIDER:
        if (a.hasMass() && b.hasMass()) {
            return; // see addRail
        }
        bullet_ = std::make_unique<btSliderConstraint>(a, b, localA_, localB_, false);
        break;
    case TB_BALL:
    case TB_CONE: // Bullet's cone has one twist limit for both ways
        bullet_ = std::make_unique<btPoint2PointConstraint>(a, b, localA_.getOrigin(),
                                                            localB_.getOrigin());
        break;
    case TB_FIXED: bullet_ = std::make_unique<btFixedConstraint>(a, b, localA_, localB_); break;
    default: return;
    }
    bullet_->setJointFeedback(&bulletLoad_);
}

float Joint::pulleyLength() const {
    return frameA_.getOrigin().distance(over_[0]) +
           def_.ratio * frameB_.getOrigin().distance(over_[1]);
}

float Joint::rawPosition() const {
    const btTransform relative = frameB_.inverseTimes(frameA_);
    const btMatrix3x3& m = relative.getBasis();
    switch (def_.kind) {
    case TB_HINGE:
    case TB_CONE: return btAtan2(m[2][1] - m[1][2], m[1][1] + m[2][2]); // the twist about X
    case TB_SLIDER: return relative.getOrigin().x();
    case TB_ROPE:
    case TB_SPRING: return relative.getOrigin().length();
    case TB_PULLEY: return frameA_.getOrigin().distance(over_[0]);
    default: return 0;
    }
}

void Joint::follow() {
    frameA_ = a.getWorldTransform() * localA_;
    frameB_ = b.getWorldTransform() * localB_;
}

void Joint::measure(float h) {
    follow();
    state.speed = freedom().speed(a, b);
    const float expected = state.position + state.speed * h;
    if (toothed(def_.kind)) {
        const float speedB = frameB_.getBasis().getColumn(0).dot(b.getAngularVelocity());
        slip_ += (def_.ratio * state.speed + speedB) * h;
        state.position = expected;
        return;
    }
    state.position = rawPosition() - start_;
    if (def_.kind == TB_HINGE || def_.kind == TB_CONE) {
        state.position += SIMD_2_PI * std::round((expected - state.position) / SIMD_2_PI);
    }
}

bool Joint::finish(float h) {
    measure(h);
    // Bullet reports the torque about a's centre of mass; the joint feels it about itself.
    const btVector3 force = bulletLoad_.m_appliedForceBodyA + rowLoad_.m_appliedForceBodyA;
    const btVector3 arm = frameA_.getOrigin() - a.getCenterOfMassPosition();
    const btVector3 torque =
        bulletLoad_.m_appliedTorqueBodyA + rowLoad_.m_appliedTorqueBodyA - arm.cross(force);
    state.force = force.length();
    state.torque = torque.length();
    // The motor is the last row, whose impulse Bullet keeps. One that has stalled may sleep.
    driving_ =
        driving_ && btFabs(rows_.internalGetAppliedImpulse()) < def_.motor.force * h * 0.999F;
    state.broken = (def_.break_force > 0 && state.force > def_.break_force) ||
                   (def_.break_torque > 0 && state.torque > def_.break_torque);
    return state.broken;
}

void Joint::setState(const tb_joint_state& next) {
    state = {finite("position", next.position), 0, unsignedValue("force", next.force),
             unsignedValue("torque", next.torque), next.broken};
    slip_ = 0;
    measure(0);
}

void Joint::setMotor(tb_motor motor) { def_.motor = checked(motor, def_.kind); }

float Joint::energy() const {
    const float stretch = state.position - def_.spring.rest;
    return holds() ? def_.spring.stiffness * stretch * stretch / 2 : 0;
}

std::vector<btVector3> Joint::path() const {
    const btVector3 endA = frameA_.getOrigin();
    const btVector3 endB = frameB_.getOrigin();
    if (def_.kind == TB_PULLEY) {
        return {endA, over_[0], over_[1], endB};
    }
    if (tied(def_.kind)) {
        return {endA, endB};
    }
    const btVector3 axis = frameB_.getBasis().getColumn(0) * (hasAxis(def_.kind) ? 0.5F : 0);
    return {a.getCenterOfMassPosition(), endA, endB - axis, endB + axis};
}

} // namespace tb
