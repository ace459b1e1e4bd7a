import { count } from 'nqueens-wasm';
import report from './report.cjs';

count(13).then(report);
