// The benchmark scenes on Bullet as its manual sets it up, with every setting at its default.
#include "scenes.h"

#include <btBulletDynamicsCommon.h>

#include <array>
#include <vector>

namespace {

// The program runs one scene and ends, so nothing is freed.
btDiscreteDynamicsWorld* world;
std::vector<btRigidBody*> bodies;

btVector3 in(tb_vec3 v) { return {v.x, v.y, v.z}; }

btCollisionShape* makeShape(const tb_shape_def& def, const Scene& scene) {
    switch (def.kind) {
    case TB_BOX: return new btBoxShape(in(def.size) / 2);
    case TB_SPHERE: return new btSphereShape(def.radius);
    case TB_CAPSULE: return new btCapsuleShape(def.radius, def.height - 2 * def.radius);
    default:
        return new btBvhTriangleMeshShape(
            new btTriangleIndexVertexArray(def.triangles, const_cast<int*>(scene.triangles),
                                           3 * sizeof(int), def.points,
                                           const_cast<float*>(&scene.points[0].x), sizeof(tb_vec3)),
            true);
    }
}

void hinge(int item) {
    const btVector3 end(0.25F, 0, 0);
    const btVector3 axis(0, 0, 1);
    btRigidBody& link = *bodies[item];
    world->addConstraint(scene_hangs_on_previous(item)
                             ? new btHingeConstraint(link, *bodies[item - 1], -end, end, axis, axis)
                             : new btHingeConstraint(link, -end, axis),
                         true);
}

void build(const Scene* scene) {
    auto* configuration = new btDefaultCollisionConfiguration;
    world =
        new btDiscreteDynamicsWorld(new btCollisionDispatcher(configuration), new btDbvtBroadphase,
                                    new btSequentialImpulseConstraintSolver, configuration);
    world->setGravity({0, -9.81F, 0});
    std::array<btCollisionShape*, SHAPE_COUNT> shapes{};
    for (int i = 0; i < scene->count; i++) {
        const Item& item = scene->items[i];
        btCollisionShape*& shape = shapes.at(item.shape);
        if (shape == nullptr) {
            shape = makeShape(scene_shapes[item.shape], *scene);
        }
        btRigidBody::btRigidBodyConstructionInfo info(i == 0 ? 0 : 1, nullptr, shape);
        if (i > 0) {
            shape->calculateLocalInertia(1, info.m_localInertia);
        }
        info.m_startWorldTransform.setOrigin(in(item.at));
        info.m_friction = btSqrt(scene_friction); // Bullet multiplies two
        btRigidBody* body = bodies.emplace_back(new btRigidBody(info));
        body->setLinearVelocity(in(item.velocity));
        if (item.never_sleeps) {
            body->setActivationState(DISABLE_DEACTIVATION);
        }
        world->addRigidBody(body);
        if (item.shape == LINK) {
            hinge(i);
        }
    }
}

void step(tb_body_state* states) {
    world->stepSimulation(1.0F / 60, 0);
    for (size_t i = 1; i < bodies.size(); i++) {
        states[i].asleep = !bodies[i]->isActive();
        if (!states[i].asleep) {
            const btVector3& p = bodies[i]->getCenterOfMassPosition();
            const btQuaternion q = bodies[i]->getOrientation();
            states[i].pose = {{p.x(), p.y(), p.z()}, {q.w(), q.x(), q.y(), q.z()}};
        }
    }
}

int cast(const tb_ray* rays) {
    int count = 0;
    for (int i = 0; i < RAY_COUNT; i++) {
        const btVector3 from = in(rays[i].from);
        const btVector3 to = from + in(rays[i].motion);
        btCollisionWorld::ClosestRayResultCallback nearest(from, to);
        world->rayTest(from, to, nearest);
        count += nearest.hasHit() ? 1 : 0;
    }
    return count;
}

} // namespace

int main(int argc, char** argv) { return scene_main(argc, argv, {build, step, cast}); }
