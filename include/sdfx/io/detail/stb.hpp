// A private copy of stb's PNG reader and writer. Its names are static and in our namespace, and its macros
// are undone, so the host may include or compile stb itself: before this, after it or in another file.
#pragma once

#if defined(__GNUC__)
#pragma GCC system_header
#endif

// stb includes these, and must not be the first to do so from inside a namespace.
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <sdfx/io/detail/push_stb_macros.hpp>

#define STB_IMAGE_IMPLEMENTATION
#define STBIDEF static inline
#define STBI_ASSERT(condition) ((void)0)
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_STDIO

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIWDEF static inline
#define STBIW_ASSERT(condition) ((void)0)
#define STBI_WRITE_NO_STDIO

// stb's own declarations are extern "C", which ignores namespaces. These guards skip them, and the few
// that its code needs follow.
#define STBI_INCLUDE_STB_IMAGE_H
#define INCLUDE_STB_IMAGE_WRITE_H

namespace sdfx::detail::stb {
namespace {

// NOLINTBEGIN: the names are stb's.
enum { STBI_default, STBI_grey, STBI_grey_alpha, STBI_rgb, STBI_rgb_alpha };
using stbi_uc = unsigned char;
using stbi_us = unsigned short;
using stbi_write_func = void(void* context, void* data, int size);

struct stbi_io_callbacks {
    int (*read)(void* user, char* data, int size);
    void (*skip)(void* user, int count);
    int (*eof)(void* user);
};
// NOLINTEND

#if __has_include(<stb_image.h>)
#include <stb_image.h>
#include <stb_image_write.h>
#else
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#endif

} // namespace
} // namespace sdfx::detail::stb

#include <sdfx/io/detail/pop_stb_macros.hpp>
