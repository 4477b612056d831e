// What just happened, and why. The library supplies the sentences that are in the puzzle's terms.
// The words "row" and "column" are left to the puzzles.
import { colourIn, eventAt, eventCount, isChoice, isOrdinary, lesson } from './data.js';
import { bounds, counted, grouped, workDone } from './words.js';

/** @typedef {import('./replay.js').Replay} Replay */

const itemText = (/** @type {number} */ item) => `“${lesson.items[item].text}”`;
const optionText = (/** @type {number} */ option) => lesson.options[option].text;
const capitalised = (/** @type {string} */ text) => text[0].toUpperCase() + text.slice(1);

export function openingSentence() {
  const { items, options } = lesson;
  const parts = [`This puzzle has ${counted(items.length, 'item')} and ${counted(options.length, 'option')}.`];
  parts.push(`Choose options so that each${items.every(isOrdinary) ? '' : ' ordinary'} item is in exactly one of them.`);
  if (items.some((item) => item.primary && !isOrdinary(item))) parts.push('An item with bounds needs that many.');
  if (items.some((item) => !item.primary)) {
    const hasColours = options.some(({ colours }) => colours);
    parts.push(`A secondary item needs none, and takes at most one${hasColours ? ', or several that give it the same colour' : ''}.`);
  }
  return parts.join(' ');
}

/** What is added to the last sentence. */
export function closingSentence() {
  if (lesson.cut) return 'The page is full, so it ends here, before the search does.';
  return {
    exhausted: `The search is over, with ${counted(lesson.totals.solutions, 'solution')}.`,
    limit: 'The search was asked to go no further.',
    stopped: 'The search was stopped here, before it was done.',
    waiting: 'Now no move is forced: it is your turn to guess.',
  }[lesson.ending];
}

/**
 * The whole search, for the heading.
 * @param {number} shown the solutions on the page
 */
export function summarySentence(shown) {
  const { ending, totals, cut, omitted } = lesson;
  const found = counted(totals.solutions, 'solution');
  const extent = {
    exhausted: `The whole search finds ${found}`,
    limit: `The search stops at ${totals.solutions === 1 ? 'its first solution' : found}`,
    stopped: `The search was stopped after ${found}`,
    waiting: 'The search so far',
  }[ending];
  const omits = Object.keys(omitted).length > 0 ? ' The page leaves out some guesses that fail.' : '';
  return `${extent}: ${workDone(totals)}.${omits}${cut ? ` The page is full at solution ${grouped(shown)}.` : ''}`;
}

/**
 * A forced item's sentence comes with the move that follows.
 * @param {number} index
 */
function forcedSentence(index) {
  while (++index < eventCount) {
    if (eventAt(index).kind === 'try') return `${eventAt(index).sentence}. No guess is needed.`;
  }
  return 'The next move is forced.';
}

/** @param {number} index @param {Replay} replay */
function choiceSentence(index, replay) {
  const { kind, item, option, branches, sentence, omitted } = eventAt(index);
  const need = item < 0 || isOrdinary(lesson.items[item]) ? ''
    : ` The item ${itemText(item)} takes ${bounds(lesson.items[item])} in all, and has ${replay.uses[item]}.`;
  if (omitted) {
    return `${capitalised(sentence)}. It fails. The page leaves out its ${workDone(omitted)}.`
      + (omitted.ending && ` Now ${omitted.ending}.`);
  }
  switch (kind) {
    case 'choose':
      return (branches > 1 ? `${sentence}, so guess here.` : forcedSentence(index)) + need;
    case 'try':
      return `${branches > 1 ? capitalised(sentence) : `Take ${optionText(option)}, which is forced`}. That rules out all that clashes with it.`;
    case 'undo':
      return (replay.undoneBy(index).kind === 'skip' ? `Undo the guess to do without ${optionText(option)}.`
        : `Undo the ${branches > 1 ? 'guess' : 'move'} ${optionText(option)}: what it ruled out is back.`)
        + (sentence && ` Now ${sentence}.`);
    case 'dead_end':
      return `${sentence}.${need}`;
    case 'filtered':
      return `${capitalised(sentence)}${lesson.picture.kind === 'board' ? ', as a turn or a mirror image of another' : ''}.`;
    case 'skip':
      return `${capitalised(sentence)}.${need}`;
    default:
      return `${capitalised(sentence)}.`;
  }
}

/** @param {number} option @param {number} item @param {Replay} replay */
function whyHidden(option, item, replay) {
  if (replay.covered[item]) return `it holds ${itemText(item)}, which is covered`;
  const own = colourIn(option, item);
  return `${itemText(item)} has the colour ${replay.colours[item]}, and this option gives it ${own || 'none'}`;
}

/** @param {number} item @param {Replay} replay */
function whyCovered(item, replay) {
  if (replay.uses[item] === 0) return 'one of its options is about to be taken';
  return lesson.items[item].most > 1 ? 'it has as many options as it may take' : 'no other option may hold it now';
}

/** @param {number} index @param {Replay} replay */
function linkSentence(index, replay) {
  const { kind, item, option } = eventAt(index);
  const [which, what] = [item < 0 ? '' : itemText(item), option < 0 ? '' : optionText(option)];
  const ring = (/** @type {string} */ change) => (lesson.items[item].primary ? ` Its head ${change} the ring.` : '');
  const neighbours = () => {
    const node = replay.node(option, item);
    const [above, below] = [replay.up[node], replay.down[node]]
      .map((other) => (replay.optionOf[other] < 0 ? 'the head' : optionText(replay.optionOf[other])));
    return replay.up[node] === replay.down[node] ? 'the head now points' : `${above} and ${below} now point`;
  };
  switch (kind) {
    case 'cover':
      return `Cover the item ${which}, since ${whyCovered(item, replay)}.${ring('leaves')}`;
    case 'uncover':
      return `Uncover the item ${which}, whose list has ${counted(replay.lengths[item], 'option')}.${ring('is back in')}`;
    case 'purify':
      return `${what} gives ${which} the colour ${colourIn(option, item)}. Options that agree may stay, and the others must go.`;
    case 'unpurify':
      return `The item ${which} has no colour again.`;
    case 'hide':
      return item < 0 ? `Hide ${what} from all its items, since the search decides on it now, and only once.`
        : `Hide ${what} from its other items, because ${whyHidden(option, item, replay)}.`;
    case 'unhide':
      return `${what} is back in the lists of all its items.`;
    case 'unlink':
      return `Unlink ${what} from ${which}: ${neighbours()} past it, but its own pointers stay.`;
    default:
      return `Relink ${what} into ${which}: its own pointers showed the way, and ${neighbours()} at it again.`;
  }
}

/** @param {number} index of the event @param {Replay} replay */
export function sentenceFor(index, replay) {
  return isChoice(eventAt(index)) ? choiceSentence(index, replay) : linkSentence(index, replay);
}
