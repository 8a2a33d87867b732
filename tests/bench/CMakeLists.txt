# Benchmarks: built with the tests, run by hand.
file(GLOB benchmarks CONFIGURE_DEPENDS bench_*.c)
foreach(source IN LISTS benchmarks)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE app test_support)
endforeach()
target_link_libraries(bench_window PRIVATE window_test_helpers)
