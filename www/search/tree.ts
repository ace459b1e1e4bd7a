// The tree of a tree search, with each node as it stands at a step.

import type { Slide, Square, TreeNode } from 'nqueens-wasm';
import { locator } from '../base/locate.js';
import { make } from '../base/make.js';
import { makeSvg } from '../base/plot.js';
import { counted, grouped } from '../base/words.js';

/** `'open'` nodes are the queens on the board, and `'ahead'` ones have not been reached. */
type Status = 'ahead' | 'open' | 'finished' | 'dead' | 'solution' | 'folded';

interface Placed {
  node: TreeNode;
  status: Status;
  parent: Placed | undefined;
  children: Placed[];
  /** From 0 to 1, across. */
  x: number;
}

const WORDS: Record<Status, string> = {
  ahead: 'not yet reached',
  open: 'on the board',
  finished: 'finished',
  dead: 'dead end',
  solution: 'solution',
  folded: 'folded branch',
};

/** The search tree. It is one tab stop, with the keys of a tree whose siblings stand side by side. */
export class Tree {
  readonly #edges = makeSvg('svg', { viewBox: '0 0 1 1', preserveAspectRatio: 'none', 'aria-hidden': 'true' });
  /** The nodes lie over the edges. Both are placed by shares of this box, from its top left. */
  readonly #box = make(
    'div',
    { class: 'box', role: 'tree', tabindex: '0', 'aria-label': 'Search tree', 'aria-orientation': 'horizontal' },
    this.#edges,
  );
  readonly #legend = make('p', { class: 'caption' });
  readonly #locate = locator(this.#box);
  readonly element = make('div', { class: 'chart', part: 'chart' }, this.#box, this.#legend);
  readonly #goTo: (step: number) => void;
  readonly #items: HTMLElement[] = [];
  #placed: Placed[] = [];
  #levels = 1;
  /** The index of the node that the keys move from. */
  #cursor = 0;

  constructor(goTo: (step: number) => void) {
    this.#goTo = goTo;
    for (const status of ['dead', 'solution', 'folded'] as const) {
      this.#legend.append(make('span', {}, make('i', { class: status }), WORDS[status]));
    }
    this.#box.addEventListener('keydown', (event) => this.#press(event));
    this.#box.addEventListener('click', (event) => this.#click(event));
  }

  /** `levels` is the depth of a solution. Without `nameOf` only the edges are drawn. */
  show(slide: Slide, step: number, levels: number, nameOf?: (square: Square) => string): void {
    const { placed, columns } = layOut(slide, step);
    const edges = { ahead: '', finished: '', open: '' };
    this.#placed = placed;
    this.#levels = Math.max(levels, 1);
    this.#box.style.setProperty('--node', `min(1.1em, ${125 / columns}cqw, ${80 / this.#levels}cqh)`);
    (this.#legend.lastChild as HTMLElement).hidden = slide.isWhole;
    this.#box.classList.toggle('bare', placed.length === 1 && step === 0);
    for (const item of this.#items.splice(nameOf ? placed.length : 0)) item.remove();
    let current = 0;
    for (const [index, { node, status, parent, x }] of placed.entries()) {
      const isOpen = node.step <= step && (node.end === 0 || step < node.end);
      const y = node.depth / this.#levels;
      const edge = isOpen ? 'open' : status === 'ahead' ? status : 'finished';
      if (parent) edges[edge] += `M${parent.x} ${y - 1 / this.#levels}L${x} ${y}`;
      if (isOpen) current = index;
      if (!nameOf) continue;
      const item = this.#item(index);
      const inside =
        status === 'folded' ? ` of ${counted(node.below, 'queen')}, ${counted(node.solutions, 'solution')}` : '';
      item.title = node.square ? `${nameOf(node.square)}: ${WORDS[status]}${inside}` : 'The start';
      item.setAttribute('aria-label', item.title);
      item.className = status;
      item.dataset.solutions = status === 'folded' && node.solutions > 0 ? grouped(node.solutions) : '';
      item.setAttribute('aria-level', String(node.depth + 1));
      item.style.inset = `${100 * y}% auto auto ${100 * x}%`;
    }
    this.#edges.replaceChildren(...Object.entries(edges).map(([name, d]) => makeSvg('path', { class: name, d })));
    this.#moveCursor(current);
  }

  #item(index: number): HTMLElement {
    this.#items[index] ??= this.#box.appendChild(make('i', { role: 'treeitem', id: `node-${index}` }));
    return this.#items[index];
  }

  #moveCursor(index: number): void {
    this.#items[this.#cursor]?.removeAttribute('aria-selected');
    this.#cursor = index;
    this.#items[index]?.setAttribute('aria-selected', 'true');
    this.#box.setAttribute('aria-activedescendant', this.#items[index]?.id ?? '');
  }

  /** A solution is shown at the step that announces it. */
  #go({ node }: Placed): void {
    this.#goTo(node.step + Number(node.square !== undefined && node.depth === this.#levels));
  }

  #press(event: KeyboardEvent): void {
    const [placed, here] = [this.#placed, this.#placed[this.#cursor]];
    if (!here || event.altKey || event.ctrlKey || event.metaKey) return;
    const targets: Record<string, Placed | undefined> = {
      ArrowLeft: placed[this.#cursor - 1],
      ArrowRight: placed[this.#cursor + 1],
      ArrowUp: here.parent,
      ArrowDown: here.children[0],
      Home: placed[0],
      End: placed.at(-1),
    };
    if (event.key === 'Enter' || event.key === ' ') this.#go(here);
    else if (event.key in targets) this.#moveCursor(placed.indexOf(targets[event.key] ?? here));
    else return;
    event.preventDefault();
  }

  /** Nodes are smaller than a finger, so a click goes to the nearest. */
  #click(event: MouseEvent): void {
    const [at, { clientWidth, clientHeight }] = [this.#locate(event), this.#box];
    const distance = ({ x, node }: Placed): number =>
      Math.hypot((x - at.x) * clientWidth, (node.depth / this.#levels - at.y) * clientHeight);
    const nearest = this.#placed.reduce((best, item) => (distance(item) < distance(best) ? item : best));
    this.#go(this.#placed[this.#items.indexOf(event.target as HTMLElement)] ?? nearest);
  }
}

/**
 * A whole tree spreads its leaves evenly, and a folded one puts each node over its queen's column. Either way no node
 * moves as the tree grows. `columns` is the number of places across.
 */
function layOut({ nodes, isWhole, position }: Slide, step: number): { placed: Placed[]; columns: number } {
  const path: Placed[] = [];
  const placed = nodes.map((node) => {
    const x = node.square ? (node.square[1] + 0.5) / position.size : 0.5;
    const item: Placed = { node, status: statusOf(node, step, isWhole), parent: path[node.depth - 1], children: [], x };
    item.parent?.children.push(item);
    path[node.depth] = item;
    return item;
  });
  if (!isWhole) return { placed, columns: position.size };
  const leaves = placed.filter(({ children }) => children.length === 0);
  for (const item of [...placed].reverse()) {
    const [first, last] = [item.children[0], item.children.at(-1)];
    item.x = first && last ? (first.x + last.x) / 2 : (leaves.indexOf(item) + 0.5) / leaves.length;
  }
  return { placed, columns: leaves.length };
}

function statusOf(node: TreeNode, step: number, isWhole: boolean): Status {
  if (step < node.step) return 'ahead';
  if (node.below === 0 && node.solutions > 0 && step > node.step) return 'solution';
  if (node.end === 0 || step < node.end) return 'open';
  if (node.below === 0) return 'dead';
  return isWhole ? 'finished' : 'folded';
}
