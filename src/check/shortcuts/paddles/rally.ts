// A paddle game from one catch to the next.
import type { Level } from '../../../level/level';
import { type Input, type Journey, type Levels, type Move, stepJourney, TICK } from '../../../play';
import type { Bear } from '../../../play/actors/bear';
import type { Mover } from '../../../play/game';
import { PACE, wasBlocked } from '../../timing/pace';
import { type Gesture, isDue } from './gestures';

/** A game being played, with all that was put into it since the copy was made. */
export class Rally {
  readonly inputs: (Input | number)[] = [];

  /** A walker makes the moves of `route` meanwhile, of which so many are `done`. */
  constructor(
    readonly levels: Levels,
    readonly route: string,
    public journey: Journey,
    public done = 0,
  ) {}

  get level(): Level | undefined {
    return this.levels(this.journey.path);
  }

  get isOver(): boolean {
    return this.journey.game.status !== 'playing';
  }

  copy(): Rally {
    return new Rally(this.levels, this.route, this.journey, this.done);
  }

  /** The bears that may be caught in the next tick, each with its paddle. */
  due(): { bear: Bear; paddle: Mover }[] {
    const { level, journey } = this;
    const found = [];
    for (const bear of journey.game.bears)
      for (const paddle of journey.game.paddles)
        if (level && isDue(level, bear, paddle)) found.push({ bear, paddle });
    return found;
  }

  tick(): void {
    const ticks = this.inputs.at(-1);
    if (typeof ticks === 'number') this.inputs[this.inputs.length - 1] = ticks + 1;
    else this.inputs.push(1);
    this.journey = stepJourney(this.levels, this.journey, TICK);
    const { game } = this.journey;
    const move = game.tick % PACE === 0 && (this.route[this.done] as Move | undefined);
    if (!move || this.isOver) return;
    this.#put({ kind: 'move', move });
    if (!wasBlocked(game, this.journey.game)) this.done++;
  }

  /** Makes a gesture and plays on for as long as `goesOn`, which is told the ticks so far. It leaves no key held. */
  play(gesture: Gesture, goesOn: (ticks: number) => boolean): void {
    for (let ticks = 0; !this.isOver && goesOn(ticks); ticks++) {
      const input = gesture.get(ticks);
      if (input) this.#put(input);
      this.tick();
    }
    if (!this.isOver && this.journey.game.steering !== 0) this.#put({ kind: 'steer', direction: 0 });
  }

  #put(input: Input): void {
    this.inputs.push(input);
    this.journey = stepJourney(this.levels, this.journey, input);
  }
}
