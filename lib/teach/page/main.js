// A page that holds one recording.
import { connectControls } from './controls.js';
import { add, byId } from './draw.js';
import { Player } from './player.js';

/** @type {{version: string, command: string, lesson: import('./data.js').Lesson}} */
const recording = JSON.parse(byId('recording').textContent ?? '');

const credit = add(document.body, 'p', { id: 'origin' });
credit.append(`A recording of Algorithm X on Dancing Links, made by gavotte ${recording.version} with `);
add(credit, 'code', { textContent: recording.command });
credit.append('. To type in a puzzle of your own, use gavotte’s playground.');
document.title = `${recording.lesson.title} · gavotte`;

const onlyPlayer = new Player(recording.lesson);
connectControls(() => onlyPlayer);
onlyPlayer.goToStep(0);
