// The first message is the program, and each other a request.
self.onmessage = ({ data: program }) => {
  const started = (async () => {
    const letters = atob(program);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const go = new Go();
    const wasm = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
    go.run((await WebAssembly.instantiateStreaming(wasm, go.importObject)).instance);
  })();
  const failure = (/** @type {unknown} */ error) => JSON.stringify({ error: `this browser cannot run kifu: ${error}` });
  self.onmessage = ({ data }) =>
    started
      .then(() => (data.pixels ? readPicture(data.text, data.pixels) : serve(data.text)))
      .catch(failure)
      .then((reply) => postMessage(reply));
};
