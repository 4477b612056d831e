// What just happened, and why. The program supplies the sentences that are in the puzzle's terms.
import { eventAt, eventCount, lesson } from './data.js';

/**
 * The option that a node's neighbour belongs to.
 * @param {import('./replay.js').Replay} replay @param {number} node
 */
function nodeName(replay, node) {
  return replay.optionOf[node] < 0 ? 'the head' : lesson.options[replay.optionOf[node]].text;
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

/** @param {number} index of the event @param {import('./replay.js').Replay} replay */
export function sentenceFor(index, replay) {
  const { kind, item, option, branches, sentence } = eventAt(index);
  const column = item < 0 ? '' : `“${lesson.items[item].text}”`;
  const row = option < 0 ? '' : lesson.options[option].text;
  const neighbours = () => {
    const node = replay.node(option, item);
    const [above, below] = [replay.up[node], replay.down[node]];
    return above === below ? 'the head now points' : `${nodeName(replay, above)} and ${nodeName(replay, below)} now point`;
  };
  switch (kind) {
    case 'choose':
      return branches > 1 ? `${sentence}, so guess here.` : forcedSentence(index);
    case 'try':
      return branches > 1 ? `${sentence}. Everything that clashes with it is ruled out.`
        : `Take ${row}, which is forced, and rule out everything that clashes with it.`;
    case 'undo':
      return `Undo ${branches > 1 ? 'the guess' : 'the move'} about ${row}: the links are as they were.`
        + (sentence && ` Now ${sentence}.`);
    case 'cover':
      return `Cover the column ${column}: it is taken care of, so no other option may use it.`;
    case 'uncover':
      return `The column ${column} is uncovered: all its options are back.`;
    case 'purify':
      return `${row} gives ${column} a colour, so the options that disagree must go.`;
    case 'unpurify':
      return `The column ${column} has no colour again.`;
    case 'hide':
      return item < 0 ? `Set ${row} aside, so that it is decided only once.`
        : `Hide ${row} from its other columns, because it uses ${column}.`;
    case 'unhide':
      return `${row} is back in all its columns.`;
    case 'unlink':
      return `Unlink ${row} from ${column}: ${neighbours()} past it, but its own pointers stay.`;
    case 'relink':
      return `Relink ${row} into ${column}: its own pointers showed the way, and ${neighbours()} at it again.`;
    default:
      return `${sentence}.`;
  }
}
