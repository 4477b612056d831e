// Ties the four views to one timeline.
import { boardView } from './board.js';
import { choicesView } from './choices.js';
import { eventAt, eventCount, lesson, setLesson } from './data.js';
import { NOTHING, byId } from './draw.js';
import { linksView } from './links.js';
import { matrixView } from './matrix.js';
import { Replay } from './replay.js';
import { closingSentence, openingSentence, sentenceFor, summarySentence } from './sentences.js';
import { sudokuView } from './sudoku.js';
import { Timeline, neighbour, rank } from './timeline.js';
import { treeView } from './tree.js';
import { counted, grouped, itemNote, workDone } from './words.js';

/** @typedef {'guesses' | 'deadEnds' | 'solutions'} Landmark */

export class Player {
  /** What the mouse is on, or what was last tapped. */
  pointed = NOTHING;
  #held = NOTHING;
  #animation = 0; // the frame that is asked for, while it plays
  #level = /** @type {HTMLSelectElement} */ (byId('level'));

  /**
   * Shows a lesson in place of any other. The earlier player must have been paused.
   * @param {import('./data.js').Lesson} shown @param {import('./tree.js').Rival} [rival]
   * @param {() => void} [onMove] is called after each move along the timeline
   */
  constructor(shown, rival, onMove) {
    setLesson(shown);
    const { picture } = shown;
    byId('player').className = picture.kind;
    byId('title').textContent = shown.title;
    this.onMove = onMove;
    this.replay = new Replay();
    this.timeline = new Timeline();
    byId('summary').textContent = summarySentence(this.timeline.solutions.length);
    this.views = [
      picture.kind === 'sudoku' ? sudokuView(picture) : picture.kind === 'board' ? boardView(picture) : choicesView(),
      matrixView((target) => this.pointAt(target)),
      linksView(),
      treeView((position) => this.seek(position), rival),
    ];
  }

  get pauses() {
    return this.#level.value === 'links' ? this.timeline.links : this.timeline.choices;
  }

  /** The number of the last pause that has been reached. */
  get step() {
    return rank(this.pauses, this.replay.position) - 1;
  }

  /** @param {number} step */
  goToStep(step) {
    this.seek(this.pauses[Math.max(step, 0)] ?? eventCount);
  }

  /** @param {Landmark} landmark @param {boolean} forwards */
  jump(landmark, forwards) {
    const before = this.pauses[this.step - 1] ?? 0;
    const position = neighbour(this.timeline[landmark], forwards ? this.replay.position : before + 1, forwards);
    if (position !== undefined) this.seek(position);
  }

  /**
   * Stops playing, and goes to the first pause from that position on.
   * @param {number} position
   */
  seek(position) {
    this.pause();
    this.#move(this.pauses[rank(this.pauses, position - 1)]);
  }

  pause() {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
  }

  togglePlay() {
    if (this.#animation) return this.goToStep(this.step);
    if (this.replay.position === eventCount) this.replay.seek(this.timeline.start);
    const speed = /** @type {HTMLSelectElement} */ (byId('speed'));
    let [last, owed] = [performance.now(), 1];
    const tick = () => {
      const time = performance.now();
      owed += (Math.min(time - last, 100) / 1000) * Number(speed.value);
      last = time;
      this.#animation = requestAnimationFrame(tick);
      if (owed < 1) return;
      const position = this.pauses[this.step + Math.floor(owed)] ?? eventCount;
      owed %= 1;
      if (position === eventCount) this.pause();
      this.#move(position);
    };
    tick();
  }

  /** @param {import('./draw.js').Target} target */
  pointAt(target) {
    if (target.item === this.pointed.item && target.option === this.pointed.option) return;
    this.pointed = target;
    this.render();
  }

  /**
   * Keeps something lit while nothing else is pointed at.
   * @param {import('./draw.js').Target} target
   */
  hold(target) {
    if (target === this.#held) return;
    this.#held = target;
    this.render();
  }

  /**
   * A move lets go of what was pointed at, so that the views follow the search again.
   * @param {number} position
   */
  #move(position) {
    this.pointed = this.#held = NOTHING;
    this.replay.seek(position);
    this.render();
    this.onMove?.();
  }

  render() {
    const { replay, timeline } = this;
    const { position } = replay;
    const isAtStart = position === timeline.start;
    const index = isAtStart ? undefined : this.#level.value === 'links' ? position - 1 : timeline.headlines.get(position);
    const event = index === undefined ? undefined : eventAt(index);
    const told = isAtStart ? openingSentence() : index === undefined ? '' : sentenceFor(index, replay);
    byId('sentence').textContent = position === eventCount ? `${told} ${closingSentence()}`.trim() : told;
    byId('story').className = event?.kind ?? '';
    const counts = timeline.countsAt(position);
    byId('so-far').textContent = `So far: ${workDone(counts)}, ${counted(counts.solutions, 'solution')}`;
    const pointed = this.pointed.item < 0 && this.pointed.option < 0 ? this.#held : this.pointed;
    byId('pointed').textContent = this.#describe(pointed);
    this.#renderControls();

    const ruledOut = new Set();
    for (let later = (index ?? position) + 1; later < position; ++later) {
      if (eventAt(later).kind === 'hide') ruledOut.add(eventAt(later).option);
    }
    const now = event ? { item: event.item, option: event.option } : NOTHING;
    for (const view of this.views) view({ replay, event, ruledOut, now, pointed });
  }

  /** @param {import('./draw.js').Target} target */
  #describe({ item, option }) {
    const parts = option < 0 ? [] : [`option #${option + 1} “${lesson.options[option].text}”`];
    if (item >= 0) {
      const { text, name } = lesson.items[item];
      const notes = [name === text ? '' : name, itemNote(this.replay, item)].filter(Boolean).join(', ');
      parts.push(`item #${item + 1} “${text}”${notes && ` (${notes})`}`);
    }
    return parts.join(', ');
  }

  // A button that cannot act is only marked so. A disabled one would lose the focus, and swallow keys.
  #renderControls() {
    const [step, steps] = [this.step, this.pauses.length - 1];
    Object.assign(byId('scrub'), { max: steps, value: step });
    byId('position').textContent = `step ${grouped(step)} of ${grouped(steps)}`;
    byId('play-label').textContent = this.#animation ? 'Pause' : 'Play';
    const isPast = (/** @type {Landmark} */ landmark) => (this.timeline[landmark].at(-1) ?? 0) <= this.replay.position;
    const idle = {
      first: step === 0, back: step === 0, step: step === steps, last: step === steps,
      guess: isPast('guesses'), 'dead-end': isPast('deadEnds'), solution: isPast('solutions'),
    };
    for (const [id, isIdle] of Object.entries(idle)) byId(id).setAttribute('aria-disabled', `${isIdle}`);
  }
}
