#include "values.hpp"

#include <sstream>

namespace tb {

void refuseRange(const char* name, double value, double low, double high) {
    std::ostringstream why;
    why << name << " is " << value << "; it must be from " << low << " to " << high;
    throw Refusal(TB_INVALID, why.str());
}

btVector3 direction(const char* name, tb_vec3 v) {
    const btVector3 vector = in(name, v);
    if (vector.fuzzyZero()) {
        throw Refusal(TB_INVALID, std::string(name) + " is zero; it must point somewhere");
    }
    return vector.normalized();
}

btTransform in(const tb_pose& pose) {
    const tb_quat& q = pose.rotation;
    const btQuaternion rotation(finite("rotation", q.x), finite("rotation", q.y),
                                finite("rotation", q.z), finite("rotation", q.w));
    const bool unset = rotation.length2() < SIMD_EPSILON;
    return btTransform(unset ? btQuaternion::getIdentity() : rotation.normalized(),
                       in("position", pose.position));
}

tb_pose out(const btTransform& transform) {
    const btQuaternion q = transform.getRotation();
    return {out(transform.getOrigin()), {q.w(), q.x(), q.y(), q.z()}};
}

} // namespace tb
