// Go's own script gives the worker this class, and the program then gives it serve.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function serve(request: string): string;
declare function readPicture(request: string, pixels: Uint8ClampedArray): string;
