# vantage_embed(TARGET SYMBOL ROOT PATTERN...) compiles the files under ROOT that match into TARGET
# as `const EmbeddedFile SYMBOL[]`, named relative to ROOT and sorted. See src/base/embedded.h.
function(vantage_embed target symbol root)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
  set(files "")
  if(patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  endif()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DROOT=${root} "-DFILES=${files}"
            -DOUTPUT=${output} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
