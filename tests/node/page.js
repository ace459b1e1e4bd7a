// The page's state without a browser: the model of each mode, and sessions over a storage in memory.

import { importModule } from './sources.js';

const MODES = ['play', 'puzzle', 'check', 'learn', 'solutions', 'count'];
const bundled = await importModule(
  'www/app',
  `${MODES.map((name) => `import { model as ${name} } from './${name}/model.js';`).join('')}
  export const MODELS = [${MODES}];
  export { LinkError } from './state/link.js';
  export { Session } from './state/session.js';
  export { dailyPuzzle, dayOf, today } from './puzzle/daily.js';
  export { Journal } from './puzzle/journal.js';
  export { Store } from './count/store.js';
  export { compareWithPublished } from './count/published.js';
  export { timeLeft } from './count/estimate.js';`,
);

export const { MODELS, LinkError, Store, compareWithPublished, timeLeft, dailyPuzzle, dayOf, Journal, today } = bundled;
export const modelOf = (name) => MODELS.find((model) => model.name === name);

export class Storage extends Map {
  getItem(key) {
    return this.get(key) ?? null;
  }

  setItem(key, text) {
    this.set(key, text);
  }
}

/** A storage that holds each of these entries as JSON. */
export const storageOf = (entries) =>
  new Storage(Object.entries(entries).map(([key, value]) => [key, JSON.stringify(value)]));

export const journalIn = (storage = new Storage()) => new Journal(() => storage);

/** A session in a new tab or, given the storage of an earlier one, after a reload. */
export function newTab(local, tab) {
  const own = tab ?? new Storage();
  const session = new bundled.Session(MODELS, { local: () => local, session: () => own }, tab !== undefined);
  session.reload = () => {
    session.save();
    const next = newTab(local, own);
    next.open(session.link, 'reload');
    return next;
  };
  return session;
}
