// Internal: starts kernels, and turns CUDA's errors into a Status.
#pragma once

#include <sdfx/cuda/config.cuh>

#include <sdfx/core/status.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace sdfx::cuda::detail {

inline constexpr std::uint32_t warp_size = 32;
inline constexpr std::uint32_t whole_warp = ~0U;
inline constexpr std::uint32_t block_size = 256;
inline constexpr std::uint32_t block_warps = block_size / warp_size;

inline Status to_status(cudaError_t error, const char* action) {
    if (error == cudaSuccess) {
        return {};
    }
    return Status::error(StatusCode::device_error, "CUDA failed while %s: %s (%s)", action,
                         cudaGetErrorString(error), cudaGetErrorName(error));
}

/// Refuses ordinary host memory, on which a kernel would fault and take the caller's context with it.
template <class T>
Status validate_memory(std::span<T> memory, const char* name) {
    if (memory.empty()) {
        return {};
    }
    cudaPointerAttributes attributes{};
    Status status = to_status(cudaPointerGetAttributes(&attributes, memory.data()), "looking up a pointer");
    if (status && attributes.type == cudaMemoryTypeUnregistered) {
        status =
            Status::error(StatusCode::invalid_argument, "%s must be in memory that CUDA knows, but %p is not",
                          name, static_cast<const void*>(memory.data()));
    }
    return status;
}

constexpr std::size_t divide_up(std::size_t number, std::size_t divisor) {
    return (number + divisor - 1) / divisor;
}

/// Queues kernels on a stream until one fails.
class Launcher {
public:
    explicit Launcher(cudaStream_t stream) : stream_(stream) {}

    /// Runs at least `threads` threads, in whole blocks.
    template <class... Parameters, class... Arguments>
    void run(void (*kernel)(Parameters...), std::size_t threads, const Arguments&... arguments) {
        if (ok() && threads > 0) {
            cudaLaunchConfig_t config{};
            config.gridDim = dim3(static_cast<unsigned>(divide_up(threads, block_size)));
            config.blockDim = dim3(block_size);
            config.stream = stream_;
            error_ = cudaLaunchKernelEx(&config, kernel, arguments...);
        }
    }

    /// For a kernel that loops over a count that only the device knows, which is at most `most`.
    template <class... Parameters, class... Arguments>
    void run_resident(void (*kernel)(Parameters...), std::size_t most, const Arguments&... arguments) {
        int device = 0;
        int processors = 0;
        int blocks = 0;
        note(cudaGetDevice(&device));
        note(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, device));
        note(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, block_size, 0));
        const std::size_t resident = static_cast<std::size_t>(processors * blocks) * block_size;
        run(kernel, most < resident ? most : resident, arguments...);
    }

    bool ok() const { return error_ == cudaSuccess; }
    void note(cudaError_t error) { error_ = ok() ? error : error_; }
    Status status(const char* action) const { return to_status(error_, action); }

private:
    cudaStream_t stream_;
    cudaError_t error_ = cudaSuccess;
};

__device__ inline std::uint32_t thread_index() {
    return blockIdx.x * block_size + threadIdx.x;
}

__device__ inline std::uint32_t thread_count() {
    return gridDim.x * block_size;
}

__device__ inline std::uint32_t lane_index() {
    return threadIdx.x % warp_size;
}

} // namespace sdfx::cuda::detail
