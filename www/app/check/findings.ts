// The parts of the panel that tell what was found.

import { make } from '../../base/make.js';
import { byId, fillChoices, markChoice, show, write } from '../dom.js';
import { grouped } from '../words.js';
import type { Answer } from './model.js';
import { faultCount, type Report } from './report.js';
import type { Source } from './source.js';

interface Actions {
  change(change: Partial<Answer>): void;
  pick(fault: number): void;
}

/** Shows a report, with one of its faults picked, in place of all that was said of the previous text. */
export function showFindings(report: Report, picked: number, source: Source, { change, pick }: Actions): void {
  const { verdict, reading = '', offer, graded } = report;
  const cut = source.isCut ? ' The text is long, so only its start is shown.' : '';
  write('check-title', verdict[0], verdict[2]);
  write('check-verdict', verdict[1]);
  write('check-reading', `${reading}${cut}`.trim());
  source.shade(graded?.skippedRows ?? []);
  show('check-replay', report.log !== undefined);
  if (graded && !graded.correct && graded.answered === 0n) byId<HTMLDetailsElement>('check-help').open = true;

  show('check-other', offer !== undefined);
  write('check-other', offer?.label ?? '');
  byId('check-other').onclick = () => {
    change(offer?.change ?? {});
    // The change may hide this button, which would lose the focus.
    byId('check-expect').focus({ preventScroll: true });
  };

  // The verdict on a lone board names its fault already.
  const faults = graded && report.readAs === 'list' ? graded.faults : [];
  const some = graded && faults.length < faultCount(graded) ? `${faults.length} of the faults` : 'Faults';
  const labels = faults.map(({ index, message }) => [
    make('strong', {}, index === null ? 'Missing' : `Board ${grouped(index + 1)}`),
    ` ${message}`,
  ]);
  const quote = (index: number): void => {
    const excerpt = faults[index]?.excerpt ?? report.excerpt;
    markChoice('check-faults', index);
    show('check-fault', excerpt !== undefined);
    if (!excerpt) return;
    show('check-locate', !source.isCut);
    byId('check-excerpt').replaceChildren(excerpt.before, make('mark', {}, excerpt.at), excerpt.after);
    byId('check-locate').onclick = () => source.select(excerpt, true);
  };
  show('check-findings', faults.length > 0);
  write('check-findings-title', `${some}: pick one to see its board`);
  fillChoices('check-faults', labels, (index) => {
    quote(index);
    pick(index);
  });
  quote(picked);
}
