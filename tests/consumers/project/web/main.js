import { count } from 'nqueens-wasm';
import 'nqueens-wasm/element';

count(13).then((total) => document.querySelector('output').append(`${total}`));
