#include "body.hpp"

namespace tb {
namespace {

tb_material checked(const tb_material& material) {
    return {within("friction", material.friction, 0.0F, 10.0F),
            within("bounce", material.bounce, 0.0F, 1.0F),
            within("rolling", material.rolling, 0.0F, 10.0F),
            within("drag", material.drag, 0.0F, 1000.0F)};
}

btVector3 limited(const btVector3& v) {
    return v.length2() > maxSpeed * maxSpeed ? v * (0.999F * maxSpeed / v.length()) : v;
}

} // namespace

Body::Body(const tb_body_def& def, std::shared_ptr<const Shape> shape)
    : btRigidBody(0, nullptr, nullptr),
      kind(within<int>("the body's kind", def.kind, TB_STATIC, TB_PRESENCE)),
      material(checked(def.material)), layer(def.layer == 0 ? 1 : def.layer), ignore(def.ignore),
      neverSleeps(def.never_sleeps || kind == TB_PRESENCE), motion{} {
    if (hasMass()) {
        mass = within("mass", def.mass, minMass, maxMass);
    } else {
        require(def.mass == 0, "mass is set, but only a dynamic body has one");
    }
    setFriction(btSqrt(material.friction)); // Bullet multiplies two, giving their geometric mean
    setShape(std::move(shape));
    setState(def.state);
}

void Body::setShape(std::shared_ptr<const Shape> next) {
    require(next->solid() || kind == TB_STATIC,
            "a mesh or height field has no inside, so it must be static, and cannot be a trigger");
    const btTransform origin =
        shape ? getWorldTransform() * shape->centre.inverse() : getWorldTransform();
    shape = std::move(next);
    setCollisionShape(shape->bullet.get());
    const btVector3 inertia = kind == TB_DYNAMIC ? shape->inertia * mass : zero();
    setMassProps(mass, inertia);
    if (kind == TB_KINEMATIC) {
        setCollisionFlags(CF_KINEMATIC_OBJECT);
    }
    // Cubes and balls feel no gyroscopic torque, and Bullet's is dear to work out.
    const bool even = inertia[inertia.maxAxis()] <= inertia[inertia.minAxis()] * 1.0001F;
    setFlags(even ? 0 : BT_ENABLE_GYROSCOPIC_FORCE_IMPLICIT_BODY);
    setCenterOfMassTransform(origin * shape->centre);
    motion = {shape.get(), getWorldTransform()};
}

void Body::setState(const tb_body_state& state) {
    const btTransform origin = in(state.pose);
    setVelocity(state.velocity, state.spin);
    setCenterOfMassTransform(origin * shape->centre);
    motion = {shape.get(), getWorldTransform()};
}

void Body::setVelocity(tb_vec3 velocity, tb_vec3 spin) {
    const btVector3 linear = in("velocity", velocity, -maxSpeed, maxSpeed);
    const btVector3 angular = in("spin", spin, -maxSpeed, maxSpeed);
    require(canMove() || (linear.isZero() && angular.isZero()),
            "velocity or spin is set, but the body cannot move");
    setLinearVelocity(linear);
    setAngularVelocity(kind == TB_PRESENCE ? zero() : angular);
}

void Body::limitSpeed() {
    setLinearVelocity(limited(getLinearVelocity()));
    setAngularVelocity(limited(getAngularVelocity()));
}

void Body::timeRest(float seconds) {
    constexpr float wander = 0.005F;
    const btTransform& now = getWorldTransform();
    if (travel(restPose, now, shape->outerRadius) > wander) {
        restPose = now;
        restTime = 0;
    } else {
        restTime += seconds;
    }
}

tb_body_state Body::state() const {
    return {out(getWorldTransform() * shape->centre.inverse()), out(getLinearVelocity()),
            out(getAngularVelocity()), canMove() && !awake()};
}

tb_body_info Body::info() const {
    const btMatrix3x3& axes = getWorldTransform().getBasis();
    const btMatrix3x3 inertia = axes.scaled(getLocalInertia()) * axes.transpose();
    const btMatrix3x3& inverse = getInvInertiaTensorWorld();
    return {state(),
            kind,
            mass,
            out(getCenterOfMassPosition()),
            {out(inertia[0]), out(inertia[1]), out(inertia[2])},
            {out(inverse[0]), out(inverse[1]), out(inverse[2])}};
}

} // namespace tb
