# Every file in pictures/ registers its own pictures. They are objects, since nothing refers to them by name.
file(GLOB pictures CONFIGURE_DEPENDS pictures/*.cpp)
add_library(gallery_pictures OBJECT gallery.cpp ${pictures})
sdfx_configure(gallery_pictures)
target_include_directories(gallery_pictures PUBLIC ..)

sdfx_add_program(gallery SOURCES main.cpp LIBRARIES gallery_pictures CLI11::CLI11)
