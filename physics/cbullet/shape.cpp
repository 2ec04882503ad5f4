#include "shape.hpp"

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>

#include <algorithm>
#include <cmath>

namespace tb {
namespace {

constexpr int maxHullPoints = 1 << 12;
constexpr int maxChildren = 1 << 12;
constexpr int maxTriangles = 1 << 21; // all that Bullet's quantised tree can index

float length(const char* name, float value) { return within(name, value, minSize, maxSize); }

void makeBox(Shape& shape, const tb_shape_def& def) {
    const btVector3 half = in("size", def.size, minSize, maxSize) / 2;
    shape.bullet = std::make_unique<btBoxShape>(half);
    shape.innerRadius = half[half.minAxis()];
    shape.outerRadius = half.length();
    shape.volume = 8 * half.x() * half.y() * half.z();
    shape.bullet->setMargin(marginFor(shape.innerRadius));
    shape.bullet->calculateLocalInertia(1, shape.inertia);
}

void makeSphere(Shape& shape, const tb_shape_def& def) {
    const float r = length("radius", def.radius);
    shape.bullet = std::make_unique<btSphereShape>(r);
    shape.innerRadius = shape.outerRadius = r;
    shape.volume = 4 * SIMD_PI / 3 * r * r * r;
    shape.bullet->calculateLocalInertia(1, shape.inertia);
}

void makeCylinder(Shape& shape, const tb_shape_def& def) {
    const float r = length("radius", def.radius);
    const float half = length("height", def.height) / 2;
    shape.bullet = std::make_unique<btCylinderShape>(btVector3(r, half, r));
    shape.innerRadius = btMin(r, half);
    shape.outerRadius = std::hypot(r, half);
    shape.volume = 2 * SIMD_PI * r * r * half;
    shape.bullet->setMargin(marginFor(shape.innerRadius));
    shape.bullet->calculateLocalInertia(1, shape.inertia);
}

// Bullet takes a capsule's inertia from its bounding box; this is a tube and two half balls.
void makeCapsule(Shape& shape, const tb_shape_def& def) {
    const float r = length("radius", def.radius);
    const float tube = within("height (with both caps)", def.height, 2 * r, maxSize) - 2 * r;
    shape.bullet = std::make_unique<btCapsuleShape>(r, tube);
    shape.innerRadius = r;
    shape.outerRadius = r + tube / 2;
    shape.volume = SIMD_PI * r * r * (tube + 4 * r / 3);
    const float inTube = tube / (tube + 4 * r / 3);
    const float along = r * r * (inTube / 2 + (1 - inTube) * 2 / 5);
    const float across = inTube * (r * r / 4 + tube * tube / 12) +
                         (1 - inTube) * (r * r * 2 / 5 + tube * tube / 4 + tube * r * 3 / 8);
    shape.inertia = {across, along, across};
}

std::vector<btVector3> readPoints(const tb_vec3* points, int count) {
    std::vector<btVector3> read;
    read.reserve(count);
    for (int i = 0; i < count; i++) {
        read.push_back(in("a point", points[i], -maxSize, maxSize));
    }
    return read;
}

void makeCompound(Shape& shape, const tb_child* children, int count, const Shapes& shapes) {
    within("the number of children", count, 1, maxChildren);
    const bool byVolume =
        std::all_of(children, children + count, [](const tb_child& c) { return c.mass == 0; });
    std::vector<btTransform> frames;
    std::vector<float> masses;
    float total = 0;
    btVector3 centre = zero();
    for (int i = 0; i < count; i++) {
        const auto& child = shape.children.emplace_back(shapes[children[i].shape]);
        require(child->bullet->isConvex(), "a compound's children must be convex");
        frames.push_back(in(children[i].pose) * child->centre);
        within("a child's distance", frames[i].getOrigin().length(), 0.0F, maxSize);
        masses.push_back(byVolume ? child->volume
                                  : within("a child's mass", children[i].mass, minMass, maxMass));
        total += masses[i];
        centre += frames[i].getOrigin() * masses[i];
    }
    centre /= total;

    btMatrix3x3 tensor(zero(), zero(), zero());
    for (int i = 0; i < count; i++) {
        const btMatrix3x3& axes = frames[i].getBasis();
        const btMatrix3x3 own = axes.scaled(shape.children[i]->inertia) * axes.transpose();
        tensor += (own + pointInertia(frames[i].getOrigin() - centre)) * (masses[i] / total);
    }
    shape.centre = btTransform(principalAxes(tensor, shape.inertia), centre);

    auto compound = std::make_unique<btCompoundShape>(true, count);
    shape.innerRadius = maxSize;
    for (int i = 0; i < count; i++) {
        const Shape& child = *shape.children[i];
        const btTransform frame = shape.centre.inverseTimes(frames[i]);
        compound->addChildShape(frame, child.bullet.get());
        shape.volume += child.volume;
        shape.innerRadius = btMin(shape.innerRadius, child.innerRadius);
        shape.outerRadius =
            btMax(shape.outerRadius, frame.getOrigin().length() + child.outerRadius);
    }
    shape.bullet = std::move(compound);
}

void makeMesh(Shape& shape, const tb_shape_def& def, const ShapeArrays& arrays) {
    within("the number of triangles", def.triangles, 1, maxTriangles);
    shape.points =
        readPoints(arrays.points, within("the number of points", def.points, 3, 3 * maxTriangles));
    for (int i = 0; i < 3 * def.triangles; i++) {
        shape.triangles.push_back(
            within("a triangle's point index", arrays.triangles[i], 0, def.points - 1));
    }
    shape.mesh = std::make_unique<btTriangleIndexVertexArray>(
        def.triangles, shape.triangles.data(), 3 * sizeof(int), def.points,
        shape.points[0].m_floats, sizeof(btVector3));
    shape.bullet = std::make_unique<btBvhTriangleMeshShape>(shape.mesh.get(), true);
}

void makeHeightField(Shape& shape, const tb_shape_def& def, const float* heights) {
    within("the number of heights", def.heights, 4, 1 << 24);
    const int rows = def.heights / within("columns", def.columns, 2, def.heights / 2);
    require(rows * def.columns == def.heights, "the heights do not fill a whole number of rows");
    const btVector3 scale(length("spacing", def.size.x), 1, length("spacing", def.size.z));
    for (int i = 0; i < def.heights; i++) {
        shape.heights.push_back(within("a height", heights[i], -maxSize, maxSize));
    }
    const auto [low, high] = std::minmax_element(shape.heights.begin(), shape.heights.end());
    shape.bullet = std::make_unique<btHeightfieldTerrainShape>(
        def.columns, rows, shape.heights.data(), 1.0F, *low, *high, 1, PHY_FLOAT, false);
    shape.bullet->setLocalScaling(scale);
    shape.centre.setOrigin({0, (*low + *high) / 2, 0}); // Bullet centres it on its bounds
}

} // namespace

btMatrix3x3 pointInertia(const btVector3& at) {
    return btMatrix3x3::getIdentity() * at.length2() -
           btMatrix3x3(at * at.x(), at * at.y(), at * at.z());
}

btMatrix3x3 principalAxes(btMatrix3x3 tensor, btVector3& moments) {
    btMatrix3x3 axes;
    tensor.diagonalize(axes, 1e-5F, 20);
    moments = {tensor[0][0], tensor[1][1], tensor[2][2]};
    moments.setMax(splat(moments[moments.maxAxis()] * 1e-6F)); // rounding can leave a needle none
    return axes;
}

std::shared_ptr<const Shape> makeShape(const tb_shape_def& def, const ShapeArrays& arrays,
                                       const Shapes& shapes) {
    auto shape = std::make_shared<Shape>();
    switch (def.kind) {
    case TB_BOX: makeBox(*shape, def); break;
    case TB_SPHERE: makeSphere(*shape, def); break;
    case TB_CAPSULE: makeCapsule(*shape, def); break;
    case TB_CYLINDER: makeCylinder(*shape, def); break;
    case TB_HULL:
        within("the number of points", def.points, 4, maxHullPoints);
        makeHull(*shape, readPoints(arrays.points, def.points));
        break;
    case TB_COMPOUND: makeCompound(*shape, arrays.children, def.children, shapes); break;
    case TB_MESH: makeMesh(*shape, def, arrays); break;
    case TB_HEIGHT_FIELD: makeHeightField(*shape, def, arrays.heights); break;
    default: refuseRange("the shape's kind", def.kind, TB_BOX, TB_HEIGHT_FIELD);
    }
    return shape;
}

} // namespace tb
