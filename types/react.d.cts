// `nqueens-wasm/react`: only types, which teach the tags to the JSX of React.

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type {
  BoardChangeEvent,
  BoardMessageEvent,
  NQueensBoard,
  NQueensSearch,
  SearchChangeEvent,
} from '../dist/cjs/element.js';
import type { BoardProps, SearchProps } from './attributes.cjs';

/** React 19 gives a handler in lower case the element's own event, with its `detail`. */
interface Handlers {
  onchange?: ((event: BoardChangeEvent) => void) | undefined;
  onmessage?: ((event: BoardMessageEvent) => void) | undefined;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'n-queens-board': DetailedHTMLProps<HTMLAttributes<NQueensBoard>, NQueensBoard> & BoardProps & Handlers;
      'n-queens-search': DetailedHTMLProps<HTMLAttributes<NQueensSearch>, NQueensSearch> &
        SearchProps & { onchange?: ((event: SearchChangeEvent) => void) | undefined };
    }
  }
}
