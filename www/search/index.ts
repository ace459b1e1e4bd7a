// Defines `<n-queens-search>`. Every name here is a promise to the package's users.

import { define } from '../base/custom.js';
import { NQueensSearch } from './element.js';

export type { Activity, Pace } from '../base/playback.js';
export { NQueensSearch, type SearchChangeEvent } from './element.js';
export type { SearchRun } from './run.js';

declare global {
  interface HTMLElementTagNameMap {
    'n-queens-search': NQueensSearch;
  }
}

define('n-queens-search', NQueensSearch);
