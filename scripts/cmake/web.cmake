# The browser build. It makes vantage.js, which src/web/engine.ts imports, and the folder `engine`,
# whose files go beside a page: vantage.wasm, worker.js, and player.html for `vantage export`.
set(source ${PROJECT_SOURCE_DIR}/src)
set(engine ${CMAKE_BINARY_DIR}/engine)

# The build is for size, but for the libraries in which a frame spends its time.
foreach(target lua render)
  target_compile_options(${target} PRIVATE -O2)
endforeach()

# JavaScript may call main, and each function that these headers declare.
set(headers ${source}/app/page/page.h ${source}/window/web/canvas.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(exports main malloc free)
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "(page|canvas)_[a-z_]+\\(" names "${text}")
  list(APPEND exports ${names})
endforeach()
list(TRANSFORM exports REPLACE "^([a-z_]+)\\(?$" "_\\1")
list(JOIN exports , exports)

target_link_options(vantage PRIVATE
  -sMODULARIZE -sEXPORT_NAME=createRuntime -sINVOKE_RUN=0 -sENVIRONMENT=web,worker
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,ccall,allocateUTF8,UTF8ToString
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sDYNAMIC_EXECUTION=0)

set(esbuild ${source}/web/node_modules/.bin/esbuild)
file(GLOB scripts CONFIGURE_DEPENDS ${source}/web/engine.ts ${source}/web/engine/*)
add_custom_command(
  OUTPUT ${engine}/player.html
  COMMAND ${CMAKE_COMMAND} -E copy vantage.wasm ${engine}/vantage.wasm
  COMMAND ${esbuild} ${source}/web/engine/worker.ts ${source}/web/engine/player.ts --bundle --minify
          --target=es2022 --log-level=warning --alias:vantage-runtime=./vantage.js --outdir=bundles
  COMMAND ${CMAKE_COMMAND} -E copy bundles/worker.js ${engine}/worker.js
  COMMAND ${CMAKE_COMMAND} -DTEMPLATE=${source}/web/engine/player.html -DNOTICES=${VANTAGE_NOTICES}
          -DLICENSE=${PROJECT_SOURCE_DIR}/LICENSE -P ${CMAKE_CURRENT_LIST_DIR}/write_player.cmake
  WORKING_DIRECTORY ${CMAKE_BINARY_DIR}
  DEPENDS vantage ${scripts} ${CMAKE_CURRENT_LIST_DIR}/write_player.cmake
  VERBATIM)
add_custom_target(engine DEPENDS ${engine}/player.html)
