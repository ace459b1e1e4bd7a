// Starts Chromium, for the picture of the page and for its benchmarks.

import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from './browsers.js';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findBrowser('CHROMIUM'), args: ['--disable-gpu', '--disable-quic'] });
}
