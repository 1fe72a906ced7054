#include "catalogue/entry.hpp"

#include <sdfx/sdf/domain.hpp>
#include <sdfx/sdf/seams.hpp>

namespace sdfx::catalogue {
namespace combinations {
namespace {

constexpr Claims steep = bound(1.4142136f);

Numbers<1, true> a(const char* name = "a") {
    return varying<1>(name, Source::square, -1, 1);
}

Numbers<1, true> b(const char* name = "b") {
    return varying<1>(name, Source::circle, -1, 1);
}

Numbers<1, false> count() {
    return whole("count", 1, 6, 3.0f);
}

std::vector<Entry> members() {
    return {
        SDFX_ENTRY(merge, bound(), a(), b()),
        SDFX_ENTRY(intersect, bound(), a(), b()),
        SDFX_ENTRY(subtract, bound(), a("base"), b("cutter")),
        SDFX_ENTRY(exclusive_or, bound(), a(), b()),
        SDFX_ENTRY(interpolate, bound(), a(), b(), size("amount", 0.5f)),
        SDFX_ENTRY(round_merge, steep, a(), b(), size("radius", 0.3f)),
        SDFX_ENTRY(round_intersect, steep, a(), b(), size("radius", 0.2f)),
        SDFX_ENTRY(round_subtract, steep, a("base"), b("cutter"), size("radius", 0.15f)),
        SDFX_ENTRY(chamfer_merge, steep, a(), b(), size("size", 0.2f)),
        SDFX_ENTRY(chamfer_intersect, steep, a(), b(), size("size", 0.15f)),
        SDFX_ENTRY(chamfer_subtract, steep, a("base"), b("cutter"), size("size", 0.1f)),
        SDFX_ENTRY(smooth_merge, bound(), a(), b(), size("k", 0.5f)),
        SDFX_ENTRY(smooth_intersect, bound(), a(), b(), size("k", 0.4f)),
        SDFX_ENTRY(smooth_subtract, bound(), a("base"), b("cutter"), size("k", 0.3f)),
        SDFX_ENTRY(smooth_merge_weight, value, a(), b(), size("k", 0.5f)),
        SDFX_ENTRY(smooth_intersect_weight, value, a(), b(), size("k", 0.5f)),
        SDFX_ENTRY(smooth_subtract_weight, value, a("base"), b("cutter"), size("k", 0.5f)),
        SDFX_ENTRY(stairs_merge, bound(), a(), b(), size("size", 0.4f), count()),
        SDFX_ENTRY(stairs_intersect, bound(), a(), b(), size("size", 0.35f), count()),
        SDFX_ENTRY(stairs_subtract, bound(), a("base"), b("cutter"), size("size", 0.3f), count()),
        SDFX_ENTRY(columns_merge, steep, a(), b(), size("size", 0.35f), count()),
        SDFX_ENTRY(columns_intersect, steep, a(), b(), size("size", 0.3f), count()),
        SDFX_ENTRY(columns_subtract, steep, a("base"), b("cutter"), size("size", 0.25f), count()),
        SDFX_ENTRY(round_border, steep, a(), b(), size("radius", 0.2f)),
        SDFX_ENTRY(pipe, steep, a(), b(), size("radius", 0.3f), size("thickness", 0.12f)),
        SDFX_ENTRY(groove_border, bound(), a("base"), b("groove"), size("width", 0.12f),
                   size("depth", 0.25f)),
        SDFX_ENTRY(engrave, steep, a("base"), b("groove"), size("depth", 0.2f)),
        SDFX_ENTRY(tongue, bound(), a("base"), b("ridge"), size("width", 0.12f), size("height", 0.25f)),
        SDFX_ENTRY(offset, bound(), a("distance"), place("amount", 0.25f)),
        SDFX_ENTRY(shell, bound(), a("distance"), size("thickness", 0.2f)),
        SDFX_ENTRY(extrude, steep, a("distance"), varying<1>("height", Source::upward, -1.5f, 1.5f),
                   size("half_height", 0.5f)),
        SDFX_ENTRY(scale_distance, bound(), a("distance"), size("factor", 0.5f)),
        SDFX_ENTRY(stretch_distance, bound(), a("distance"), size("factors", 0.5f, 1.0f, 1.0f)),
    };
}

const bool added = add_family(3, "Combinations", members());

} // namespace
} // namespace combinations
} // namespace sdfx::catalogue
