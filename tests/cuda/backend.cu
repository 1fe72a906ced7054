// The shared digging cases through sdfx/cuda, and what is particular to it.
#include "device_array.cuh"

#include "kernels/backend.hpp"

#include <sdfx/cuda/surface_nets.cuh>
#include <sdfx/sdf/primitives.hpp>

#include <doctest/doctest.h>

#include <string>

namespace sdfx::test {
namespace {

cudaStream_t own_stream() {
    static cudaStream_t stream = nullptr;
    if (stream == nullptr) {
        require_cuda(cudaStreamCreate(&stream));
    }
    return stream;
}

struct Disk {
    SDFX_FN float operator()(glm::vec2 p) const { return sdfx::circle(p, 1); }
};

} // namespace

DeviceMesh mesh_on_device(const Grid& grid, NormalMode mode, std::size_t vertex_room,
                          std::size_t index_room) {
    const std::vector<glm::vec3> blank(vertex_room, glm::vec3(detail::bit_cast<float>(untouched)));
    const DeviceArray<float> samples(grid.samples);
    const DeviceArray<glm::vec3> positions(blank);
    const DeviceArray<glm::vec3> normals(blank);
    const DeviceArray<std::uint32_t> indices(std::vector<std::uint32_t>(index_room, untouched));
    const DeviceArray<cuda::MeshCounts> counts(1);
    const DeviceArray<std::byte> scratch(cuda::scratch_bytes(grid.size, vertex_room, {mode}));
    const cuda::MeshBuffers mesh{positions.span(), normals.span(), indices.span(), counts.data()};
    const Status status = cuda::surface_nets({samples.span(), grid.size, grid.origin, grid.spacing}, {mode},
                                             mesh, scratch.span(), own_stream());
    REQUIRE_MESSAGE(status, std::string(status.message()));
    cuda::MeshCounts found;
    const StatusCode code = cuda::read_counts(mesh, found, own_stream()).code();
    CHECK(code == (found.fits != 0 ? StatusCode::ok : StatusCode::buffer_too_small));
    return {{positions.download(), normals.download(), indices.download()},
            found.vertices,
            found.indices,
            found.draw.index_count,
            found.fits != 0};
}

std::vector<float> edit_on_device(const Grid& grid, const glm::vec3& box_half_size,
                                  const std::vector<Sphere>& spheres) {
    const DeviceArray<float> samples(grid.samples);
    const MutableGridView view{samples.span(), grid.size, grid.origin, grid.spacing};
    if (box_half_size.x > 0) {
        const Status status = cuda::sample_field(
            [half_size = box_half_size] __device__(auto p) { return sdfx::box(p, half_size); }, view,
            own_stream());
        REQUIRE(status);
    }
    for (const Sphere& sphere : spheres) {
        REQUIRE((sphere.digs ? cuda::dig_sphere : cuda::fill_sphere)(view, sphere.center, sphere.radius,
                                                                     own_stream()));
    }
    return samples.download();
}

TEST_CASE("a 2D grid is sampled, and bad input is refused") {
    const DeviceArray<float> samples(8);
    REQUIRE(cuda::sample_field(Disk(), MutableGridView2{samples.span(), {4, 2}}));
    CHECK(samples.download()[3] == 2);

    std::vector<float> on_host(8);
    const MutableGridView view{samples.span(), {2, 2, 2}};
    CHECK(cuda::dig_sphere({on_host, {2, 2, 2}}, {}, 1).code() == StatusCode::invalid_argument);
    CHECK(cuda::dig_sphere(view, glm::vec3(NAN), 1).code() == StatusCode::invalid_argument);
    CHECK(cuda::surface_nets(view, {}, {}).code() == StatusCode::buffer_too_small);
}

TEST_CASE("a failing CUDA call comes back as a Status") {
    own_stream();
    cuda::MeshCounts counts;
    const Status status = cuda::read_counts({}, counts);
    CHECK(status.code() == StatusCode::device_error);
    CHECK(std::string(status.message()).find("cudaErrorInvalidValue") != std::string::npos);
    cudaGetLastError();
}

} // namespace sdfx::test
