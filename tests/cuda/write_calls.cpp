// Prints a switch's case for each entry, which formulas.cu compiles into a kernel.
#include "reference/binding.hpp"
#include "translator/text.hpp"

int main(int /*argc*/, char** argv) {
    using namespace sdfx;
    const translator::Library library = translator::read_library(argv[1]);
    int number = 0;
    for (const catalogue::Entry& entry : catalogue::entries()) {
        std::vector<std::string> arguments;
        for (const catalogue::Parameter& parameter : entry.parameters) {
            const translator::Type type =
                reference::function_of(library, entry).variables[arguments.size()].type;
            const std::string name = type.base == translator::Base::record
                                         ? "sdfx::" + library.records[type.record].name
                                     : type.size > 1 ? "glm::vec" + std::to_string(type.size)
                                                     : "float";
            arguments.push_back((type.list ? "read_list<" : "read<") + name + ">(row + " +
                                std::to_string(parameter.offset) + ")");
        }
        std::printf("case %d: write(sdfx::%s(%s), out); break;\n", number++, entry.name.c_str(),
                    translator::join(arguments).c_str());
    }
}
