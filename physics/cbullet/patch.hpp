#pragma once

#include <btBulletCollisionCommon.h>

namespace tb {

// Makes the dispatcher find a whole contact patch at once where Bullet finds one point a step.
void usePatches(btCollisionDispatcher& dispatcher);

} // namespace tb
