import type { History } from '../edit/history';
import { undoEdit } from './editing';
import { getState, setState } from './store';

const historyNow = (): History => getState().desk.history;

const setHistory = (change: Partial<History>): void =>
  setState(({ desk }) => ({ desk: { ...desk, history: { ...desk.history, ...change } } }));

/** The edits of one stay in a field. Each is stored as any edit is, but together they are one undo step. */
export class Typing {
  #step: History['past'][number] | undefined;

  get #isLastStep(): boolean {
    return this.#step !== undefined && historyNow().past.at(-1) === this.#step;
  }

  add(edit: () => void): void {
    const [{ past }, goesOn] = [historyNow(), this.#isLastStep];
    edit();
    if (historyNow().past === past) return;
    if (goesOn) setHistory({ past });
    this.#step = historyNow().past.at(-1);
  }

  takeBack(): void {
    if (!this.#isLastStep) return;
    undoEdit();
    setHistory({ future: [] });
  }
}
