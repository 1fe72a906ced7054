#include "catalogue/parameters.hpp"

namespace sdfx::catalogue {

Parameter describe(const char* name, float low, float high, std::initializer_list<float> examples,
                   Source source) {
    Parameter parameter{name, {}, source};
    for (const float example : examples) {
        parameter.slots.push_back({low, high, example});
    }
    return parameter;
}

Parameter describe_struct(const char* name, const void* low, const void* high, const void* example,
                          std::size_t size, std::size_t integers) {
    Parameter parameter{.name = name, .slots = {}, .is_plain = true};
    for (std::size_t i = 0; i < size; ++i) {
        const auto read = [&](const void* settings) {
            float word = 0;
            std::memcpy(&word, static_cast<const char*>(settings) + i * sizeof word, sizeof word);
            return i < integers ? static_cast<float>(detail::bit_cast<int>(word)) : word;
        };
        parameter.slots.push_back({read(low), read(high), read(example), i < integers});
    }
    return parameter;
}

Parameter describe_list(Parameter item, std::initializer_list<float> examples) {
    Parameter list = item;
    list.is_plain = true;
    list.item_size = item.slots.size();
    const std::size_t count = examples.size() / list.item_size;
    list.slots = {{1, static_cast<float>(count), static_cast<float>(count), true}};
    for (const float example : examples) {
        Slot slot = item.slots[(list.slots.size() - 1) % list.item_size];
        slot.example = example;
        list.slots.push_back(slot);
    }
    return list;
}

} // namespace sdfx::catalogue
