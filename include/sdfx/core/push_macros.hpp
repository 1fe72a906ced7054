// Hides the min and max macros of Windows until pop_macros.hpp. A header that calls either name
// includes this after its other includes. No include guard.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
