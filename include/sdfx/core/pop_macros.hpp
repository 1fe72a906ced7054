// Restores what push_macros.hpp hid. No include guard.
#pragma pop_macro("min")
#pragma pop_macro("max")
