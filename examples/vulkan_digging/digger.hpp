// The host's side of shaders/kernels: their buffers, and the order of their dispatches.
#pragma once

#include "vulkan/device.hpp"

#include <sdfx/grid/grid.hpp>
#include <sdfx/mesh/normals.hpp>

namespace sdfx::vulkan {

/// The cbuffer Grid. A grid has from 1 to 2^30 samples.
struct DiggerSettings {
    glm::uvec3 size;
    float spacing;
    glm::vec3 origin;
    std::uint32_t vertex_room;
    std::uint32_t index_room;
};

std::size_t digger_scratch_bytes(const DiggerSettings& settings, NormalMode normals);

class Digger {
public:
    /// `mode` is gradient or accumulated.
    Digger(const Device& device, const DiggerSettings& settings, NormalMode mode);

    /// Each records its dispatches.
    void fill_box(const Commands& commands, const glm::vec3& half_size);
    void dig_sphere(const Commands& commands, const glm::vec3& center, float radius);
    void fill_sphere(const Commands& commands, const glm::vec3& center, float radius);
    void mesh(const Commands& commands);

    Buffer samples;
    Buffer positions;
    Buffer normals;
    Buffer indices;
    Buffer arguments;
    Buffer scratch;

private:
    /// The cbuffer Brush.
    struct Brush {
        glm::vec3 center;
        float radius;
        glm::vec3 box_half_size;
    };

    void edit(const Commands& commands, const char* entry, const Brush& brush, float width);
    [[nodiscard]] Bindings bindings() const;

    DiggerSettings settings_;
    NormalMode mode_;
    Buffer grid_;
    Buffer brush_;
};

} // namespace sdfx::vulkan
