declare module '*.css';

declare module '*.html' {
  const markup: string;
  export default markup;
}

declare module '*.txt' {
  const text: string;
  export default text;
}
