// Brushes and worlds that the tests share.
#pragma once

#include "support/random.hpp"

#include <sdfx/field/any_field.hpp>
#include <sdfx/sdf/primitives.hpp>
#include <sdfx/world/world.hpp>

namespace sdfx::test {

inline AnyField ball_at(const glm::vec3& center, float radius) {
    return [=](auto p) { return sphere(p - center, radius); };
}

inline Bounds around(const glm::vec3& center, float reach) {
    return {center - reach, center + reach};
}

inline AnyField below(float height, float slope = 0) {
    return [=](auto p) { return p.y - slope * p.x - height; };
}

inline Edit dig_ball(World& world, const glm::vec3& center, float radius,
                     const glm::dvec3& at = glm::dvec3(0)) {
    return world.dig(ball_at(center, radius), around(center, radius), at);
}

/// One edit of any kind, within `reach` of the origin.
inline Edit random_edit(World& world, Random& random, float reach) {
    const glm::vec3 center = random.vec3(-reach, reach);
    const float radius = random.number(1, 7) * world.spacing();
    const AnyField brush = ball_at(center, radius);
    const auto material = static_cast<MaterialId>(random.integer(0, 3));
    switch (random.integer(0, 5)) {
    case 0:
        return world.paint(brush, around(center, radius), material);
    case 1:
        return world.smooth(brush, around(center, radius));
    case 2:
    case 3:
        return world.fill(brush, around(center, radius), material);
    default:
        return world.dig(brush, around(center, radius));
    }
}

/// Sloping ground after many edits, with a spacing of 0.5.
inline World rough_world(std::uint64_t seed) {
    Random random(seed);
    World world({.spacing = 0.5f});
    world.fill(below(0.3f, 0.2f), around(glm::vec3(0), 12), 1);
    for (int i = 0; i < 80; ++i) {
        random_edit(world, random, 10);
    }
    return world;
}

/// Every chunk's mesh in the world's coordinates.
inline Mesh joined_mesh(World& world) {
    world.remesh();
    Mesh all;
    for (const glm::ivec3& chunk : world.meshed_chunks()) {
        const ChunkMesh& mesh = *world.mesh(chunk);
        for (const std::uint32_t index : mesh.indices) {
            all.indices.push_back(index + static_cast<std::uint32_t>(all.positions.size()));
        }
        for (const glm::vec3& position : mesh.positions) {
            all.positions.push_back(position + glm::vec3(world.chunk_origin(chunk)));
        }
        all.normals.insert(all.normals.end(), mesh.normals.begin(), mesh.normals.end());
    }
    return all;
}

inline bool same_mesh(const ChunkMesh* a, const ChunkMesh* b) {
    return a != nullptr && b != nullptr && a->positions == b->positions && a->normals == b->normals &&
           a->indices == b->indices && a->materials == b->materials;
}

} // namespace sdfx::test
