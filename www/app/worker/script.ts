// The script of the page's own worker.

import { perform } from './jobs.js';

addEventListener('message', async ({ data }) => postMessage(await perform(data.name, data.input)));
postMessage('ready');
