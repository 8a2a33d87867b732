# What every target of the browser build shares.
add_link_options(-sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)

# Whole, the three fonts would be as large as the rest of the download. Each keeps the Latin, Greek
# and Cyrillic alphabets, and every character in our own text. The regular face also keeps
# mathematics and common symbols.
function(subset_fonts)
  set(common 20-17F,218-21B,386-3CE,400-45F,490-491,1EA0-1EF9,2010-203A,2190-2195,2212,FFFD)
  set(DejaVuSans ${common},180-24F,2070-22C5,25A0-25FF,2605-2606,2660-266F,26A0,2713-2718,27E8-27E9)
  set(DejaVuSans-Bold ${common},25A0-25CF,2713-2718)
  set(DejaVuSansMono ${common})
  set(folder ${CMAKE_BINARY_DIR}/fonts)
  file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/src/ui/*.c ${PROJECT_SOURCE_DIR}/scenes/*.lua
       ${PROJECT_SOURCE_DIR}/scripts/lib/*.lua ${PROJECT_SOURCE_DIR}/docs/course/*.md)
  file(MAKE_DIRECTORY ${folder})
  execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${sources} COMMAND tr -d "\\0-\\177"
                  OUTPUT_FILE ${folder}/used.txt)
  find_program(SUBSET_PROGRAM hb-subset REQUIRED)
  foreach(face DejaVuSans DejaVuSans-Bold DejaVuSansMono)
    execute_process(COMMAND ${SUBSET_PROGRAM} ${DEJAVU_FOLDER}/${face}.ttf --unicodes=${${face}}
                            --text-file=${folder}/used.txt --no-hinting
                            --drop-tables+=GPOS,GSUB,GDEF,MATH,kern --output-file=${folder}/new
                    COMMAND_ERROR_IS_FATAL ANY)
    file(COPY_FILE ${folder}/new ${folder}/${face}.ttf ONLY_IF_DIFFERENT)
  endforeach()
  set(DEJAVU_FOLDER ${folder} PARENT_SCOPE)
endfunction()
subset_fonts()
