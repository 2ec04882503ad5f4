#pragma once

#include "pool.hpp"

#include <btBulletCollisionCommon.h>

#include <memory>
#include <vector>

namespace tb {

// Shape is a Bullet shape with the mass properties that Bullet only approximates.
struct Shape {
    // What the Bullet shape borrows comes first, so that it is freed last.
    std::vector<std::shared_ptr<const Shape>> children;
    std::vector<btVector3> points;
    std::vector<int> triangles;
    std::vector<float> heights;
    std::unique_ptr<btStridingMeshInterface> mesh;
    std::unique_ptr<btCollisionShape> bullet;

    // Bullet's origin is the centre of mass, on the principal axes; this is it in the user's frame.
    btTransform centre = btTransform::getIdentity();
    btVector3 inertia = zero(); // of one kilogram
    float volume = 0;
    float innerRadius = 0; // half the thickness of its thinnest part
    float outerRadius = 0; // from the centre to its farthest point

    [[nodiscard]] bool solid() const { return volume > 0; }
};

// Hull keeps its face planes, for rays and for telling whether a point is inside.
struct Hull : btConvexHullShape {
    struct Plane {
        btVector3 normal;
        float offset; // includes the margin
    };
    std::vector<Plane> planes;
};

using Shapes = Pool<std::shared_ptr<const Shape>>;

struct ShapeArrays {
    const tb_vec3* points;
    const int32_t* triangles;
    const float* heights;
    const tb_child* children;
};

std::shared_ptr<const Shape> makeShape(const tb_shape_def& def, const ShapeArrays& arrays,
                                       const Shapes& shapes);

// Bullet rounds edges by a margin inside the shape; this is its size.
inline float marginFor(float innerRadius) { return btMin(0.005F, innerRadius * 0.2F); }

void makeHull(Shape& shape, const std::vector<btVector3>& points);

// Returns the rotation onto the tensor's principal axes, and sets the moments about them.
btMatrix3x3 principalAxes(btMatrix3x3 tensor, btVector3& moments);

// The inertia of one kilogram at a point.
btMatrix3x3 pointInertia(const btVector3& at);

} // namespace tb
