// How an entry describes its parameters. Each description also knows how to read its argument from a row.
#pragma once

#include "catalogue/catalogue.hpp"

#include <array>

namespace sdfx::catalogue {

/// A number or a vector. `varies` is whether it has a source.
template <Dimension N, bool varies>
struct Numbers : Parameter {
    static constexpr std::size_t size = N;
    static constexpr bool is_varying = varies;

    template <class T>
    static SDFX_INLINE auto read(const T* at, const float* /*plain*/) {
        if constexpr (N == 1) {
            return *at;
        } else {
            return Vec<N, T>(Vec4<T>(at[0], at[1], at[N > 2 ? 2 : 0], at[N - 1]));
        }
    }
};

/// A struct of floats. Its first `integers` members are ints.
template <class Settings, std::size_t integers>
struct Plain : Parameter {
    static constexpr std::size_t size = sizeof(Settings) / sizeof(float);
    static constexpr bool is_varying = false;

    template <class T>
    static SDFX_INLINE Settings read(const T* /*at*/, const float* plain) {
        std::array<float, size> words;
        std::memcpy(words.data(), plain, sizeof words);
        for (std::size_t i = 0; i != integers; ++i) {
            words[i] = detail::bit_cast<float>(sdfx::to_uint(sdfx::round(plain[i])));
        }
        Settings settings;
        std::memcpy(static_cast<void*>(&settings), words.data(), sizeof settings);
        return settings;
    }
};

template <class Item, std::size_t capacity>
struct Items : Parameter {
    static constexpr std::size_t size = 1 + capacity * sizeof(Item) / sizeof(float);
    static constexpr bool is_varying = false;

    template <class T>
    static SDFX_INLINE List<Item> read(const T* /*at*/, const float* plain) {
        return {reinterpret_cast<const Item*>(plain + 1),
                static_cast<int>(sdfx::clamp(sdfx::round(*plain), 0, capacity))};
    }
};

/// One slot for each example.
Parameter describe(const char* name, float low, float high, std::initializer_list<float> examples,
                   Source source = Source::example);

/// One slot for each 4 bytes of the three structs, of which the first `integers` are ints.
Parameter describe_struct(const char* name, const void* low, const void* high, const void* example,
                          std::size_t size, std::size_t integers);

/// Each item's slots have the ranges of `item`; `examples` has the floats of every item.
Parameter describe_list(Parameter item, std::initializer_list<float> examples);

inline Numbers<1, false> number(const char* name, float low, float high, float example) {
    return {describe(name, low, high, {example})};
}

/// A length from 0 to 1, or a vector of them.
template <class... Floats>
Numbers<sizeof...(Floats), false> size(const char* name, Floats... example) {
    return {describe(name, 0, 1, {example...})};
}

/// A position or a direction, from -1 to 1 on each axis.
template <class... Floats>
Numbers<sizeof...(Floats), false> place(const char* name, Floats... example) {
    return {describe(name, -1, 1, {example...})};
}

template <class... Floats>
Numbers<sizeof...(Floats), false> whole(const char* name, float low, float high, Floats... example) {
    Parameter parameter = describe(name, low, high, {example...});
    for (Slot& slot : parameter.slots) {
        slot.is_whole = true;
    }
    return {parameter};
}

template <class... Floats>
Numbers<sizeof...(Floats), false> vector(const char* name, float low, float high, Floats... example) {
    return {describe(name, low, high, {example...})};
}

template <Dimension N>
Numbers<N, true> varying(const char* name, Source source, float low, float high) {
    Parameter parameter = describe(name, low, high, {0.25f, 0.5f, 0.75f, 1}, source);
    parameter.slots.resize(N);
    parameter.is_unit = source == Source::normal;
    return {parameter};
}

template <Dimension N>
Numbers<N, true> point(const char* name = "p", float reach = 1.5f) {
    return varying<N>(name, Source::point, -reach, reach);
}

inline Numbers<3, false> unit(const char* name, float x, float y, float z) {
    Parameter parameter = describe(name, -1, 1, {x, y, z});
    parameter.is_unit = true;
    return {parameter};
}

template <class Settings, std::size_t integers = 0>
Plain<Settings, integers> settings(const char* name, const Settings& low, const Settings& high,
                                   const Settings& example = {}) {
    return {describe_struct(name, &low, &high, &example, sizeof(Settings) / sizeof(float), integers)};
}

} // namespace sdfx::catalogue
