#include "vulkan_digging/digger.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace sdfx::vulkan {
namespace {

// As in buffers.hlsl.
constexpr std::size_t tile_arguments = 20;
constexpr std::size_t vertex_arguments = 32;
constexpr std::uint32_t dispatch_width = 1024;

std::uint32_t tile_count(const DiggerSettings& settings) {
    return (settings.size.x * settings.size.y * settings.size.z + 8191) / 8192;
}

/// Compiled once for the program's one device, and never destroyed, since the driver may go first.
Kernel& kernel(const std::string& file, const std::string& entry) {
    static std::map<std::string, Kernel>& kernels = *new std::map<std::string, Kernel>;
    if (!kernels.contains(entry)) {
        kernels.emplace(entry, compile({.text = "#include \"kernels/" + file + ".hlsl\"", .entry = entry}));
    }
    return kernels.at(entry);
}

} // namespace

std::size_t digger_scratch_bytes(const DiggerSettings& settings, NormalMode normals) {
    return 16 + std::size_t{3096} * tile_count(settings) +
           std::size_t{settings.vertex_room} * (normals == NormalMode::accumulated ? 20 : 8);
}

Digger::Digger(const Device& device, const DiggerSettings& settings, NormalMode mode)
    : samples(device.buffer(std::size_t{4} * settings.size.x * settings.size.y * settings.size.z)),
      positions(device.buffer(std::size_t{12} * std::max(settings.vertex_room, 1U))),
      normals(device.buffer(positions.bytes)),
      indices(device.buffer(std::size_t{4} * std::max(settings.index_room, 1U))),
      arguments(device.buffer(64)), scratch(device.buffer(digger_scratch_bytes(settings, mode))),
      settings_(settings), mode_(mode), grid_(device.uniform(settings)), brush_(device.uniform(Brush{})) {}

Bindings Digger::bindings() const {
    return {{0, samples},   {1, positions}, {2, normals}, {3, indices},
            {4, arguments}, {5, scratch},   {6, grid_},   {7, brush_}};
}

void Digger::edit(const Commands& commands, const char* entry, const Brush& brush, float width) {
    const auto groups = [&](std::uint32_t size, std::uint32_t threads) {
        return (static_cast<std::uint32_t>(std::fmax(std::fmin(width, static_cast<float>(size)), 0.0f)) +
                threads - 1) /
               threads;
    };
    commands.update(brush_, &brush, sizeof brush);
    commands.dispatch(kernel("edit", entry), bindings(), groups(settings_.size.x, 16),
                      groups(settings_.size.y, 4), groups(settings_.size.z, 4));
}

void Digger::fill_box(const Commands& commands, const glm::vec3& half_size) {
    edit(commands, "fill_grid", {{}, 0, half_size}, INFINITY);
}

void Digger::dig_sphere(const Commands& commands, const glm::vec3& center, float radius) {
    edit(commands, "dig_sphere", {center, radius, {}}, 2 * radius / settings_.spacing + 6);
}

void Digger::fill_sphere(const Commands& commands, const glm::vec3& center, float radius) {
    edit(commands, "fill_sphere", {center, radius, {}}, 2 * radius / settings_.spacing + 6);
}

void Digger::mesh(const Commands& commands) {
    const std::uint32_t tiles = tile_count(settings_);
    for (const char* entry : {"pack_signs", "count_tiles"}) {
        commands.dispatch(kernel("find_surface", entry), bindings(), std::min(tiles, dispatch_width),
                          (tiles + dispatch_width - 1) / dispatch_width);
    }
    commands.dispatch(kernel("find_surface", "scan_tiles"), bindings(), 1);
    commands.dispatch_indirect(kernel("find_surface", "list_cells"), bindings(), arguments, tile_arguments);
    constexpr const char* steps[] = {"write_vertices", "write_quads", "clear_normal_sums",
                                     "add_triangle_normals", "normalize_sums"};
    for (const char* entry : std::span(steps, mode_ == NormalMode::accumulated ? 5 : 2)) {
        commands.dispatch_indirect(kernel("write_mesh", entry), bindings(), arguments, vertex_arguments);
    }
}

} // namespace sdfx::vulkan
