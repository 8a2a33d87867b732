# Run in the browser's build folder: fills TEMPLATE with the program, its script and the licences.
execute_process(COMMAND gzip -9nc vantage.wasm COMMAND base64 OUTPUT_VARIABLE program
                COMMAND_ERROR_IS_FATAL ANY)
file(READ bundles/player.js script)
file(READ ${LICENSE} licence)
file(READ ${NOTICES} notices)
set(licences "\n${licence}\n${notices}")
configure_file(${TEMPLATE} engine/player.html @ONLY)
file(TOUCH engine/player.html)
