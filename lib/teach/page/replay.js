// The state of the engine after any number of its events. It decides nothing: it only makes the
// changes that the engine reported, or takes them back.
import { eventAt, lesson } from './data.js';

export class Replay {
  /** The number of events that have happened. */
  position = 0;
  /** For each option: 1 while it is hidden. */
  hidden = new Uint8Array(lesson.options.length);
  /** For each item: 1 while it is covered. */
  covered = new Uint8Array(lesson.items.length);
  // How each option of the partial solution came to be there.
  /** @type {Map<number, string>} */
  taken = new Map();

  // Node i is the head of item i. The nodes of the options follow, in order.
  /** @type {number[]} */ up = lesson.items.map((_, head) => head);
  /** @type {number[]} */ down = [...this.up];
  /** @type {number[]} */ itemOf = [...this.up];
  /** @type {number[]} */ optionOf = lesson.items.map(() => -1);
  /** @type {number[]} */ firstNode = [];
  // The nodes under each head.
  /** @type {number[]} */
  lengths = lesson.items.map(() => 0);
  /** @type {Set<number>} */ unlinked = new Set();
  // For each event that is an undo, the one that it undoes.
  /** @type {Map<number, number>} */
  #undone = new Map();

  constructor() {
    lesson.options.forEach(({ items }, option) => {
      this.firstNode.push(this.up.length);
      const canBeChosen = items.some((item) => lesson.items[item].primary);
      this.hidden[option] = canBeChosen ? 0 : 1;
      for (const item of items) {
        this.up.push(this.up[item]);
        this.down.push(item);
        this.itemOf.push(item);
        this.optionOf.push(option);
        if (canBeChosen) this.#relink(this.up.length - 1);
        else this.unlinked.add(this.up.length - 1);
      }
    });
    const open = [];
    for (let index = 0; 5 * index < lesson.events.length; ++index) {
      const { kind } = eventAt(index);
      if (kind === 'try' || kind === 'skip') open.push(index);
      if (kind === 'undo') this.#undone.set(index, open.pop() ?? 0);
    }
  }

  /** @param {number} option @param {number} item @returns {number} -1 if there is none */
  node(option, item) {
    const place = lesson.options[option].items.indexOf(item);
    return place < 0 ? -1 : this.firstNode[option] + place;
  }

  /**
   * The options in an item's list, up to `most`.
   * @param {number} item @param {number} most
   */
  optionsOf(item, most) {
    const options = [];
    for (let node = this.down[item]; node !== item && options.length < most; node = this.down[node]) {
      options.push(this.optionOf[node]);
    }
    return options;
  }

  /** @param {number} position */
  seek(position) {
    while (this.position < position) this.#apply(this.position++, true);
    while (this.position > position) this.#apply(--this.position, false);
  }

  /** @param {number} index @param {boolean} forwards */
  #apply(index, forwards) {
    const { kind, item, option, branches } = eventAt(index);
    switch (kind) {
      case 'undo':
        this.#apply(this.#undone.get(index) ?? 0, !forwards);
        break;
      case 'assume':
      case 'try':
        if (!forwards) this.taken.delete(option);
        else this.taken.set(option, kind === 'assume' ? 'given' : branches > 1 ? 'guessed' : 'forced');
        break;
      case 'cover':
      case 'uncover':
        this.covered[item] = Number((kind === 'cover') === forwards);
        break;
      case 'hide':
      case 'unhide':
        this.hidden[option] = Number((kind === 'hide') === forwards);
        break;
      case 'unlink':
      case 'relink':
        if ((kind === 'unlink') === forwards) this.#unlink(this.node(option, item));
        else this.#relink(this.node(option, item));
    }
  }

  /** @param {number} node */
  #unlink(node) {
    this.down[this.up[node]] = this.down[node];
    this.up[this.down[node]] = this.up[node];
    --this.lengths[this.itemOf[node]];
    this.unlinked.add(node);
  }

  /** @param {number} node */
  #relink(node) {
    this.down[this.up[node]] = node;
    this.up[this.down[node]] = node;
    ++this.lengths[this.itemOf[node]];
    this.unlinked.delete(node);
  }
}
