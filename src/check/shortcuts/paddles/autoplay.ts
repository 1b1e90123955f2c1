// The automatic player of paddle games: a best-first search over the ways to catch each bear that comes down.
import FlatQueue from 'flatqueue';
import { type Journey, type Levels, type Recording, TICK_MS } from '../../../play';
import { prizesLeft } from '../../../play/actors/prize';
import type { Budget } from '../../budget';
import { joined } from '../../realTime/search';
import { TICK_EFFORT } from '../../timing/pace';
import { type Gesture, gesturesFor, usesPointer } from './gestures';
import { Rally } from './rally';
import type { Sightings } from './sightings';

const SECOND = 1000 / TICK_MS;
/** What counts against a try, in ticks. */
const COST = {
  prizeLeft: 60 * SECOND,
  lifeLost: 180 * SECOND,
  pointer: 10 * SECOND,
  /** For each earlier try that came as far in the same second. With several bears no two tries are ever alike. */
  rival: 4 * SECOND,
};
/** It looks no further ahead at once, since a bear may never come down. */
const LONGEST_FLIGHT = 20 * SECOND;
/** It gives up after so many ticks in all its tries without coming further. It is no time, so that results repeat. */
const PATIENCE = 300_000;

interface Try {
  /** Up to the last catch. */
  readonly rally: Rally;
  /** From there until a bear is due, which no paddle has any bearing on. */
  readonly flight: Rally;
  readonly pointings: number;
  readonly before?: Try;
}

const lengthOf = ({ rally, flight }: Try): number => flight.journey.game.tick - rally.journey.game.tick;

function recordingOf(end: Try): Recording {
  const parts = [end.flight.inputs];
  for (let each: Try | undefined = end; each; each = each.before) parts.push(each.rally.inputs);
  return joined(parts.reverse().flat());
}

/** Tries with the same name are taken for the same. That may lose a win, but never makes one up. */
function nameOf({ journey: { path, game }, done }: Rally): string {
  const bears = game.bears.map(({ body, velocity, restartAt }) =>
    [body.x, body.y, velocity.x, velocity.y, Math.max(0, restartAt - game.tick)].join(),
  );
  const paddles = bears.length > 1 ? game.paddles.map(({ body }) => Math.round(body.x / 8)) : [];
  const walkers = game.walkers.map(({ at, cell }) => at ?? cell);
  return JSON.stringify([path, done, game.lives, game.taken.size, game.score, bears, paddles, walkers]);
}

/** Each way to go on from a try: a gesture, played until the bear that it is meant for is caught or past. */
function* catches(from: Try): Generator<[Rally, Gesture]> {
  const { level, journey } = from.flight;
  const [ticks, due] = [lengthOf(from), from.flight.due()];
  const options = due.flatMap(({ bear, paddle }) =>
    (level ? gesturesFor(level, journey.game, paddle, bear, ticks) : []).map((gesture) => ({
      gesture,
      isDue: (rally: Rally) =>
        rally.due().some((each) => each.bear.key === bear.key && each.paddle.key === paddle.key),
    })),
  );
  if (due.length === 0) options.push({ gesture: new Map(), isDue: () => false });
  for (const { gesture, isDue } of options) {
    const rally = from.rally.copy();
    rally.play(gesture, (passed) => passed < ticks || (passed < ticks + LONGEST_FLIGHT && isDue(rally)));
    yield [rally, gesture];
  }
}

/** A run that wins from `start`, while a walker makes the moves of `route`. It loses lives only where it must. */
export function autoplay(
  levels: Levels,
  start: Journey,
  route: string,
  sightings: Sightings,
  budget: Budget,
): Recording | undefined {
  const queue = new FlatQueue<Try>();
  const [seen, rivals] = [new Set<string>(), new Map<string, number>()];
  let [fewestLeft, patience] = [Infinity, PATIENCE];
  let win: { cost: number; end: Try } | undefined;

  function tried(rally: Rally, pointings: number, before?: Try): Try {
    const flight = rally.copy();
    flight.play(new Map(), (ticks) => {
      sightings.noteBears(flight.journey);
      return ticks < LONGEST_FLIGHT && flight.due().length === 0;
    });
    const { game } = flight.journey;
    const ticks = game.tick - (before?.rally.journey.game.tick ?? 0);
    patience -= ticks;
    sightings.notePrizes(flight.journey);
    budget.spend(ticks * TICK_EFFORT * (1 + game.bears.length));
    return { rally, flight, pointings, before };
  }

  function consider(next: Try): void {
    const { journey, level, done } = next.flight;
    const { game } = journey;
    const name = `${game.status} ${nameOf(next.flight)}`;
    if (!level || game.status === 'lost' || (seen.has(name) && game.status !== 'won')) return;
    seen.add(name);
    const left = prizesLeft(level, game);
    const toDo = left + route.length - done;
    if (toDo < fewestLeft) [fewestLeft, patience] = [toDo, PATIENCE];
    const stage = `${left} ${game.lives} ${Math.floor(game.tick / SECOND)}`;
    const earlier = rivals.get(stage) ?? 0;
    rivals.set(stage, earlier + 1);
    const cost =
      game.tick +
      COST.prizeLeft * left +
      COST.lifeLost * (start.game.lives - game.lives) +
      COST.pointer * next.pointings +
      COST.rival * earlier;
    if (game.status === 'won' && cost < (win?.cost ?? Infinity)) win = { cost, end: next };
    queue.push(next, cost);
  }

  consider(tried(new Rally(levels, route, start), 0));
  for (let from = queue.pop(); from && from !== win?.end && patience > 0; from = queue.pop()) {
    for (const [rally, gesture] of catches(from)) {
      // Beside a walker there is no choice.
      const isByChoice = usesPointer(gesture) && !start.game.player;
      consider(tried(rally, from.pointings + Number(isByChoice), from));
    }
  }
  return win && recordingOf(win.end);
}
