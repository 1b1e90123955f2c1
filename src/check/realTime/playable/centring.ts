// A search presses a key at the first or last moment that works. A person aims for the middle.
import type { Edit, Rehearsal } from './rehearsal';
import { type Channel, type Hold, holdsOf, type Tape } from '../tape';
import { costOf, rewritten } from './tidying';
import { leewayOf } from './window';

/** An input with so many ticks to spare on both sides stays where it is. */
const AMPLE = 8;
const FARTHEST_SHIFT = 40;
/** So many ticks after a shift tell whether it works. */
const HORIZON = 120;

/** A jump moves as a whole. Of any other hold only the start does. */
function shifted(tape: Tape, channel: Channel, { start, end }: Hold, by: number): Edit {
  const [before, own] = [
    tape[start - 1]?.[channel] ?? (channel === 'jump' ? false : 0),
    tape[start]?.[channel],
  ];
  const last = channel === 'jump' ? end : start;
  return rewritten(tape, channel, { start: start + Math.min(0, by), end: last + Math.max(0, by) }, (tick) =>
    tick >= start + by && (channel !== 'jump' || tick < end + by) ? own : before,
  );
}

function centreHold(rehearsal: Rehearsal, channel: Channel, holds: readonly Hold[], index: number): boolean {
  const { tape } = rehearsal;
  const hold = holds[index] as Hold;
  const next = channel === 'jump' ? holds[index + 1] : hold;
  const earliest = (holds[index - 1]?.start ?? -1) + 1 - hold.start;
  const latest = next ? next.end - next.start - 1 : 0;
  const known = new Map<number, boolean>();
  function works(by: number): boolean {
    const edit = shifted(tape, channel, hold, by);
    const isFree = by >= earliest && by <= latest;
    if (!known.has(by))
      known.set(by, isFree && costOf(tape, edit) <= 0 && rehearsal.tolerates(edit, HORIZON));
    return known.get(by) === true;
  }
  if (works(-AMPLE) && works(AMPLE)) return false;
  const { early, late } = leewayOf(works, { early: FARTHEST_SHIFT, late: FARTHEST_SHIFT });
  for (let by = Math.trunc((late - early) / 2); Math.abs(by) > 1; by = Math.trunc(by / 2))
    if (rehearsal.adopt(shifted(tape, channel, hold, by))) return true;
  return false;
}

/** Shifts each input of the channels to the middle of the time in which it works, until `ticks` more have been played. */
export function centre(rehearsal: Rehearsal, channels: readonly Channel[], ticks: number): void {
  const limit = rehearsal.ticks + ticks;
  for (const channel of channels) {
    let holds = holdsOf(rehearsal.tape, channel);
    for (let index = 0; index < holds.length && rehearsal.ticks < limit; index++) {
      const start = holds[index]?.start ?? 0;
      const isInput = channel === 'jump' ? rehearsal.tape[start]?.jump : start > 0;
      if (isInput && centreHold(rehearsal, channel, holds, index)) holds = holdsOf(rehearsal.tape, channel);
    }
  }
}
