// Internal: starts kernels, and turns CUDA's errors into a Status.
#pragma once

#include <sdfx/cuda/config.cuh>

#include <sdfx/core/status.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace sdfx::cuda::detail {

inline constexpr std::uint32_t warp_size = 32;
inline constexpr std::uint32_t whole_warp = ~0U;
inline constexpr std::uint32_t block_size = 256;
inline constexpr std::uint32_t block_warps = block_size / warp_size;
/// The blocks that one processor can hold. Kernels that wait on memory give up registers to reach it.
#if __CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000
inline constexpr std::uint32_t most_blocks = 8;
#else
inline constexpr std::uint32_t most_blocks = 4;
#endif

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

/// Queues kernels on a stream until one fails. All but the first may start while the one before drains, so
/// they begin with await_previous_kernel().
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
            cudaLaunchAttribute early{};
            early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
            early.val.programmaticStreamSerializationAllowed = 1;
            config.attrs = &early;
            config.numAttrs = std::exchange(has_launched_, true) && can_await(kernel) ? 1 : 0;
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
        // Four times what fits at once lets the processors even out their loads.
        const std::size_t resident = static_cast<std::size_t>(4 * processors * blocks) * block_size;
        run(kernel, most < resident ? most : resident, arguments...);
    }

    bool ok() const { return error_ == cudaSuccess; }
    void note(cudaError_t error) { error_ = ok() ? error : error_; }
    Status status(const char* action) const { return to_status(error_, action); }

private:
    /// Only code that was built for Hopper or later can wait.
    template <class Kernel>
    bool can_await(Kernel kernel) {
        cudaFuncAttributes attributes{};
        note(cudaFuncGetAttributes(&attributes, kernel));
        return ok() && attributes.ptxVersion >= 90;
    }

    bool has_launched_ = false;
    cudaStream_t stream_;
    cudaError_t error_ = cudaSuccess;
};

__device__ inline void await_previous_kernel() {
#if __CUDA_ARCH__ >= 900
    cudaGridDependencySynchronize();
#endif
}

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
