// What the tests of the page share.

import { ROOT } from './support.js';

/** The page on disk, at a place such as `mode=count&size=12`. */
export function address(place) {
  return `${new URL('index.html', ROOT)}${place ? `#v=1&${place}` : ''}`;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const visit = (page, mode) => page.getByRole('link', { name: mode }).click();
export const positionOf = (page) => page.locator('#board').evaluate((board) => board.position);
export const columnsOf = async (page) => (await positionOf(page)).queens.map(([, column]) => column);

export async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}
