import packed from 'embedded:wasm';
import { gunzipSync, strToU8 } from 'fflate';

/** The bytes of the embedded module. The platform's own DecompressionStream is asynchronous, and calls are not. */
export function unpack(): Uint8Array<ArrayBuffer> {
  return gunzipSync(strToU8(atob(packed), true));
}
