#include "catalogue/catalogue.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace sdfx::catalogue {
namespace {

std::map<int, std::vector<Entry>>& families() {
    static std::map<int, std::vector<Entry>> by_rank;
    return by_rank;
}

std::vector<Entry> gather() {
    std::vector<Entry> all;
    for (const auto& [rank, members] : families()) {
        all.insert(all.end(), members.begin(), members.end());
    }
    for (Entry& entry : all) {
        const bool is_shared = std::count_if(all.begin(), all.end(), [&](const Entry& other) {
                                   return other.name == entry.name;
                               }) > 1;
        entry.id =
            entry.name + (is_shared ? "_" + std::to_string(entry.parameters[0].slots.size()) + "d" : "");
    }
    return all;
}

} // namespace

std::vector<float> Entry::example_row() const {
    std::vector<float> row;
    for (const Parameter& parameter : parameters) {
        for (const Slot& slot : parameter.slots) {
            row.push_back(slot.example);
        }
    }
    return row;
}

std::vector<std::size_t> Entry::varying_slots() const {
    std::vector<std::size_t> slots;
    for (const Parameter& parameter : parameters) {
        for (std::size_t i = 0; i < parameter.slots.size() && parameter.source != Source::example; ++i) {
            slots.push_back(parameter.offset + i);
        }
    }
    return slots;
}

bool Entry::is_solid() const {
    return (view == View::distance || view == View::domain) && parameters[0].slots.size() == 3;
}

const std::vector<Entry>& entries() {
    static const std::vector<Entry> all = gather();
    return all;
}

const Entry& find_entry(const std::string& id) {
    for (const Entry& entry : entries()) {
        if (entry.id == id) {
            return entry;
        }
    }
    throw std::runtime_error("the catalogue has no " + id);
}

bool add_family(int rank, const std::string& family, std::vector<Entry> members) {
    std::vector<Entry>& known = families().try_emplace(rank, members).first->second;
    for (std::size_t i = 0; i < members.size(); ++i) {
        known[i].family = family;
        if (members[i].pack_sweep != nullptr) {
            known[i].scalar_sweep = members[i].scalar_sweep;
            known[i].pack_sweep = members[i].pack_sweep;
        } else {
            known[i].evaluators = members[i].evaluators;
        }
    }
    return true;
}

} // namespace sdfx::catalogue
