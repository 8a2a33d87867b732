# What every target of the browser build shares.
add_link_options(-sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)

# Whole, the three fonts would be as large as the rest of the download. Their hinting and ligatures
# are never used. The regular face keeps the alphabets that need no shaping, and the symbols.
function(subset_fonts)
  set(alphabets 20-24F,370-4FF,1E00-1EFF,2000-22FF,25A0-25FF,2713-2718,FFFD)
  set(DejaVuSans ${alphabets},250-36F,500-5FF,10A0-10FF,1D00-1DBF,1F00-1FFF,2300-27FF)
  set(DejaVuSans-Bold ${alphabets})
  set(DejaVuSansMono ${alphabets},2500-259F)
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
