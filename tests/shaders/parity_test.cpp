// Every catalogue entry, executed in a shader, against the CPU.
#include "program.hpp"
#include "support/vectors.hpp"

#include <doctest/doctest.h>

#include <map>

using namespace sdfx;
using catalogue::Entry;
using test::Row;

namespace {

struct Worst {
    double error = 0;
    std::string where;
    std::size_t seeded_jumps = 0;
};

constexpr std::size_t seeded_count = 256;

test::Job job_for(ShaderLanguage language, const Entry& entry) {
    test::Job job{test::call_entry(language, entry), catalogue::seeded_rows(entry, seeded_count)};
    for (const Row& row : catalogue::edge_rows(entry, 256)) {
        job.rows.push_back(row);
    }
    return job;
}

Worst judge_all(const Entry& entry, const std::vector<Row>& rows, const std::vector<Row>& results) {
    Worst worst;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::span<const float> result(results[i].data(), entry.result_size);
        const catalogue::Verdict verdict = catalogue::judge(entry, rows[i], result);
        worst.seeded_jumps += verdict.is_at_jump && i < seeded_count ? 1 : 0;
        if (verdict.error > worst.error) {
            worst.error = verdict.error;
            worst.where = entry.id + " of " + catalogue::describe_row(rows[i]) + "gives " +
                          catalogue::describe_row(result);
        }
    }
    return worst;
}

} // namespace

TEST_CASE("every entry agrees with the CPU within its tolerance") {
    constexpr std::size_t entries_in_a_shader = 12;
    const std::vector<Entry>& entries = catalogue::entries();
    for (const ShaderLanguage language : test::driver_languages()) {
        const char* const language_name = language == ShaderLanguage::hlsl   ? "HLSL"
                                          : language == ShaderLanguage::glsl ? "GLSL"
                                                                             : "WGSL";
        std::map<float, std::pair<double, std::string>> largest;
        for (std::size_t first = 0; first < entries.size(); first += entries_in_a_shader) {
            std::vector<test::Job> jobs;
            for (std::size_t i = first; i < std::min(first + entries_in_a_shader, entries.size()); ++i) {
                jobs.push_back(job_for(language, entries[i]));
            }
            const std::vector<std::vector<Row>> results =
                test::run_jobs(language, test::shader_library(language), jobs);
            for (std::size_t i = 0; i < jobs.size(); ++i) {
                const Entry& entry = entries[first + i];
                const Worst worst = judge_all(entry, jobs[i].rows, results[i]);
                INFO((std::string(language_name) + ": " + worst.where));
                CHECK(worst.error <= entry.tolerance);
                CHECK(worst.seeded_jumps <= 4);
                largest[entry.tolerance] = std::max(largest[entry.tolerance], {worst.error, entry.id});
            }
        }
        for (const auto& [tolerance, found] : largest) {
            std::printf("%s on %s, tolerance %g: largest error %.2g, in %s\n", language_name,
                        test::driver_name().c_str(), tolerance, found.first, found.second.c_str());
        }
    }
}

TEST_CASE("a planted fault fails") {
    const Entry& entry = catalogue::find_entry("chamfer_merge");
    for (const ShaderLanguage language : test::driver_languages()) {
        std::string library = test::shader_library(language);
        library.replace(library.find("0.70710678", library.find("SDFX_SQRT_HALF")), 10, "0.707");
        const test::Job job = job_for(language, entry);
        CHECK(judge_all(entry, job.rows, test::run_jobs(language, library, {job})[0]).error >
              entry.tolerance);
    }
}

TEST_CASE("shaders give the recorded values") {
    const std::vector<test::RecordedVectors> files = test::recorded_vectors();
    REQUIRE(!files.empty());
    for (const ShaderLanguage language : test::driver_languages()) {
        std::vector<test::Job> jobs;
        jobs.reserve(files.size());
        for (const test::RecordedVectors& file : files) {
            jobs.push_back({test::call_entry(language, *file.entry), file.rows});
        }
        const std::vector<std::vector<Row>> results =
            test::run_jobs(language, test::shader_library(language), jobs);
        for (std::size_t i = 0; i < files.size(); ++i) {
            CAPTURE(files[i].entry->id);
            CHECK(std::equal(results[i].begin(), results[i].end(), files[i].results.begin(),
                             test::matches_recorded));
        }
    }
}

TEST_CASE("known edge cases come out the same in shaders") {
    const Entry& hash = catalogue::find_entry("hash_bits_2d");
    const Entry& rim = catalogue::find_entry("rim");
    const std::vector<Row> cells = {{-1, -1, 0}, {100000, 7, 0}, {3e9f, -3e9f, 5}};
    for (const ShaderLanguage language : test::driver_languages()) {
        const auto in = [&](std::size_t offset) { return test::input_at(language, offset); };
        const auto results =
            test::run_jobs(language, test::shader_library(language),
                           {{test::call_entry(language, hash), cells},
                            {test::call_entry(language, rim), {{0, 0, 1.0000001f, 0, 0, 1, 2.5f}}},
                            {test::store("sdfx_mod(" + in(0) + ", " + in(1) + ")"), {{-0.25f, 1}}},
                            {test::store("sdfx_smoothstep(" + in(0) + ", " + in(1) + ", " + in(2) + ")"),
                             {{0.8f, 0, 0.2f}}}});
        CHECK(judge_all(hash, cells, results[0]).error == 0);
        CHECK(results[1][0][0] == 0);
        CHECK(results[2][0][0] == 0.75f);
        CHECK(results[3][0][0] == doctest::Approx(0.84375));
    }
}
