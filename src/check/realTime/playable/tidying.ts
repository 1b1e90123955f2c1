// Takes out of a run what no person would do: needless jumps and turns, and holds too short for a finger.
import { isPlatformer } from '../../../play';
import type { Edit, Rehearsal } from './rehearsal';
import { type Channel, type Frame, type Hold, holdsOf, sameControls, type Tape } from '../tape';

/** A key is held, or left alone, for at least so many ticks. */
export const SHORTEST_HOLD = 10;
/** How many holds in a row are gathered into one. */
const SPANS = [9, 5, 3, 2, 1];
const CHANNELS: readonly Channel[] = ['jump', 'x', 'y'];
const COST = { change: 2, press: 1, shortHold: 4, tick: 0.001 };

/** The first and the last hold count as long, so that it can be asked of a part of a run. */
function awkwardness(tape: Tape): number {
  let cost = COST.tick * tape.length;
  for (const channel of CHANNELS) {
    for (const { start, end } of holdsOf(tape, channel).slice(1)) {
      cost += COST.change + (tape[start]?.[channel] ? COST.press : 0);
      if (end - start < SHORTEST_HOLD && end < tape.length) cost += COST.shortHold;
    }
  }
  return cost;
}

/** How much more awkward an edit makes a run. */
export function costOf(tape: Tape, { start, end, frames }: Edit): number {
  const rest: Frame[] = Array.from({ length: Math.max(0, SHORTEST_HOLD - start) }, () => ({
    x: 0,
    y: 0,
    jump: false,
  }));
  const before = [...rest, ...tape.slice(Math.max(0, start - SHORTEST_HOLD), start)];
  const after = tape.slice(end, end + SHORTEST_HOLD);
  const around = (middle: Tape): number => awkwardness([...before, ...middle, ...after]);
  return around(frames) - around(tape.slice(start, end));
}

/** Gives one channel other values in some ticks. They are counted from the start of the run. */
export function rewritten(
  tape: Tape,
  channel: Channel,
  { start, end }: Hold,
  valueAt: (tick: number) => number | boolean | undefined,
): Edit {
  const [first, last] = [Math.max(0, start), Math.min(end, tape.length)];
  const frames = tape
    .slice(first, last)
    .map((frame, index) => ({ ...frame, [channel]: valueAt(first + index) ?? frame[channel] }));
  return { start: first, end: last, frames };
}

/** To and fro becomes one stretch that goes as far, with a pause before it, after it or not at all. */
function* gathered(tape: Tape, channel: 'x' | 'y', span: Hold): Generator<Edit> {
  const frames = tape.slice(span.start, span.end);
  const net = frames.reduce((sum, frame) => sum + frame[channel], 0);
  const [way, busy] = [Math.sign(net), Math.round(Math.abs(net))];
  const early = rewritten(tape, channel, span, (tick) => (tick < span.start + busy ? way : 0));
  const isAllElseStill = CHANNELS.every((other) => other === channel || holdsOf(frames, other).length === 1);
  if (isAllElseStill && !frames.some(({ inputs }) => inputs))
    yield { ...span, frames: early.frames.slice(0, busy) };
  yield early;
  yield rewritten(tape, channel, span, (tick) => (tick >= span.end - busy ? way : 0));
}

/** What might make the hold at `index` easier, the boldest first. */
function* remedies(tape: Tape, channel: Channel, holds: readonly Hold[], index: number): Generator<Edit> {
  const hold = holds[index] as Hold;
  const { start, end } = hold;
  const own = tape[start]?.[channel];
  const isShort = end - start < SHORTEST_HOLD;
  if (channel === 'jump') {
    if (own) yield rewritten(tape, channel, hold, () => false);
  } else {
    for (const span of SPANS) {
      const last = holds[index + span - 1];
      if (last) yield* gathered(tape, channel, { start, end: last.end });
    }
    for (const value of new Set([tape[start - 1]?.[channel], tape[end]?.[channel], 0]))
      if (value !== undefined && value !== own) yield rewritten(tape, channel, hold, () => value);
  }
  if (!isShort) return;
  yield rewritten(tape, channel, { start, end: start + SHORTEST_HOLD }, () => own);
  yield rewritten(tape, channel, { start: end - SHORTEST_HOLD, end }, () => own);
}

/** Holds the jump only where that lifts the player, and up only on ladders, though up jumps too. */
export function pressPlainly(rehearsal: Rehearsal): void {
  const { tape, levels } = rehearsal;
  const frames = tape.map((frame, tick) => {
    const [before, after] = [rehearsal.at(tick), rehearsal.at(tick + 1)];
    const [level, body] = [levels(before.path), before.game.player?.body];
    if (!level || !body || !isPlatformer(level)) return frame;
    const rises = body.footing === 'air' && body.velocity.y < 0 && !body.isThrown;
    const climbs = body.footing === 'ladder' || after.game.player?.body?.footing === 'ladder';
    const jump = rehearsal.jumpsAt(tick) || (rises && !climbs && (frame.jump || frame.y < 0));
    return { ...frame, jump, y: climbs ? frame.y : Math.max(0, frame.y) };
  });
  const start = frames.findIndex((frame, tick) => !sameControls(frame, tape[tick] ?? frame));
  if (start >= 0) rehearsal.adopt({ start, end: tape.length, frames: frames.slice(start) });
}

/** Goes on until nothing helps, or `ticks` more have been played. The run still wins after every step. */
export function tidy(rehearsal: Rehearsal, ticks: number): void {
  const limit = rehearsal.ticks + ticks;
  function eases(channel: Channel, holds: readonly Hold[], index: number): boolean {
    const { tape } = rehearsal;
    for (const edit of remedies(tape, channel, holds, index))
      if (rehearsal.ticks < limit && costOf(tape, edit) < 0 && rehearsal.adopt(edit)) return true;
    return false;
  }
  for (let isEased = true; isEased;) {
    isEased = false;
    for (const channel of CHANNELS) {
      let holds = holdsOf(rehearsal.tape, channel);
      for (let index = 0; index < holds.length && rehearsal.ticks < limit; index++) {
        if (!eases(channel, holds, index)) continue;
        [isEased, holds] = [true, holdsOf(rehearsal.tape, channel)];
        index = Math.max(-1, index - 2);
      }
    }
  }
}
