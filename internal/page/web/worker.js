
// The first message is the program, and each other a request.
onmessage = ({ data: program }) => {
  const started = (async () => {
    const letters = atob(program);
    const bytes = new Uint8Array(letters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const go = new Go();
    const wasm = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
    go.run((await WebAssembly.instantiateStreaming(wasm, go.importObject)).instance);
  })();
  const failure = (error) => JSON.stringify({ error: `this browser cannot run kifu: ${error}` });
  onmessage = ({ data }) => started.then(() => serve(data)).catch(failure).then((reply) => postMessage(reply));
};
