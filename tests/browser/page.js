// What the tests of the page share.

import { ROOT } from './support.js';

/** The page on disk, at a place such as `mode=count&size=12`. */
export function address(place) {
  return `${new URL('index.html', ROOT)}${place ? `#v=1&${place}` : ''}`;
}

/** Gives the control with a role and a name, after opening the section that holds it if that is closed. */
async function reach(page, role, name) {
  const control = page.getByRole(role, { name, exact: true });
  if ((await control.count()) > 0) return control;
  const summary = page
    .locator('details:not([open])')
    .filter({ has: page.getByRole(role, { name, exact: true, includeHidden: true }) })
    .locator('summary:visible');
  await control.or(summary).first().waitFor();
  if ((await control.count()) === 0) await summary.first().click();
  return control;
}

export const press = async (page, name) => (await reach(page, 'button', name)).click();
export const pick = async (page, name) => (await reach(page, 'radio', name)).check();
export const visit = (page, mode) => page.getByRole('link', { name: mode }).click();
export const positionOf = (page) => page.locator('#board').evaluate((board) => board.position);
export const columnsOf = async (page) => (await positionOf(page)).queens.map(([, column]) => column);

export async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** Pastes or drops text on the page, outside any field. */
export function deliver(page, type, text) {
  return page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      if (type === 'paste') data.setData('text/plain', text);
      else data.items.add(new File([text], 'answer.txt'));
      document.body.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init));
    },
    [type, text],
  );
}

/** The link that Share gives. */
export async function linkOf(page) {
  await press(page, 'Share');
  const link = await page.locator('#share-link').inputValue();
  await press(page, 'Close');
  return link;
}
