// Prints a count, and whether worker threads sent its parts.

let inWorkers = false;
process.on('worker', (worker) => worker.on('message', ({ kind }) => (inWorkers ||= kind === 'done')));

module.exports = (count) => console.log(`${count} ${inWorkers ? 'in workers' : 'on the main thread'}`);
