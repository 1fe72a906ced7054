#include "world/vdb_terrain.hpp"

#include <glm/geometric.hpp>
#include <openvdb/openvdb.h>
#include <openvdb/tools/SignedFloodFill.h>
#include <openvdb/tools/VolumeToMesh.h>
#include <tbb/global_control.h>

namespace sdfx::bench {
namespace {

constexpr float band = 4;

glm::vec3 to_glm(const openvdb::Coord& at) {
    return {at.x(), at.y(), at.z()};
}

/// Writing through an accessor is faster than createLevelSetSphere() and csgDifference(), and meshing a copy
/// of the box is faster than meshing under a mask.
std::size_t dig(openvdb::FloatGrid& grid, const glm::vec3& center, float radius) {
    const openvdb::Coord middle = openvdb::Coord::round(openvdb::Vec3f(center.x, center.y, center.z));
    const int reach = static_cast<int>(radius + band);
    openvdb::FloatGrid::Accessor samples = grid.getAccessor();
    openvdb::FloatGrid local(band);
    openvdb::FloatGrid::Accessor copies = local.getAccessor();
    for (const openvdb::Coord& at : openvdb::CoordBBox(middle.offsetBy(-reach), middle.offsetBy(reach))) {
        const float before = samples.getValue(at);
        const float after = std::max(before, std::min(radius - glm::distance(to_glm(at), center), band));
        if (after != before) {
            samples.setValue(at, after);
        }
        if (std::abs(after) < band) {
            copies.setValue(at, after);
        } else {
            copies.setValueOff(at, after);
        }
    }
    std::vector<openvdb::Vec3s> points;
    std::vector<openvdb::Vec4I> quads;
    openvdb::tools::volumeToMesh(local, points, quads);
    return quads.size();
}

} // namespace

std::function<std::size_t(const glm::vec3&, float)>
vdb_digger(const std::function<float(glm::vec3)>& distance, const glm::ivec3& size) {
    static const tbb::global_control one_thread(tbb::global_control::max_allowed_parallelism, 1);
    openvdb::initialize();
    const openvdb::FloatGrid::Ptr grid = openvdb::FloatGrid::create(band);
    grid->setGridClass(openvdb::GRID_LEVEL_SET);
    openvdb::FloatGrid::Accessor samples = grid->getAccessor();
    for (const openvdb::Coord& at : openvdb::CoordBBox(0, 0, 0, size.x, size.y, size.z)) {
        if (const float value = distance(to_glm(at)); std::abs(value) < band) {
            samples.setValue(at, value);
        }
    }
    openvdb::tools::signedFloodFill(grid->tree());
    return [grid](const glm::vec3& center, float radius) { return dig(*grid, center, radius); };
}

} // namespace sdfx::bench
