// What the generated formulas.hpp records its calls with.
#pragma once

#include <sdfx/codegen/detail/symbol.hpp>

namespace sdfx::detail::codegen {

inline std::string traced_field_name(const std::string& name) {
    return Trace::current() == nullptr ? name : field_name(name, Trace::current()->language);
}

inline NodeId struct_node(const char* type, std::initializer_list<std::pair<const char*, NodeId>> fields) {
    Node node{.kind = NodeKind::record, .type = type};
    for (const auto& [name, value] : fields) {
        node.labels.push_back(traced_field_name(name));
        node.operands.push_back(value);
    }
    return record(std::move(node));
}

/// `node_of_item` is passed in because the overloads for structs are declared later.
template <class Item, class NodeOfItem>
NodeId list_node(const char* type, List<Item> items, NodeOfItem node_of_item) {
    Trace* const trace = Trace::current();
    if (trace != nullptr && items.size() > trace->list_capacity) {
        trace->status =
            Status::error(StatusCode::limit_exceeded, "a list has %d items, but list_capacity is %d",
                          items.size(), trace->list_capacity);
        return 0;
    }
    Node node{
        .kind = NodeKind::record, .operands = {node_of(items.size())}, .type = type, .labels = {"count"}};
    for (int index = 0; index < items.size(); ++index) {
        node.labels.push_back("items[" + std::to_string(index) + "]");
        node.operands.push_back(node_of_item(items[index]));
    }
    return record(std::move(node));
}

template <class Result>
Result traced_call(const char* name, const std::vector<NodeId>& arguments) {
    return traced<Result>(NodeKind::formula, name, arguments);
}

/// A call whose result is a struct, to be read with traced_field().
inline NodeId struct_call(const char* name, const char* type, const std::vector<NodeId>& arguments) {
    return record({NodeKind::formula, name, arguments, 1, type});
}

template <class Result>
Result traced_field(NodeId owner, const char* name) {
    return traced<Result>(NodeKind::member, traced_field_name(name), {owner});
}

} // namespace sdfx::detail::codegen
