sdfx_add_library(sdfx_translator SOURCES
    body_parser.cpp call_checker.cpp checker.cpp emit.cpp emit_shader_graph.cpp emit_symbols.cpp
    expression_checker.cpp expression_printer.cpp intrinsics.cpp lexer.cpp library.cpp parser.cpp text.cpp type_parser.cpp)
sdfx_add_program(sdfx_translate SOURCES main.cpp LIBRARIES sdfx_translator)
sdfx_compile_quickly(sdfx_translator)
sdfx_compile_quickly(sdfx_translate)
