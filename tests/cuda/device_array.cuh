// Device memory for tests and benchmarks.
#pragma once

#include <sdfx/cuda/config.cuh>

#include <cstdio>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <vector>

namespace sdfx::test {

/// Without a GPU the program ends as skipped.
inline void require_cuda(cudaError_t error) {
    if (error == cudaErrorNoDevice || error == cudaErrorInsufficientDriver) {
        std::puts("Cannot run CUDA: there is no GPU");
        std::exit(77);
    }
    if (error != cudaSuccess) {
        throw std::runtime_error(cudaGetErrorString(error));
    }
}

template <class T>
class DeviceArray {
public:
    explicit DeviceArray(std::size_t count) : count_(count) {
        require_cuda(cudaMalloc(&data_, count * sizeof(T)));
    }
    explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) {
        require_cuda(cudaMemcpy(data_, values.data(), count_ * sizeof(T), cudaMemcpyHostToDevice));
    }
    DeviceArray(const DeviceArray&) = delete;
    DeviceArray& operator=(const DeviceArray&) = delete;
    ~DeviceArray() { cudaFree(data_); }

    T* data() const { return data_; }
    std::span<T> span() const { return {data_, count_}; }

    std::vector<T> download() const {
        std::vector<T> values(count_);
        require_cuda(cudaMemcpy(values.data(), data_, count_ * sizeof(T), cudaMemcpyDeviceToHost));
        return values;
    }

private:
    T* data_ = nullptr;
    std::size_t count_;
};

} // namespace sdfx::test
