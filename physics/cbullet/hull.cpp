// Bullet's own hull is fatter than its points by the margin and has the inertia of a box.
#include "shape.hpp"

#include <LinearMath/btConvexHullComputer.h>

namespace tb {
namespace {

template <class Visit> void eachTriangle(const btConvexHullComputer& hull, int face, Visit visit) {
    const auto* first = &hull.edges[hull.faces[face]];
    const int apex = first->getSourceVertex();
    for (const auto* edge = first->getNextEdgeOfFace(); edge->getTargetVertex() != apex;
         edge = edge->getNextEdgeOfFace()) {
        visit(hull.vertices[apex], hull.vertices[edge->getSourceVertex()],
              hull.vertices[edge->getTargetVertex()]);
    }
}

// Sums tetrahedra from a point inside, which keeps the numbers small.
void weigh(Shape& shape, const btConvexHullComputer& hull) {
    btVector3 inside = zero();
    for (int i = 0; i < hull.vertices.size(); i++) {
        inside += hull.vertices[i] / static_cast<float>(hull.vertices.size());
    }
    btVector3 moment = zero();
    btMatrix3x3 tensor(zero(), zero(), zero());
    for (int face = 0; face < hull.faces.size(); face++) {
        eachTriangle(hull, face, [&](btVector3 a, btVector3 b, btVector3 c) {
            a -= inside;
            b -= inside;
            c -= inside;
            const float volume = btFabs(a.triple(b, c)) / 6;
            shape.volume += volume;
            moment += (a + b + c) * (volume / 4);
            tensor +=
                (pointInertia(a) + pointInertia(b) + pointInertia(c) + pointInertia(a + b + c)) *
                (volume / 20);
        });
    }
    require(shape.volume > 0, "the hull's points lie in one plane");
    const btVector3 centre = moment / shape.volume;
    tensor = tensor * (1 / shape.volume) - pointInertia(centre);
    shape.centre = btTransform(principalAxes(tensor, shape.inertia), inside + centre);
}

std::vector<Hull::Plane> planesOf(const btConvexHullComputer& hull, float margin) {
    std::vector<Hull::Plane> planes;
    for (int face = 0; face < hull.faces.size(); face++) {
        btVector3 area = zero();
        eachTriangle(hull, face, [&](const btVector3& a, const btVector3& b, const btVector3& c) {
            area += (b - a).cross(c - a);
        });
        if (area.length2() > 0) {
            // A sliver's normal can be far out, so each plane is moved to touch the hull from
            // outside.
            float reach = 0;
            area.normalize().maxDot(&hull.vertices[0], hull.vertices.size(), reach);
            planes.push_back({area, reach + margin});
        }
    }
    return planes;
}

} // namespace

void makeHull(Shape& shape, const std::vector<btVector3>& points) {
    btConvexHullComputer solid;
    solid.compute(points[0].m_floats, sizeof(btVector3), static_cast<int>(points.size()), 0, 0);
    auto& corners = solid.vertices;
    for (int i = 0; i < corners.size(); i++) { // it rounds them to a 10,000th of the hull's size
        corners[i] = points[solid.original_vertex_index[i]];
    }
    weigh(shape, solid);

    btVector3 extent = zero();
    for (int i = 0; i < corners.size(); i++) {
        corners[i] = shape.centre.invXform(corners[i]);
        extent.setMax(corners[i].absolute());
        shape.outerRadius = btMax(shape.outerRadius, corners[i].length());
    }
    shape.innerRadius = maxSize;
    for (const Hull::Plane& plane : planesOf(solid, 0)) {
        shape.innerRadius = btMin(shape.innerRadius, plane.offset);
    }
    require(shape.innerRadius >= minSize / 2, "the hull's points lie in one plane");

    // Scaling makes room for the margin only roughly, so the margin is less than a box's.
    const float margin = marginFor(shape.innerRadius) * 0.4F;
    auto hull = std::make_unique<Hull>();
    for (int i = 0; i < corners.size(); i++) {
        corners[i] *= (extent - splat(margin)) / extent;
        hull->addPoint(corners[i], false);
    }
    hull->planes = planesOf(solid, margin);
    hull->setMargin(margin);
    hull->setImplicitShapeDimensions(extent); // only to compare sizes
    hull->recalcLocalAabb();
    shape.bullet = std::move(hull);
}

} // namespace tb
