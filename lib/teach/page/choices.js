// The puzzle view of any problem: the options chosen so far, the items, and the options to choose from.
import { lesson } from './data.js';
import { byId, emphasis, standsFor, touchesItem, touchesOption } from './draw.js';

/** @returns {import('./draw.js').View} */
export function choicesView() {
  const mostChips = 200;
  const box = byId('puzzle').appendChild(document.createElement('div'));
  box.className = 'choices';

  /**
   * @param {string} title @param {number[]} numbers
   * @param {(number: number) => {text: string, classes: string, item: number, option: number}} describe
   */
  function list(title, numbers, describe) {
    const more = numbers.length > mostChips ? ` (${mostChips} of ${numbers.length})` : '';
    box.appendChild(document.createElement('h3')).textContent = title + more;
    for (const { text, classes, item, option } of numbers.slice(0, mostChips).map(describe)) {
      const chip = box.appendChild(document.createElement('span'));
      chip.textContent = text;
      chip.className = `chip ${classes}`;
      for (const [name, value] of Object.entries(standsFor(item, option))) chip.setAttribute(name, `${value}`);
    }
  }

  return (frame) => {
    const { taken, hidden, covered } = frame.replay;
    /** @param {number} option */
    const optionChip = (option) => ({
      text: lesson.options[option].text,
      classes: (taken.has(option) ? 'taken' : hidden[option] ? 'gone' : '')
        + emphasis(frame, (target) => touchesOption(target, option)),
      item: -1,
      option,
    });
    box.replaceChildren();
    list(taken.size > 0 ? 'Chosen' : 'Nothing is chosen', [...taken.keys()], optionChip);
    list('Items', [...lesson.items.keys()], (item) => ({
      text: lesson.items[item].text,
      classes: (covered[item] ? 'gone' : '') + emphasis(frame, (target) => touchesItem(target, item)),
      item,
      option: -1,
    }));
    list('Options', [...lesson.options.keys()], optionChip);
  };
}
