#include "catalogue/entry.hpp"

namespace sdfx::catalogue {

Entry describe_entry(const char* name, const Claims& claims,
                     std::initializer_list<const Parameter*> parameters, std::size_t result_size) {
    Entry entry{claims, name, {}, {}, {}, result_size};
    std::size_t offset = 0;
    for (const Parameter* parameter : parameters) {
        entry.parameters.push_back(*parameter);
        entry.parameters.back().offset = std::exchange(offset, offset + parameter->slots.size());
    }
    return entry;
}

} // namespace sdfx::catalogue
