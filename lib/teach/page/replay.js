// The state of the engine after any number of its events. It decides nothing: it only makes the
// changes that the engine reported, or takes them back.
import { colourIn, eventAt, eventCount, isChoice, lesson } from './data.js';

/**
 * A node of the search tree. To branch, the engine hides all the options that it is going to try.
 * @typedef {object} Level
 * @property {Set<number>} aside those options
 * @property {Map<number, number>} failed the position from which each is known to fail
 */

export class Replay {
  /** The number of events that have happened. */
  position = 0;
  /** For each option: 1 while it is hidden. */
  hidden = new Uint8Array(lesson.options.length);
  /** For each item: 1 while it is covered. */
  covered = new Uint8Array(lesson.items.length);
  /** For each item: how many taken options hold it, and the colour that they have given it. */
  uses = new Uint32Array(lesson.items.length);
  colours = lesson.items.map(() => '');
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
  // The heads of the open primary items are in a ring with the root. Any other is a ring by itself.
  root = lesson.items.length;
  /** @type {number[]} */ left = [...this.up, this.root];
  /** @type {number[]} */ right = [...this.left];

  // For each event that is an undo, the one that it undoes.
  /** @type {Map<number, number>} */
  #undone = new Map();
  // For each event after which the search is between two branches of a level, that level.
  /** @type {Map<number, Level>} */
  #levels = new Map();
  /** @type {Level | undefined} */
  #level;

  constructor() {
    lesson.items.forEach(({ primary }, head) => {
      if (!primary) return;
      [this.left[head], this.right[head]] = [this.left[this.root], this.root];
      this.#uncover(head);
    });
    lesson.options.forEach(({ items }, option) => {
      this.firstNode.push(this.up.length);
      const canBeChosen = items.some((item) => lesson.items[item].primary) &&
        items.every((item) => lesson.items[item].most > 0);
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
    this.#findLevels();
  }

  #findLevels() {
    /** @type {{index: number, level: Level}[]} */
    const moves = [];
    /** @type {Level} */
    let level = { aside: new Set(), failed: new Map() };
    let isOpening = false;
    for (let index = 0; index < eventCount; ++index) {
      const event = eventAt(index);
      const { kind, option, omitted } = event;
      if (kind === 'hide' && isOpening) level.aside.add(option);
      if (!isChoice(event)) continue;
      isOpening = kind === 'choose';
      if (kind === 'choose') level = { aside: new Set(), failed: new Map() };
      if ((kind === 'try' || kind === 'skip') && !omitted) moves.push({ index, level });
      const undone = kind === 'undo' ? moves.pop() : undefined;
      if (undone) {
        level = undone.level;
        this.#undone.set(index, undone.index);
      }
      if ((undone || omitted) && !level.failed.has(option)) level.failed.set(option, index + 1);
      if (undone || omitted || isOpening) this.#levels.set(index, level);
    }
  }

  /**
   * Whether the option may still be taken. One that waits for its turn is live, though it is hidden.
   * @param {number} option
   */
  isLive(option) {
    return !this.hidden[option] || (this.#level?.aside.has(option) === true && !this.hasFailed(option));
  }

  /**
   * Whether the option has been tried at the level that the search has just come back to.
   * @param {number} option
   */
  hasFailed(option) {
    return this.hidden[option] === 1 && (this.#level?.failed.get(option) ?? Infinity) <= this.position;
  }

  /** For each item, its live options. */
  liveOptions() {
    const lists = lesson.items.map(() => /** @type {number[]} */ ([]));
    lesson.options.forEach(({ items }, option) => {
      if (this.isLive(option)) for (const item of items) lists[item].push(option);
    });
    return lists;
  }

  /** @param {number} index of an undo */
  undoneBy(index) {
    return eventAt(this.#undone.get(index) ?? 0);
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
    let last = position - 1;
    while (last >= 0 && !isChoice(eventAt(last))) --last;
    this.#level = this.#levels.get(last);
  }

  /** @param {number} index @param {boolean} forwards */
  #apply(index, forwards) {
    const { kind, item, option, branches, omitted } = eventAt(index);
    if (omitted) return;
    switch (kind) {
      case 'undo':
        this.#apply(this.#undone.get(index) ?? 0, !forwards);
        break;
      case 'assume':
      case 'try':
        if (!forwards) this.taken.delete(option);
        else this.taken.set(option, kind === 'assume' ? 'given' : branches > 1 ? 'guessed' : 'forced');
        for (const used of lesson.options[option].items) this.uses[used] += forwards ? 1 : -1;
        break;
      case 'cover':
      case 'uncover':
        if ((kind === 'cover') === forwards) this.#cover(item);
        else this.#uncover(item);
        break;
      case 'purify':
      case 'unpurify':
        this.colours[item] = (kind === 'purify') === forwards ? colourIn(option, item) : '';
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

  /** @param {number} head */
  #cover(head) {
    this.right[this.left[head]] = this.right[head];
    this.left[this.right[head]] = this.left[head];
    this.covered[head] = 1;
  }

  /** @param {number} head */
  #uncover(head) {
    this.right[this.left[head]] = head;
    this.left[this.right[head]] = head;
    this.covered[head] = 0;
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
