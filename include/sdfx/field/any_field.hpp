// AnyField: holds any field behind one type.
#pragma once

#include <sdfx/field/detail/batch.hpp>

#include <memory>

namespace sdfx {
namespace detail {

/// Far away, but still finite when squared.
inline constexpr float empty_space = 1e18f;

/// The widest pack of any instruction set. Rows are filled in multiples of it, so that any two can call each
/// other.
inline constexpr std::size_t max_lanes = 16;
inline constexpr std::size_t row_length = 4 * max_lanes;

struct alignas(64) FieldRows {
    float rows[6][row_length];
};

/// Opens fields to the meshers.
struct FieldAccess {
    /// Null for the default AnyField.
    template <class Field>
    static const auto* held(const Field& field) {
        return field.held_.get();
    }

    template <class Region>
    static const auto& bounds(const Region& region) {
        return region.bounds_;
    }

    template <class Region>
    static const auto& shapes(const Region& region) {
        return region.shapes_;
    }
};

/// `count` lanes are in use. Results replace the arguments.
template <Dimension N>
class ErasedField {
public:
    virtual ~ErasedField() = default;
    [[nodiscard]] virtual float value(const Vec<N, float>& p) const = 0;
    /// From the point to the value.
    virtual void values(FieldRows& data, std::size_t count) const = 0;
    /// From the point to the gradient, and then the value.
    virtual void gradients(FieldRows& data, std::size_t count) const = 0;
    /// From the low and the high corner to the low and the high value.
    virtual void ranges(FieldRows& data, std::size_t count) const = 0;
};

inline namespace SDFX_ISA {

template <Dimension N, class T>
SDFX_INLINE Vec<N, T> load_rows(const FieldRows& data, int row, std::size_t lane) {
    const auto load = [&](int axis) { return detail::load_lanes<T>(data.rows[row + axis] + lane); };
    return Vec<N, T>(Vec3<T>(load(0), load(1), load(N - 1)));
}

/// Fills the row's first `max_lanes`, since the callee's packs may be wider.
template <class T>
SDFX_INLINE void fill_row(const T& number, float* row) {
    for (std::size_t lane = 0; lane < max_lanes; lane += lanes_of<T>) {
        detail::store_lanes(number, row + lane);
    }
}

template <Dimension N, class Field>
class HeldField final : public ErasedField<N> {
public:
    explicit HeldField(Field field) : field_(std::move(field)) {}

    [[nodiscard]] SDFX_FLATTEN float value(const Vec<N, float>& p) const override {
        return detail::value_at(field_, p);
    }

    SDFX_FLATTEN void values(FieldRows& data, std::size_t count) const override {
        for (std::size_t lane = 0; lane < count; lane += lanes_of<T>) {
            detail::store_lanes(detail::value_at(field_, load_rows<N, T>(data, 0, lane)),
                                data.rows[0] + lane);
        }
    }

    SDFX_FLATTEN void gradients(FieldRows& data, std::size_t count) const override {
        for (std::size_t lane = 0; lane < count; lane += lanes_of<T>) {
            const ValueAndGradient<N, T> result = detail::gradient_at(field_, load_rows<N, T>(data, 0, lane));
            for (Dimension axis = 0; axis < N; ++axis) {
                detail::store_lanes(result.gradient[axis], data.rows[axis] + lane);
            }
            detail::store_lanes(result.value, data.rows[N] + lane);
        }
    }

    SDFX_FLATTEN void ranges(FieldRows& data, std::size_t count) const override {
        for (std::size_t lane = 0; lane < count; lane += lanes_of<T>) {
            const Interval<T> range =
                detail::range_in(field_, load_rows<N, T>(data, 0, lane), load_rows<N, T>(data, N, lane));
            detail::store_lanes(range.low, data.rows[0] + lane);
            detail::store_lanes(range.high, data.rows[1] + lane);
        }
    }

private:
    using T = WidestNumber<Field>;

    Field field_;
};

} // namespace SDFX_ISA
} // namespace detail

/// Stores a copy of any field and keeps its SIMD, gradient and range, at the cost of one virtual call a pack.
/// It is a field itself, crosses source files and instruction sets, and its copies share the stored field.
/// It works in floats, and cannot be exported as a shader. The default one is empty space.
template <Dimension N>
class AnyFieldN {
public:
    AnyFieldN() = default;

    template <class Field, class Isa = sdfx::Isa>
        requires(!std::is_same_v<Field, AnyFieldN>)
    AnyFieldN(Field field) : held_(std::make_shared<detail::HeldField<N, Field>>(std::move(field))) {}

    template <detail::BuiltIn T, glm::qualifier Q>
    T operator()(const glm::vec<N, T, Q>& p) const {
        return static_cast<T>(held_ ? held_->value(Vec<N, float>(p)) : detail::empty_space);
    }

    template <class T>
        requires std::is_same_v<T, Pack>
    T operator()(const Vec<N, T>& p) const {
        if (!held_) {
            return detail::empty_space;
        }
        detail::FieldRows data;
        for (Dimension axis = 0; axis < N; ++axis) {
            detail::fill_row(p[axis], data.rows[axis]);
        }
        held_->values(data, lane_count);
        return T::load(data.rows[0]);
    }

    template <class T>
        requires std::is_same_v<T, PackPair>
    T operator()(const Vec<N, T>& p) const {
        return detail::by_halves(*this, p);
    }

    template <class T, class Isa = sdfx::Isa>
    Dual<T> operator()(const Vec<N, Dual<T>>& p) const {
        if (!held_) {
            return detail::empty_space;
        }
        using Lanes = std::conditional_t<std::is_same_v<T, double>, float, T>;
        detail::FieldRows data;
        for (Dimension axis = 0; axis < N; ++axis) {
            detail::fill_row(static_cast<Lanes>(p[axis].value), data.rows[axis]);
        }
        held_->gradients(data, detail::lanes_of<T>);
        return detail::chain(T(detail::load_lanes<Lanes>(data.rows[N])),
                             Vec<N, T>(detail::load_rows<N, Lanes>(data, 0, 0)), p);
    }

    template <class T, class Isa = sdfx::Isa>
    Interval<T> operator()(const Vec<N, Interval<T>>& p) const {
        if (!held_) {
            return detail::empty_space;
        }
        detail::FieldRows data;
        for (Dimension axis = 0; axis < N; ++axis) {
            detail::fill_row(p[axis].low, data.rows[axis]);
            detail::fill_row(p[axis].high, data.rows[N + axis]);
        }
        held_->ranges(data, detail::lanes_of<T>);
        return {detail::load_lanes<T>(data.rows[0]), detail::load_lanes<T>(data.rows[1])};
    }

private:
    friend struct detail::FieldAccess;

    std::shared_ptr<const detail::ErasedField<N>> held_;
};

using AnyField = AnyFieldN<3>;
using AnyField2 = AnyFieldN<2>;

} // namespace sdfx
