// An opaque outline, as a material's next pass.
// Written for Godot 4; not run in Godot.
shader_type spatial;
render_mode unshaded, cull_front;

#include "outline.gdshaderinc"
