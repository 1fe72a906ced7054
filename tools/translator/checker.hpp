// Resolves names, gives every expression its type, and writes out the conversions that C++ leaves implicit.
// Each function here sees only what the library holds so far, and throws Error.
#pragma once

#include "translator/library.hpp"

namespace sdfx::translator {

void check_function(const Library& library, Function& function);
/// A plain struct's field with no default gets zero.
void check_record(const Library& library, Record& record);
void check_constant(const Library& library, Constant& constant, Type type);

} // namespace sdfx::translator
