// What the intrinsics of core/ become: a language's own function where it means the same, else a helper.
#pragma once

#include "translator/source.hpp"

#include <string_view>

namespace sdfx::translator {

/// A function that every shading language has.
struct Builtin {
    std::string_view name;
    std::size_t arity = 1;
    /// The arguments that GLSL takes as scalars beside vectors, as digits.
    std::string_view scalar_arguments = {};
    /// The sizes of vector that it takes.
    int smallest = 1;
    int largest = 4;
    /// Its result is a scalar.
    bool reduces = false;
};

/// Null if there is none.
const Builtin* find_builtin(std::string_view name);

/// The helpers and core/'s constants, written in the subset. `builtin::name` is the language's own function.
/// Shader parity holds them to their meaning in core/.
const SourceFile& intrinsic_source();

} // namespace sdfx::translator
