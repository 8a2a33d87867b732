# Each fuzz_NAME.c is a libFuzzer target. scripts/fuzz builds and runs them.
if(NOT CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  return()
endif()

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzzers)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE session)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
