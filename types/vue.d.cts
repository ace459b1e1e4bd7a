// `nqueens-wasm/vue`: only types, which teach the tags to the templates of Vue 3.

import type { HTMLAttributes, PublicProps } from 'vue';
import type {
  BoardChangeEvent,
  BoardMessageEvent,
  NQueensBoard,
  NQueensSearch,
  SearchChangeEvent,
} from '../dist/cjs/element.js';
import type { BoardProps, SearchProps } from './attributes.cjs';

interface Props extends BoardProps, Omit<HTMLAttributes, 'onChange'> {
  /** The name by which Vue's checker knows `v-model`. */
  modelValue?: Props['value'];
  onChange?: (event: BoardChangeEvent) => void;
  onMessage?: (event: BoardMessageEvent) => void;
}

interface PropsOfSearch extends SearchProps, Omit<HTMLAttributes, 'onChange'> {
  onChange?: (event: SearchChangeEvent) => void;
}

declare module 'vue' {
  interface GlobalComponents {
    'n-queens-board': new () => NQueensBoard & { $props: Props & PublicProps };
    'n-queens-search': new () => NQueensSearch & { $props: PropsOfSearch & PublicProps };
  }
}
