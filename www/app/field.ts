import { byId, write } from './dom.js';
import { grouped } from './words.js';

interface Range {
  least: number;
  most: number;
  /** What to say of a number past `most`. */
  tooLarge?: string;
}

/** A number is taken once the typing has paused this long, so that 1000 is not first taken as 1, 10 and 100. */
const PAUSE_MILLISECONDS = 500;

/** A field for a whole number, with a message beside it. Nothing is rounded: what does not fit is refused. */
export class NumberField {
  readonly #input: HTMLInputElement;
  readonly #range: () => Range;
  readonly #take: (value: number) => void;
  /** Whether the commas in the field were put there by `set`, and not typed. */
  #grouped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(id: string, range: () => Range, take: (value: number) => void) {
    this.#input = byId(id);
    this.#range = range;
    this.#take = take;
    this.#input.addEventListener('input', (event) => {
      this.#cancel();
      this.#grouped &&= this.#input.value.includes(',') && !(event as InputEvent).data?.includes(',');
      if (this.#read() !== undefined) this.#timer = setTimeout(() => this.#submit(), PAUSE_MILLISECONDS);
    });
    this.#input.addEventListener('blur', () => this.#timer === undefined || this.#submit());
    this.#input.addEventListener('keydown', ({ key }) => key !== 'Enter' || this.#submit());
  }

  /** Whether the field holds a number in range. If not, it says why. */
  check(): boolean {
    if (this.#input.value.trim() === '') this.say('Enter a number.', true);
    return this.#input.value.trim() !== '' && this.#read() !== undefined;
  }

  set(value: number | undefined): void {
    this.#cancel();
    // Leaves the caret alone if the user has just typed this number.
    const typed = document.activeElement === this.#input && this.#input.value === String(value);
    if (!typed) this.#input.value = value === undefined ? '' : grouped(value);
    this.#grouped = this.#input.value.includes(',');
    this.say('');
  }

  say(message: string, invalid = false): void {
    write(`${this.#input.id}-message`, message);
    this.#input.setAttribute('aria-invalid', String(invalid));
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #submit(): void {
    this.#cancel();
    const value = this.#read();
    if (value !== undefined) this.#take(value);
  }

  #read(): number | undefined {
    const text = this.#input.value.trim();
    const { least, most, tooLarge } = this.#range();
    // Editing a number that the field has grouped leaves its commas anywhere. Otherwise `8,5` may be a fraction.
    const digits = this.#grouped ? /^[\d,]*\d[\d,]*$/ : /^\d+$/;
    const whole = digits.test(text) || /^\d{1,3}([,\s]\d{3})+$/.test(text);
    const value = whole ? Number(text.replace(/\D/g, '')) : Number.NaN;
    const fits = value >= least && value <= most;
    const wanted = `Enter a whole number from ${least} to ${grouped(most)}.`;
    if (fits || text === '') this.say('');
    else this.say(value > most && tooLarge ? `${tooLarge} ${wanted}` : wanted, true);
    return fits ? value : undefined;
  }
}
