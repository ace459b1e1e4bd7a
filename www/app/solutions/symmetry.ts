// The part of the panel on symmetry: the members of one solution's class, and all classes by their size.

import { type Solution, symmetries } from 'nqueens-wasm';
import { make } from '../../base/make.js';
import { button, byId, show, tableRow, thumbnail, write } from '../dom.js';
import { grouped } from '../words.js';
import type { Classes } from './listing.js';

/** In the order of `symmetries`. */
export const IMAGE_NAMES = [
  'As listed',
  'Turned a quarter clockwise',
  'Turned half way round',
  'Turned a quarter anticlockwise',
  'Mirrored left to right',
  'Mirrored top to bottom',
  'Mirrored in the diagonal',
  'Mirrored in the antidiagonal',
];

/**
 * Offers each distinct image of a solution, and chooses the one that equals `image`. `onChoose` gets its first place in
 * `symmetries`.
 */
export function showMembers(solution: Solution | undefined, image: number, onChoose: (image: number) => void): void {
  const images = solution ? symmetries(solution) : [];
  const keys = images.map(({ queens }) => String(queens));
  const choices = new Map<number, HTMLElement>();
  const choose = (chosen: number): void => {
    for (const [index, choice] of choices) choice.ariaPressed = String(index === chosen);
    onChoose(chosen);
  };
  for (const [index, position] of images.entries()) {
    if (keys.indexOf(keys[index] as string) < index) continue;
    const choice = button(() => choose(index), thumbnail(position));
    choices.set(index, Object.assign(choice, { title: IMAGE_NAMES[index], ariaLabel: IMAGE_NAMES[index] }));
  }
  byId('solutions-images').replaceChildren(...choices.values());
  write('solutions-class-title', `Its rotations and reflections${solution ? `: a class of ${choices.size}` : ''}`);
  if (solution) choose(keys.indexOf(keys[image] as string));
}

export function showClasses(classes: Classes | undefined): void {
  const rows = Object.entries(classes ?? {})
    .filter(([, number]) => number > 0n)
    .reverse()
    .map(([members, number]) => {
      const cells = [number, number * BigInt(members)].map((value) => make('td', {}, grouped(value)));
      return tableRow(members, ...cells);
    });
  show('solutions-classes', rows.length > 0);
  byId('solutions-classes-rows').replaceChildren(...rows);
}
