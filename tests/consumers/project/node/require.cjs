const { count } = require('nqueens-wasm');

count(13).then(require('./report.cjs'));
