// The style sheet of a board, and its colours as the canvas needs them.

import { make } from '../base/make.js';

/**
 * For each `--queens-*` property, in the order of `src/draw/pen.rs`: its default, and the system colour that replaces it
 * under forced colours.
 */
const COLOURS = {
  light: ['#f3ecdc', 'Canvas'],
  dark: ['#b7c7b5', 'color-mix(in srgb, Canvas 78%, CanvasText)'],
  queen: ['#1f2d2e', 'CanvasText'],
  solved: ['#0d5c50', 'CanvasText'],
  conflict: ['#b93418', 'LinkText'],
  accent: ['#1c5aa6', 'Highlight'],
  heat: ['#e8951c', 'GrayText'],
} as const;

const colourRules = Object.entries(COLOURS).map(
  ([name, [usual, forced]]) =>
    `.${name}{color:var(--queens-${name},${usual})}@media(forced-colors:active){.${name}{color:${forced}}}`,
);

export const CSS = `
:host{display:block;width:24rem;max-width:100%}
.surface{position:relative;aspect-ratio:1;direction:ltr;overflow:hidden;overflow:clip;outline:0;
  border-radius:var(--queens-radius,6px);touch-action:manipulation;-webkit-user-select:none;user-select:none;
  -webkit-tap-highlight-color:transparent;-webkit-touch-callout:none}
.surface.playable{cursor:pointer}
.surface.zoomable{touch-action:pan-x pan-y}
.surface.distant{cursor:zoom-in}
.surface.sweeps{touch-action:pinch-zoom}
.surface.zoomed{touch-action:none}
.dragging:not(.sweeps),.dragging:not(.sweeps) *{cursor:grabbing!important}
canvas,[role=grid],.window{position:absolute;top:0;left:0;width:100%;height:100%}
[role=grid]{display:flex;flex-direction:column}
[role=row]{display:flex;flex:1;min-height:0}
[role=gridcell]{flex:1;min-width:0;outline:0}
.playable:not(.sweeps) [data-movable]{cursor:grab}
@media(hover:hover){.playable [role=gridcell]:hover{background:#8882}}
[role=gridcell]:focus-visible,.window:focus-visible{outline:3px solid var(--queens-accent,${COLOURS.accent[0]});
  outline-offset:-3px}
.unseen{position:absolute;width:1px;height:1px;min-height:0;margin:0;overflow:hidden;clip-path:inset(50%)}
.frame{position:relative}
i{transition:color 1ms;forced-color-adjust:none}
@media print{i{transition:none}}
${colourRules.join('')}`;

/**
 * One unseen element for each colour. The browser resolves whatever the host wrote into a plain colour on it, and its
 * transition reports every change of theme, whether by a media query, a class or a script.
 */
export class Swatches {
  readonly element = make('div', { class: 'unseen' });

  constructor(onChange: () => void) {
    this.element.append(...Object.keys(COLOURS).map((name) => make('i', { class: name })));
    this.element.addEventListener('transitionend', onChange);
  }

  read(): { colours: string[]; font: string } {
    const colours = Object.values(COLOURS).map(
      ([usual], index) => getComputedStyle(this.element.children[index] as Element).color || usual,
    );
    return { colours, font: getComputedStyle(this.element).fontFamily || 'sans-serif' };
  }
}
