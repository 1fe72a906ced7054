// Compares two PNG files, such as an engine's screenshot and a reference.
#include <sdfx/io/png.hpp>
#include <sdfx/raster/compare.hpp>

#include <CLI/CLI.hpp>

namespace {

enum ExitCode { matched = 0, differed = 1, failed = 2 };

struct Options {
    std::string reference;
    std::string picture;
    std::string difference;
    sdfx::CompareSettings settings;
};

sdfx::Status compare_files(const Options& options, sdfx::Comparison& comparison) {
    sdfx::Image reference;
    sdfx::Image picture;
    sdfx::Status status = sdfx::read_png(options.reference.c_str(), reference);
    if (status) {
        status = sdfx::read_png(options.picture.c_str(), picture);
    }
    if (status) {
        status = sdfx::compare_images(reference, picture, options.settings, comparison);
    }
    if (status && !options.difference.empty()) {
        status = sdfx::write_png(options.difference.c_str(), comparison.difference);
    }
    return status;
}

void report(const sdfx::Comparison& comparison, const sdfx::CompareSettings& settings) {
    const std::size_t total = comparison.difference.pixels.size();
    std::printf("%s: %zu of %zu pixels (%.3g%%, %.3g%% allowed) are off by more than %g of 255; mean error "
                "%.3g, largest %.3g at (%d, %d)\n",
                comparison.matches ? "match" : "mismatch", comparison.differing_pixels, total,
                100 * static_cast<double>(comparison.differing_pixels) / static_cast<double>(total),
                100 * static_cast<double>(settings.allowed_fraction), static_cast<double>(settings.tolerance),
                static_cast<double>(comparison.mean_error), static_cast<double>(comparison.max_error),
                comparison.worst_pixel.x, comparison.worst_pixel.y);
}

int fail(const char* message) {
    std::fprintf(stderr, "sdfx-compare: %s\n", message);
    return failed;
}

} // namespace

int main(int argc, char** argv) {
    Options options;
    CLI::App app("Compares two PNG files. Exits with 0 if they match, 1 if they do not, and 2 on an error.",
                 "sdfx-compare");
    app.option_defaults()->always_capture_default();
    app.add_option("reference", options.reference, "The picture as it should be")->required();
    app.add_option("picture", options.picture, "The picture to check")->required();
    app.add_option("--tolerance", options.settings.tolerance,
                   "The error that a channel may have, from 0 to 255");
    app.add_option("--shift", options.settings.shift, "How many pixels away a match may be, up to 8");
    app.add_option("--allowed-fraction", options.settings.allowed_fraction,
                   "The share of pixels that may differ, from 0 to 1");
    app.add_flag("--ignore-alpha", options.settings.ignore_alpha, "Compare only red, green and blue");
    app.add_option("--difference", options.difference,
                   "Write a picture of the differing pixels to this file");
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    } catch (const CLI::ParseError& error) {
        return fail(error.what());
    }
    sdfx::Comparison comparison;
    if (const sdfx::Status status = compare_files(options, comparison); !status) {
        return fail(status.message());
    }
    report(comparison, options.settings);
    return comparison.matches ? matched : differed;
}
