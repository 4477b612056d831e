// The puzzle view of any problem: the options chosen so far, the items, and the options to choose from.
import { lesson } from './data.js';
import { add, emphasis, freshStage, touchesItem, touchesOption } from './draw.js';
import { itemNote } from './words.js';

/** @returns {import('./draw.js').View} */
export function choicesView() {
  const mostChips = 200;
  const box = add(freshStage('puzzle', ['struck: done with, or ruled out']), 'div', { className: 'choices' });

  /**
   * @param {string} title @param {number[]} numbers
   * @param {(number: number) => {text: string, note: string, classes: string, item: number, option: number}} describe
   */
  function list(title, numbers, describe) {
    const more = numbers.length > mostChips ? ` (${mostChips} of ${numbers.length})` : '';
    add(box, 'h3', { textContent: title + more });
    for (const { text, note, classes, item, option } of numbers.slice(0, mostChips).map(describe)) {
      const chip = add(box, 'span', { className: `chip ${classes}` });
      Object.assign(chip.dataset, { item, option });
      add(chip, 'span', { textContent: text });
      if (note) add(chip, 'small', { textContent: note });
    }
  }

  return (frame) => {
    const { replay } = frame;
    /** @param {number} option */
    const optionChip = (option) => ({
      text: lesson.options[option].text,
      note: '',
      classes: (replay.taken.has(option) ? 'taken' : replay.isLive(option) ? '' : 'gone')
        + emphasis(frame, (target) => touchesOption(target, option) && (target.option >= 0 || replay.isLive(option))),
      item: -1,
      option,
    });
    /** @param {number} item */
    const itemChip = (item) => ({
      text: lesson.items[item].text,
      note: itemNote(replay, item),
      classes: (replay.uses[item] >= lesson.items[item].most && !replay.colours[item] ? 'gone' : '')
        + emphasis(frame, (target) => touchesItem(target, item)),
      item,
      option: -1,
    });
    const { scrollTop } = box;
    const items = [...lesson.items.keys()];
    const secondary = items.filter((item) => !lesson.items[item].primary);
    box.replaceChildren();
    list(replay.taken.size > 0 ? 'Chosen' : 'Nothing is chosen', [...replay.taken.keys()], optionChip);
    list('Items', items.filter((item) => lesson.items[item].primary), itemChip);
    if (secondary.length > 0) list('Secondary items, which need no option', secondary, itemChip);
    list('Options', [...lesson.options.keys()], optionChip);
    box.scrollTop = scrollTop;
  };
}
