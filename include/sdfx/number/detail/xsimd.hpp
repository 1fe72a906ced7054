// Includes xsimd for hosts with Windows' macros or strict warnings.
#pragma once

#include <sdfx/core/push_macros.hpp>

// GCC 12's AVX-512 intrinsics warn about their own deliberately undefined operands.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif
#include <xsimd/xsimd.hpp>
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

#include <sdfx/core/pop_macros.hpp>
