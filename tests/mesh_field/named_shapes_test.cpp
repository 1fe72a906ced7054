#include "catalogue/rows.hpp"

#include <sdfx/field/named_shapes.hpp>

#include <doctest/doctest.h>

using namespace sdfx;

TEST_CASE("every 3D shape of the catalogue can be made by name") {
    std::size_t count = 0;
    AnyField field;
    for (const catalogue::Entry& entry : catalogue::entries()) {
        if (entry.family == "3D shapes" && entry.kind != catalogue::Kind::neither) {
            const catalogue::Row row = catalogue::seeded_rows(entry, 1)[0];
            CAPTURE(entry.id);
            REQUIRE(make_shape(entry.name, std::span(row).subspan(3), field));
            CHECK(field(glm::vec3(row[0], row[1], row[2])) == doctest::Approx(entry.evaluate(row, row)[0]));
            CHECK((named_shapes[count].name == entry.name &&
                   named_shapes[count].parameter_count == row.size() - 3));
            ++count;
        }
    }
    CHECK(count == std::size(named_shapes));
    CHECK(std::string(make_shape("box", {1}, field).message()) == "box takes 3 numbers, not 1");
    CHECK((!make_shape("cube", {1}, field) && !make_shape("sphere", {NAN}, field)));
}
