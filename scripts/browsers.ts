// Finds the browsers that tests and benchmarks drive, and installs Debian's where that is allowed.

import { existsSync } from 'node:fs';
import { installDebian } from './debian.js';
import { fail, which } from './shell.js';

const BROWSERS = {
  CHROMIUM: {
    // The shell has no windows to draw, and so opens a page for less than the whole browser does.
    programs: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    debian: 'chromium-headless-shell',
  },
  FIREFOX: {
    programs: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
    debian: 'firefox-esr',
  },
};

/** The path of a browser: from the environment variable of that name, else PATH, else its usual place. */
export function findBrowser(name: keyof typeof BROWSERS): string {
  const { programs, places, debian } = BROWSERS[name];
  const find = (): string | undefined =>
    process.env[name] || which(...programs) || places.find((place) => existsSync(place));
  if (!find()) installDebian(debian);
  return find() ?? fail(`This needs a browser: install ${debian}, or set ${name} to the path of its program.`);
}

/** The path of WebKitGTK's WebDriver, which runs under Xvfb, or `undefined` where the two cannot be had. */
export function findWebKit(): string | undefined {
  const find = (): string | undefined =>
    which('xvfb-run') && which('xauth') && (process.env.WEBKIT_DRIVER || which('WebKitWebDriver'));
  if (!find()) installDebian('webkit2gtk-driver', 'xvfb', 'xauth');
  return find();
}
