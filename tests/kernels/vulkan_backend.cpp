#include "backend.hpp"
#include "vulkan/test_device.hpp"
#include "vulkan_digging/digger.hpp"

namespace sdfx::test {
namespace {

vulkan::Digger digger_for(const Grid& grid, NormalMode normals, std::size_t vertex_room,
                          std::size_t index_room) {
    vulkan::Digger digger(vulkan::test_device(),
                          {grid.size, grid.spacing, grid.origin, static_cast<std::uint32_t>(vertex_room),
                           static_cast<std::uint32_t>(index_room)},
                          normals);
    digger.samples = vulkan::test_device().upload(grid.samples);
    return digger;
}

} // namespace

DeviceMesh mesh_on_device(const Grid& grid, NormalMode normals, std::size_t vertex_room,
                          std::size_t index_room) {
    const vulkan::Device& device = vulkan::test_device();
    vulkan::Digger digger = digger_for(grid, normals, vertex_room, index_room);
    device.run([&](vulkan::Commands& commands) {
        for (const vulkan::Buffer* buffer :
             {&digger.positions, &digger.normals, &digger.indices, &digger.arguments, &digger.scratch}) {
            commands.fill(*buffer, untouched);
        }
        digger.mesh(commands);
    });
    const std::vector<std::uint32_t> arguments = device.download<std::uint32_t>(digger.arguments);
    return {{device.download<glm::vec3>(digger.positions), device.download<glm::vec3>(digger.normals),
             device.download<std::uint32_t>(digger.indices)},
            arguments[11],
            arguments[12],
            arguments[0],
            arguments[13] == 1};
}

std::vector<float> edit_on_device(const Grid& grid, const glm::vec3& box_half_size,
                                  const std::vector<Sphere>& spheres) {
    vulkan::Digger digger = digger_for(grid, NormalMode::gradient, 0, 0);
    vulkan::test_device().run([&](vulkan::Commands& commands) {
        if (box_half_size.x > 0) {
            digger.fill_box(commands, box_half_size);
        }
        for (const auto& [center, radius, digs] : spheres) {
            digs ? digger.dig_sphere(commands, center, radius) : digger.fill_sphere(commands, center, radius);
        }
    });
    return vulkan::test_device().download<float>(digger.samples);
}

} // namespace sdfx::test
