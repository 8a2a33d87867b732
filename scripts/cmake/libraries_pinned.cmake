# The libraries of the Windows, portable Linux and browser builds, from pinned source. Only the parts
# that Vantage uses are compiled, which also leaves out the code that Debian's security patches to
# these releases mend. Read those patches again when you pin another release or compile more of one.
foreach(name cglm dejavu freetype imgui libpng libwebp stb zlib)
  use_pinned(${name})
endforeach()
set(generated ${CMAKE_BINARY_DIR}/pinned)

# Copies a configuration header without the lines that match `pattern`.
function(copy_without_lines input output pattern)
  file(READ ${input} text)
  string(REGEX REPLACE "\n${pattern}[^\n]*" "" text "${text}")
  file(CONFIGURE OUTPUT ${output} CONTENT "${text}" @ONLY)
endfunction()

add_pinned_library(cglm ${cglm_SOURCE_DIR}/include)
add_notice(cglm ${cglm_SOURCE_DIR}/LICENSE)

add_pinned_library(imgui ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/imgui*.cpp)
target_compile_definitions(pinned_imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS
                           IMGUI_DISABLE_WIN32_FUNCTIONS IMGUI_DISABLE_FILE_FUNCTIONS)
add_notice("Dear ImGui" ${imgui_SOURCE_DIR}/LICENSE.txt)

# Only the tests link the two image files: world/image.c builds the decoders that the program uses.
foreach(name ds image image_write)
  string(TOUPPER ${name} upper_name)
  file(CONFIGURE OUTPUT ${generated}/stb/${name}.c
       CONTENT "#define STB_${upper_name}_IMPLEMENTATION\n#include <stb_${name}.h>\n")
endforeach()
add_pinned_library(stb ${stb_SOURCE_DIR} ${generated}/stb/*.c)
add_notice(stb ${stb_SOURCE_DIR}/LICENSE)

set(sources adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
list(TRANSFORM sources REPLACE .+ ${zlib_SOURCE_DIR}/\\0.c)
add_pinned_library(zlib ${zlib_SOURCE_DIR} ${sources})
add_notice(zlib ${zlib_SOURCE_DIR}/zlib.h PATTERN "Copyright.*source distribution\\.")

# libpng only writes, and only through its row interface.
copy_without_lines(${libpng_SOURCE_DIR}/scripts/pnglibconf.h.prebuilt ${generated}/png/pnglibconf.h
                   "#define PNG_([A-Z]+_)?(READ|SIMPLIFIED)[A-Za-z0-9_]*_SUPPORTED")
set(sources png pngerror pngget pngmem pngset pngtrans pngwio pngwrite pngwtran pngwutil)
list(TRANSFORM sources REPLACE .+ ${libpng_SOURCE_DIR}/\\0.c)
add_pinned_library(png "${generated}/png;${libpng_SOURCE_DIR}" ${sources})
target_compile_definitions(pinned_png PRIVATE PNG_ARM_NEON_OPT=0)
target_link_libraries(pinned_png PUBLIC lib::zlib)
add_notice(libpng ${libpng_SOURCE_DIR}/LICENSE)

set(source ${libwebp_SOURCE_DIR}/src)
file(GLOB sources ${source}/dec/*.c ${source}/dsp/*.c ${source}/utils/*.c)
list(FILTER sources EXCLUDE REGEX "(enc|cost|ssim|mips|msa|bit_writer)[a-z0-9_]*\\.c$")
add_pinned_library(webp ${source} ${sources})
target_include_directories(pinned_webp PRIVATE ${libwebp_SOURCE_DIR})
add_notice(libwebp ${libwebp_SOURCE_DIR}/COPYING)

# FreeType draws unhinted TrueType and OpenType outlines: no other format, and no font variations.
set(source ${freetype_SOURCE_DIR})
set(config freetype/config)
copy_without_lines(${source}/include/${config}/ftmodule.h ${generated}/freetype/${config}/ftmodule.h
                   "FT_USE_MODULE[^\n]* (autofit|t1|pfr|t42|winfnt|pcf|bdf|pshinter|ft_raster1|ft_sdf|ft_bitmap|ft_svg)")
set(unused GX_VAR BYTECODE SUBPIXEL_HINTING USE_LZW USE_ZLIB MAC_FONTS SVG ADOBE_GLYPH_LIST
           EMBEDDED_BITMAPS COLOR_LAYERS BDF)
list(JOIN unused | unused)
copy_without_lines(${source}/include/${config}/ftoption.h ${generated}/freetype/${config}/ftoption.h
                   "#define (FT|TT)_CONFIG_OPTION_(${unused})")
set(sources base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftsystem cff/cff psaux/psaux
            psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM sources REPLACE .+ ${source}/src/\\0.c)
add_pinned_library(freetype "${generated}/freetype;${source}/include" ${sources})
target_compile_definitions(pinned_freetype PRIVATE FT2_BUILD_LIBRARY)
add_notice("FreeType: portions of this software are copyright 2024 The FreeType Project (www.freetype.org)"
           ${source}/docs/FTL.TXT)

# Debian's source of the fonts needs FontForge, so its binary package stands in for the release.
if(EXISTS ${dejavu_SOURCE_DIR}/data.tar.xz)
  file(ARCHIVE_EXTRACT INPUT ${dejavu_SOURCE_DIR}/data.tar.xz DESTINATION ${generated}/dejavu)
  set(DEJAVU_FOLDER ${generated}/dejavu/usr/share/fonts/truetype/dejavu)
  add_notice("DejaVu fonts" ${generated}/dejavu/usr/share/doc/fonts-dejavu-core/copyright)
else()
  set(DEJAVU_FOLDER ${dejavu_SOURCE_DIR}/ttf)
  add_notice("DejaVu fonts" ${dejavu_SOURCE_DIR}/LICENSE)
endif()

if(NOT EMSCRIPTEN)
  add_library(lib::glfw INTERFACE IMPORTED)
  use_pinned(glfw)
  set(GLFW_BUILD_DOCS OFF CACHE BOOL "")
  set(GLFW_INSTALL OFF CACHE BOOL "")
  add_subdirectory(${glfw_SOURCE_DIR} ${generated}/glfw EXCLUDE_FROM_ALL)
  target_compile_options(glfw PRIVATE -w)
  target_link_libraries(lib::glfw INTERFACE glfw)
  add_notice(GLFW ${glfw_SOURCE_DIR}/LICENSE.md)
endif()

if(MINGW)
  add_notice("MinGW-w64's run-time library" /usr/share/doc/mingw-w64-common/copyright)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_link_options(-static-libstdc++ -static-libgcc)
endif()

if(VANTAGE_TESTS)
  use_pinned(cmocka)
  add_pinned_library(cmocka ${cmocka_SOURCE_DIR}/include ${cmocka_SOURCE_DIR}/src/cmocka.c)
  target_compile_definitions(pinned_cmocka PUBLIC CMOCKA_STATIC HAVE_UINTPTR_T
                             PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H)
  target_compile_options(pinned_cmocka PUBLIC "SHELL:-include stdint.h")
endif()
