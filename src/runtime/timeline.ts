import { type Input, type Recording, TICK } from '../play';
import { type Live, stepLive } from './live';

/**
 * A run is kept as its inputs, with a whole state only every so often and at each edit. Any other moment is
 * played again from the state before it, so ten minutes take a few megabytes.
 */
const TICKS_PER_SEGMENT = 500;
const INPUTS_PER_SEGMENT = 200;

/** A point of a run: after so many ticks and so many inputs. */
export interface Moment {
  readonly time: number;
  readonly inputs: number;
}

interface Entry {
  readonly time: number;
  readonly input: Input;
}

interface Segment extends Moment {
  readonly start: Live;
  readonly entries: readonly Entry[];
}

export interface Timeline {
  readonly earlier: readonly Segment[];
  readonly last: Segment;
  readonly end: Moment;
}

export const BEGINNING: Moment = { time: 0, inputs: 0 };

export const sameMoment = (a: Moment, b: Moment): boolean => a.time === b.time && a.inputs === b.inputs;

export const startTimeline = (start: Live): Timeline => ({
  earlier: [],
  last: { ...BEGINNING, start, entries: [] },
  end: BEGINNING,
});

export const segmentsOf = ({ earlier, last }: Timeline): Segment[] => [...earlier, last];

/** Notes the whole state at the end, as after an edit, which no input would bring about. */
export function withState(timeline: Timeline, start: Live): Timeline {
  const { earlier, last, end } = timeline;
  return {
    earlier: sameMoment(last, end) ? earlier : [...earlier, last],
    last: { ...end, start, entries: [] },
    end,
  };
}

/** Notes an input, or a tick, that led to `after`. */
export function withEntry(timeline: Timeline, input: Input, after: Live): Timeline {
  const { time, inputs } = timeline.end;
  const { earlier, last } = timeline;
  const next =
    input.kind === 'tick'
      ? { earlier, last, end: { time: time + 1, inputs } }
      : {
          earlier,
          last: { ...last, entries: [...last.entries, { time, input }] },
          end: { time, inputs: inputs + 1 },
        };
  const full =
    next.end.time - last.time >= TICKS_PER_SEGMENT || next.last.entries.length >= INPUTS_PER_SEGMENT;
  return full ? withState(next, after) : next;
}

/** The run as it was at a moment: what came later is dropped. */
export function cutAt(timeline: Timeline, end: Moment): Timeline {
  const segments = segmentsOf(timeline);
  const index = segments.findLastIndex(({ time, inputs }) => time <= end.time && inputs <= end.inputs);
  const last = segments[index] ?? timeline.last;
  return {
    earlier: segments.slice(0, index),
    last: { ...last, entries: last.entries.slice(0, end.inputs - last.inputs) },
    end,
  };
}

/** The state at a moment, on the levels as they were then. */
export function stateAt(timeline: Timeline, moment: Moment): Live {
  const { last } = cutAt(timeline, moment);
  let { start: live, time } = last;
  const waitUntil = (until: number): void => {
    for (; time < until; time++) live = stepLive(live, TICK);
  };
  for (const entry of last.entries) {
    waitUntil(entry.time);
    live = stepLive(live, entry.input);
  }
  waitUntil(moment.time);
  return live;
}

export const entriesOf = (timeline: Timeline): Entry[] =>
  segmentsOf(timeline).flatMap(({ entries }) => entries);

export function momentAtTime(timeline: Timeline, wanted: number): Moment {
  const time = Math.max(0, Math.min(wanted, timeline.end.time));
  const segment = segmentsOf(timeline).findLast((each) => each.time <= time) ?? timeline.last;
  const inputs =
    time === 0 && wanted < 1
      ? 0
      : segment.inputs + segment.entries.filter((entry) => entry.time <= time).length;
  return { time, inputs };
}

/** The moment just before each move. */
export const momentsBeforeMoves = (timeline: Timeline): Moment[] =>
  entriesOf(timeline).flatMap(({ time, input }, inputs) => (input.kind === 'move' ? { time, inputs } : []));

export function recordingOf(timeline: Timeline): Recording {
  let last = 0;
  function waitUntil(time: number): number[] {
    const ticks = time - last;
    last = time;
    return ticks > 0 ? [ticks] : [];
  }
  return [
    ...entriesOf(timeline).flatMap(({ time, input }) => [...waitUntil(time), input]),
    ...waitUntil(timeline.end.time),
  ];
}

/** Past the last input it is the end. */
export function momentBeforeInput(timeline: Timeline, inputs: number): Moment {
  const entry = entriesOf(timeline)[inputs];
  return entry ? { time: entry.time, inputs } : timeline.end;
}
