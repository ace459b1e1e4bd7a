// The consumer's own tools, for the tests to call: an import here resolves in the consumer's node_modules.

export * as esbuild from 'esbuild';
export * as vite from 'vite';
export * as vite7 from 'vite-7';
export { default as webpack } from 'webpack';
