# What every target of the browser build shares.
add_link_options(-sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)

# Whole, the three fonts would be as large as the rest of the download. Each keeps the Latin, Greek
# and Cyrillic alphabets, and the regular face also mathematics and common symbols.
function(subset_fonts)
  set(common 20-17F,218-21B,386-3CE,400-45F,490-491,1EA0-1EF9,2010-203A,2190-2195,2212,FFFD)
  set(DejaVuSans ${common},180-24F,2070-22C5,25A0-25FF,2605-2606,2660-266F,26A0,2713-2718,27E8-27E9)
  set(DejaVuSans-Bold ${common},25A0-25CF,2713-2718)
  set(DejaVuSansMono ${common})
  set(folder ${CMAKE_BINARY_DIR}/fonts)
  file(MAKE_DIRECTORY ${folder})
  find_program(SUBSET_PROGRAM hb-subset REQUIRED)
  foreach(face DejaVuSans DejaVuSans-Bold DejaVuSansMono)
    if(${CMAKE_CURRENT_FUNCTION_LIST_FILE} IS_NEWER_THAN ${folder}/${face}.ttf)
      execute_process(COMMAND ${SUBSET_PROGRAM} ${DEJAVU_FOLDER}/${face}.ttf --unicodes=${${face}}
                              --no-hinting --drop-tables+=GPOS,GSUB,GDEF,MATH,kern
                              --output-file=${folder}/${face}.ttf COMMAND_ERROR_IS_FATAL ANY)
    endif()
  endforeach()
  set(DEJAVU_FOLDER ${folder} PARENT_SCOPE)
endfunction()
subset_fonts()
