// What scripts/bundle.ts supplies while it bundles the page.

declare module 'embedded:page-worker' {
  /** The text of `worker/script.ts`, bundled with the package. */
  const source: string;
  export default source;
}

declare module '*.css';
