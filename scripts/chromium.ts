// Opens the page from disk in Chromium, for its picture and its benchmarks.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from './browsers.js';
import { root } from './shell.js';

export const PAGE_URL = pathToFileURL(join(root, 'index.html')).href;

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser('CHROMIUM'), args: ['--disable-gpu', '--disable-quic'] });
}
