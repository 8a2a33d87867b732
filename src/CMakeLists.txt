# One library a folder, linked to the layers that it may use. docs/architecture.md has the map.
set(other_platforms posix windows web)
list(REMOVE_ITEM other_platforms ${VANTAGE_PLATFORM})
list(JOIN other_platforms | other_platforms)
function(vantage_layer name)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
       ${name}/*.c ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$|/(${other_platforms})/")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

vantage_layer(math m lib::cglm)
vantage_layer(base math lib::stb)
vantage_layer(input base)
vantage_layer(world base lib::freetype)
vantage_layer(camera input world)
vantage_layer(system base Threads::Threads)
vantage_layer(panes camera)
vantage_layer(script panes system lua edit) # script/errors reads source text through edit/lua.
vantage_layer(edit script)
vantage_layer(check script)
vantage_layer(session edit check)
vantage_layer(render camera glad lib::png)
vantage_layer(ui panes glad lib::imgui lib::stb)
vantage_layer(window input)
vantage_layer(app session render ui window)

target_include_directories(math PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# Lua's userdata is not aligned as cglm's vector instructions would need.
target_compile_definitions(math PUBLIC CGLM_ALL_UNALIGNED CGLM_USE_ANONYMOUS_STRUCT=1)
target_compile_definitions(system PRIVATE _GNU_SOURCE)
# Private, since a GLFW from another prefix comes with headers, such as iconv.h, that hide libc's.
target_link_libraries(window PRIVATE lib::glfw)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_libraries(window PRIVATE EGL)
endif()
target_compile_definitions(window PUBLIC GLFW_INCLUDE_NONE PRIVATE EGL_NO_X11)
target_compile_definitions(app PUBLIC VANTAGE_VERSION="${PROJECT_VERSION}")

vantage_embed(script embedded_library ${PROJECT_SOURCE_DIR}/scripts/lib *.lua)
vantage_embed(script embedded_scenes ${PROJECT_SOURCE_DIR}/scenes *.lua *.take *.png)
vantage_embed(render embedded_shaders ${CMAKE_CURRENT_SOURCE_DIR}/render/shaders *.glsl)
vantage_embed(ui embedded_fonts ${DEJAVU_FOLDER} DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf)

add_executable(vantage app/main.c)
target_link_libraries(vantage PRIVATE app)
set_target_properties(vantage PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

add_executable(write_manual app/generate/main.c)
target_link_libraries(write_manual PRIVATE app)
