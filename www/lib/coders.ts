// The build puts these in place of the globals, in dependencies too. Jest's jsdom hides the globals, but not Node's own.

export const { TextDecoder, TextEncoder } = globalThis.TextDecoder ? globalThis : process.getBuiltinModule('util');
