import type { Board } from 'nqueens-wasm';
import 'nqueens-wasm/element';
import type {} from 'nqueens-wasm/vue';
import { createApp, type GlobalComponents, ref } from 'vue';

const app = createApp({
  setup: () => ({ board: ref<Board | null>('b6 d5') }),
  template: `
    <n-queens-board v-model="board" size="6" queens="b6" locked controls :readonly="false" :marks="null" />
    <output>{{ JSON.stringify(board) }}</output>
    <button @click="board = null">Start again</button>`,
});
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('n-queens-');
app.mount(document.body.appendChild(document.createElement('main')));

/** What Vue's checker holds a template against. */
type Props = InstanceType<GlobalComponents['n-queens-board']>['$props'];
export const use: Props = { modelValue: [1, 3, 0, 2], locked: true, onChange: ({ detail }) => detail.cause };
// @ts-expect-error Not an assist.
export const misuse: Props = { assist: 'all' };

type SearchProps = InstanceType<GlobalComponents['n-queens-search']>['$props'];
export const search: SearchProps = { method: 'annealing', seed: 7, onChange: ({ detail }) => detail.step };
// @ts-expect-error Not a method.
export const guess: SearchProps = { method: 'guessing' };
