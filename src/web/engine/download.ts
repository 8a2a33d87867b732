// Fetches and compiles the program.

// The size of vantage.wasm is unknown when a server compresses it, so progress assumes this many bytes.
const USUAL_SIZE = 2.5e6;

export async function downloadProgram(
  onProgress?: (fraction: number) => void,
): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("vantage.wasm", document.baseURI));
  if (!response.ok || !response.body)
    throw new Error(`vantage.wasm could not be loaded (${response.status}).`);
  const stated = response.headers.has("Content-Encoding")
    ? 0
    : Number(response.headers.get("Content-Length"));
  let received = 0;
  const counted = response.body.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        received += chunk.length;
        onProgress?.(Math.min(received / (stated || USUAL_SIZE), 0.99));
        output.enqueue(chunk);
      },
    }),
  );
  // Not every host gives the file its type, which compiling as it arrives requires.
  const typed = new Response(counted, { headers: { "Content-Type": "application/wasm" } });
  const program = await WebAssembly.compileStreaming(typed);
  onProgress?.(1);
  return program;
}
