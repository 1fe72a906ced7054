sdfx_add_test(translator SOURCES generated_test.cpp translator_test.cpp
    LIBRARIES sdfx_reference sdfx_catalogue_evaluators)
sdfx_compile_quickly(test_translator)
