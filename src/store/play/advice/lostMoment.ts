// Finds where in a run the win was lost. A position without a win leads only to others without one, so the run can be
// bisected, but only within a stretch: a teleport, a lost life or an edit may bring a win back.
import type { Loophole, Verdict } from '../../../check/verdict';
import type { Journey } from '../../../play';
import { onLevels } from '../../../runtime/live';
import type { Run } from '../../../runtime/run';
import { BEGINNING, entriesOf, type Moment, segmentsOf, stateAt } from '../../../runtime/timeline';
import type { Loss } from './advice';

export type Judge = (journey: Journey, moment: Moment) => Promise<Verdict>;

/** What was found out about a run that has no win left. */
export interface Finding {
  /** Absent if no win is known from any moment. */
  readonly loss: Loss | undefined;
  readonly without: readonly Loophole[];
  /** Whether it is true as well of that run after more moves, or rewound. */
  holdsFor(run: Run): boolean;
}

interface Stop extends Moment {
  readonly moves: number;
  readonly teleports: number;
}

const isPast = (moment: Moment, other: Moment): boolean =>
  moment.inputs >= other.inputs && moment.time >= other.time;

/** The beginning, the moments before and after each move, and the present. */
function stopsOf({ timeline, now }: Run): Stop[] {
  const stops: Stop[] = [{ ...BEGINNING, moves: 0, teleports: 0 }];
  let [moves, teleports] = [0, 0];
  for (const [inputs, { time, input }] of entriesOf(timeline).slice(0, now.inputs).entries()) {
    if (input.kind !== 'move') continue;
    stops.push({ time, inputs, moves, teleports });
    teleports += Number(input.move === 't');
    stops.push({ time, inputs: inputs + 1, moves: ++moves, teleports });
  }
  return [...stops, { ...now, moves, teleports }];
}

/** The first index after `low` that passes, given that `high` does and `low` does not. */
async function bisect(
  low: number,
  high: number,
  passes: (index: number) => Promise<boolean>,
): Promise<number> {
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (await passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** A run's positions by index, each as rewinding to it would give it. */
class History {
  readonly #stops: readonly Stop[];
  readonly #edits: readonly Moment[];
  readonly #journeys = new Map<number, Journey>();
  readonly last: number;

  constructor(
    readonly run: Run,
    readonly judge: Judge,
    readonly pause: () => Promise<void>,
  ) {
    this.#stops = stopsOf(run);
    this.#edits = segmentsOf(run.timeline).filter(
      ({ start }, index, all) => start.levels !== (all[index - 1]?.start ?? start).levels,
    );
    this.last = this.#stops.length - 1;
    this.#journeys.set(this.last, run.live.journey);
  }

  stop(index: number): Stop {
    return this.#stops[index] as Stop;
  }

  async journey(index: number): Promise<Journey> {
    const known = this.#journeys.get(index);
    if (known) return known;
    await this.pause();
    const { journey } = onLevels(stateAt(this.run.timeline, this.stop(index)), this.run.live.levels);
    this.#journeys.set(index, journey);
    return journey;
  }

  readonly #verdict = async (index: number): Promise<Verdict> =>
    this.judge(await this.journey(index), this.stop(index));

  readonly isLost = async (index: number): Promise<boolean> =>
    (await this.#verdict(index)).verdict === 'unsolvable';

  readonly hasWin = async (index: number): Promise<boolean> => 'moves' in (await this.#verdict(index));

  /** Where the stretch that `end` is in began. */
  async stretchStart(end: number): Promise<number> {
    const { lives } = (await this.journey(end)).game;
    const edit = this.#edits.findLast((each) => isPast(this.stop(end), each)) ?? BEGINNING;
    const first = this.#stops.findIndex(
      (stop) => stop.teleports === this.stop(end).teleports && isPast(stop, edit),
    );
    const hasSameLives = async (index: number): Promise<boolean> =>
      (await this.journey(index)).game.lives === lives;
    return (await hasSameLives(first)) ? first : bisect(first, end, hasSameLives);
  }

  /** The first of the positions that are proven to have no win, and that go on unbroken until the present. */
  async firstLost(): Promise<number> {
    for (let end = this.last; ;) {
      const start = await this.stretchStart(end);
      if (!(await this.isLost(start))) return bisect(start, end, this.isLost);
      if (start === 0 || !(await this.isLost(start - 1))) return start;
      end = start - 1;
    }
  }

  async lastWinBefore(lost: number): Promise<number | undefined> {
    if (lost === 0) return undefined;
    for (const from of [lost - 1, await this.stretchStart(lost - 1), 0]) {
      if (await this.hasWin(from))
        return (await bisect(from, lost, async (index) => !(await this.hasWin(index)))) - 1;
    }
    return undefined;
  }
}

async function lossBetween(
  history: History,
  safe: number,
  lost: number,
): Promise<Omit<Loss, 'without'> | undefined> {
  const [{ time, inputs, moves }, end] = [history.stop(safe), history.stop(lost)];
  const [{ path, game }, after] = [await history.journey(safe), await history.journey(lost)];
  const input = entriesOf(history.run.timeline)[inputs]?.input;
  const move = lost === safe + 1 && end.moves > moves && input?.kind === 'move' ? input.move : undefined;
  const otherwise = after.game.lives < game.lives ? 'lost life' : 'other';
  return (
    game.player && {
      before: { time, inputs },
      moves: [moves, end.moves],
      cause: lost > safe + 1 ? 'unsure' : move ? 'move' : otherwise,
      place: { path, cell: game.player.cell, move },
      isEdited: history.run.edited,
    }
  );
}

/** For a run whose present is proven to have no win `without` these. `pause` comes before each piece of work. */
export async function findLoss(
  run: Run,
  without: readonly Loophole[],
  judge: Judge,
  pause: () => Promise<void>,
): Promise<Finding> {
  const history = new History(run, judge, pause);
  const lost = await history.firstLost();
  const safe = await history.lastWinBefore(lost);
  const found = safe === undefined ? undefined : await lossBetween(history, safe, lost);
  const since = history.stop(Math.max(lost, await history.stretchStart(history.last)));
  const entry = entriesOf(run.timeline)[since.inputs - 1];
  const [{ levels }, { lives }] = [run.live, run.game];
  return {
    loss: found && { ...found, without },
    without,
    holdsFor({ live, game, now, timeline }) {
      if (live.levels !== levels || game.lives !== lives || !isPast(now, since)) return false;
      const entries = entriesOf(timeline);
      const later = entries.slice(since.inputs, now.inputs);
      return (
        entries[since.inputs - 1] === entry &&
        !later.some(({ input }) => input.kind === 'move' && input.move === 't')
      );
    },
  };
}
