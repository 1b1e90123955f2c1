import { joined, type Step } from '../../project/history';
import { changeHistory, travelNow } from '../dispatch';
import { getState } from '../store';

const lastStep = (): Step | undefined => getState().history.past.at(-1);

/** A step stays the same one when other maps have followed it. */
const isSame = (a: Step | undefined, b: Step | undefined): boolean => a?.sides === b?.sides;

/** The edits of one stay in a field. Each is stored as any edit is, but together they are one undo step. */
export class Typing {
  #step: Step | undefined;

  add(edit: () => void): void {
    const before = lastStep();
    edit();
    if (isSame(lastStep(), before)) return;
    if (before && isSame(before, this.#step)) changeHistory(joined);
    this.#step = lastStep();
  }

  takeBack(): void {
    const step = lastStep();
    if (!step || !isSame(step, this.#step)) return;
    travelNow('past', [step]);
    changeHistory(({ past, future }) => ({ past, future: future.slice(0, -1) }));
  }
}
