import type { Pace, SearchRun } from '../dist/cjs/element.js';
import type { Board, DrawOptions, Mark, Method, Note } from '../dist/cjs/index.js';

/** An attribute that is on or off. */
type Flag = boolean | '';

/** What a template may set on either element. */
interface SharedProps {
  size?: number | string | undefined;
  queens?: string | undefined;
  blocked?: string | undefined;
  readonly?: Flag | undefined;
  coordinates?: DrawOptions['coordinates'];
  tool?: 'queen' | 'block' | undefined;
  label?: string | undefined;
}

export interface BoardProps extends SharedProps {
  locked?: Flag | undefined;
  puzzle?: Flag | undefined;
  controls?: Flag | undefined;
  zoomable?: Flag | undefined;
  thumbnail?: Flag | undefined;
  disabled?: Flag | undefined;
  assist?: DrawOptions['assist'];
  name?: string | undefined;
  form?: string | undefined;
  position?: Board | null | undefined;
  value?: Board | null | undefined;
  marks?: readonly Mark[] | null | undefined;
  notes?: readonly Note[] | null | undefined;
}

export interface SearchProps extends SharedProps {
  method?: Method | undefined;
  seed?: number | string | undefined;
  sideways?: number | string | undefined;
  step?: number | string | undefined;
  run?: Partial<SearchRun> | null | undefined;
  pace?: Pace | null | undefined;
}
