// sdfx_translate ROOT: renews the files that are translated from the formulas of the repository at ROOT.
#include "translator/emit.hpp"

#include <cstdio>

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::fputs("Usage: sdfx_translate ROOT\nRenews the shader libraries of the repository at ROOT.\n",
                   stderr);
        return 2;
    }
    try {
        for (const sdfx::translator::GeneratedFile& file :
             generate(sdfx::translator::read_library(argv[1]))) {
            renew(argv[1], file);
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
