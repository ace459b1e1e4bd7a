// Remakes docs/page.png, the picture in the README. It needs a build.

import { join } from 'node:path';
import { launchChromium } from './chromium.js';
import { root } from './shell.js';

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 760 }, deviceScaleFactor: 1.25 });
  await page.goto(`${new URL('../index.html', import.meta.url)}#mode=play&size=8&show=attacks&queens=1-5.3-1.4-6&v=2`);
  await page.locator('#play-outlook', { hasText: /ways? to finish/ }).waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, 'docs', 'page.png') });
} finally {
  await browser.close();
}
