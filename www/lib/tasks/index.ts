// Every task that a worker can be asked for, by name.

import * as count from './count.js';
import { list } from './list.js';
import * as search from './search.js';
import type { Task } from './task.js';

export const tasks = { ...count, list, ...search } satisfies Record<string, Task<never, unknown>>;

export type TaskName = keyof typeof tasks;
export type Input<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1];
export type Output<Name extends TaskName> =
  ReturnType<(typeof tasks)[Name]> extends Generator<void, infer Result> ? Result : never;
