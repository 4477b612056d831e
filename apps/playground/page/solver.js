// The library, in a worker of its own, so that a long search leaves the page free.
import { byId } from '../../../lib/teach/page/draw.js';

/**
 * A request is the state and an action.
 * @typedef {Omit<import('./state.js').State, 'picks'>
 *   & {action: 'read' | 'solve' | 'count' | 'watch', picks: import('./state.js').StudentPick[]}} Request
 *
 * @typedef {{field: string, line: number, text: string}} Remark
 * @typedef {{solutions: string, guesses: number}} Total
 *
 * `givens` is by place, with 0 for none. `heading` is the rules, as they are typed.
 * @typedef {import('../../../lib/teach/page/data.js').GridShape
 *   & {givens: number[], heading: string, isEditable: boolean}} GridDrawing
 * @typedef {{kind: 'board', lattice: import('../../../lib/teach/page/data.js').Lattice, cells: number[][], names: string[],
 *   pieces: {name: string, cells: number[][]}[]}} BoardDrawing
 *
 * @typedef {object} Reply
 * @property {string} [failure] that is not about one field. There is then nothing else.
 * @property {Remark} [fault]
 * @property {Remark[]} [notes]
 * @property {GridDrawing | BoardDrawing} [drawing] for 'read'
 * @property {{verdict: string, svg: string, text: string}} [answer] for 'solve'
 * @property {Total} [total] for 'count', and in a report of progress
 * @property {boolean} [isProgress]
 * @property {import('../../../lib/teach/page/data.js').Lesson} [lesson] for 'watch'
 * @property {boolean} [isWaiting] whether that has stopped for the student's turn
 */

export class Solver {
  #script = URL.createObjectURL(new Blob([byId('gavotte_worker.js').textContent ?? ''], { type: 'text/javascript' }));
  /** @type {Worker | undefined} */
  #worker;
  /** The action that the worker is busy with, or nothing. */
  #doing = '';
  // Sends the request that waits for the worker.
  /** @type {(() => void) | undefined} */
  #next;

  /**
   * Drops any earlier request. The promise of one that is dropped or stopped is never settled.
   * @param {Request} request @param {(total: Total) => void} [onProgress] @returns {Promise<Reply>}
   */
  ask(request, onProgress) {
    return new Promise((resolve) => {
      const send = () => this.#send(request, resolve, onProgress);
      // Reading comes with every key, and is over sooner than a new worker could start.
      if (this.#doing === 'read') {
        this.#next = send;
      } else {
        this.stop();
        send();
      }
    });
  }

  /** A worker reads no message while it searches, so it is ended. */
  stop() {
    if (!this.#doing || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#doing = '';
  }

  /** @param {Request} request @param {(reply: Reply) => void} onReply @param {(total: Total) => void} [onProgress] */
  #send(request, onReply, onProgress) {
    const worker = (this.#worker ??= new Worker(this.#script));
    [this.#doing, this.#next] = [request.action, undefined];
    const finish = (/** @type {Reply} */ reply) => {
      if (reply.failure) this.stop(); // it may be in no state to go on
      this.#doing = '';
      if (this.#next) this.#next();
      else onReply(reply);
    };
    worker.onerror = ({ message }) => finish({ failure: `the solver cannot run in this browser (${message})` });
    worker.onmessage = ({ data }) => {
      /** @type {Reply} */
      const reply = JSON.parse(data);
      if (!reply.isProgress) finish(reply);
      else if (reply.total) onProgress?.(reply.total);
    };
    worker.postMessage(JSON.stringify(request));
  }
}
