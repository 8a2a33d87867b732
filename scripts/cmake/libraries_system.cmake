# The libraries of the plain build, from the system's packages.
find_package(PkgConfig REQUIRED)
function(add_system_library name package)
  pkg_check_modules(system_${name} ${ARGN} IMPORTED_TARGET GLOBAL ${package})
  if(system_${name}_FOUND)
    add_library(lib::${name} ALIAS PkgConfig::system_${name})
  endif()
endfunction()

add_system_library(freetype freetype2 REQUIRED)
add_system_library(glfw glfw3>=3.3 REQUIRED)
add_system_library(imgui imgui<1.92 REQUIRED) # 1.92 has another font API.
add_system_library(png libpng REQUIRED)
add_system_library(stb stb REQUIRED)
add_system_library(webp libwebp REQUIRED)
add_system_library(zlib zlib REQUIRED)
add_system_library(cmocka cmocka)

# Only cglm's inline functions are used, so its shared library is not linked.
pkg_check_modules(CGLM REQUIRED cglm)
add_library(lib::cglm INTERFACE IMPORTED)
target_include_directories(lib::cglm INTERFACE ${CGLM_INCLUDE_DIRS})

find_path(DEJAVU_FOLDER DejaVuSans.ttf REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF)

foreach(package fonts-dejavu-core libimgui-dev libcglm-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    add_notice(${package} /usr/share/doc/${package}/copyright)
  endif()
endforeach()
