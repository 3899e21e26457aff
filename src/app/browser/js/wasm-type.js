// Some hosts send wasm without its media type. `tools/bundle-code` has the loaders call this instead.

const { instantiateStreaming } = WebAssembly;
const headers = { "content-type": "application/wasm" };

/** @param {Response | Promise<Response>} source @param {WebAssembly.Imports} imports */
async function instantiate(source, imports) {
  const response = await source;
  // The browser keeps compiled code only for the response that it made itself.
  const isTyped = response.headers.get("content-type") === headers["content-type"];
  return instantiateStreaming(
    isTyped ? response : new Response(response.body, { status: response.status, headers }),
    imports,
  );
}

export { instantiate as "WebAssembly.instantiateStreaming" };
