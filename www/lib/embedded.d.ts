// Modules that scripts/bundle.ts makes while it bundles.

declare module 'embedded:wasm' {
  /** The WebAssembly module, gzipped, in base64. */
  const packed: string;
  export default packed;
}

declare module 'embedded:glue' {
  /** Evaluates the glue of wasm-bindgen anew, so that each call can hold an instance of its own. */
  export default function evaluateGlue(): typeof import('#core');
}

declare module 'embedded:worker' {
  /** The text of the script that a worker runs. */
  const source: string;
  export default source;
}

declare module 'embedded:limits' {
  /** What the module's `limits` gave at the time of the build. */
  const limits: import('#core').Limits;
  export default limits;
}
