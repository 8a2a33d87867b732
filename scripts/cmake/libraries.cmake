# Lua is built from pinned source, glad is generated, and every other library is the system's.
include(${CMAKE_CURRENT_LIST_DIR}/pinned.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/lua.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CGLM REQUIRED cglm)
pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET freetype2)
pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3>=3.3)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui<1.92) # 1.92 has another font API.
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)

find_path(DEJAVU_FOLDER DejaVuSans.ttf REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF)

find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_folder ${CMAKE_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3,gles2=3.0 --merge
          --extensions=GL_ARB_sample_shading --out-path ${glad_folder} c
  VERBATIM)
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
