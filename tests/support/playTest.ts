import { onTestFinished } from 'vitest';
import { adviceText } from '../../src/components/play/advice/wording';
import { keyOfMove } from '../../src/runtime/keys';
import { nextTask } from '../../src/storage/background/task';
import { WorkerClient } from '../../src/storage/background/workerClient';
import { COMMANDS } from '../../src/store/commands';
import { startAdvising } from '../../src/store/play/advice/advisor';
import { JudgeClient } from '../../src/store/play/advice/judgeClient';
import { positionJudge } from '../../src/store/play/advice/positionJudge';
import { pressPlayKey, releasePlayKey } from '../../src/store/play/input';
import { advanceGame, startPlaying, stopPlaying } from '../../src/store/play/playing';
import { prefer } from '../../src/store/shell/shell';
import { getState } from '../../src/store/store';
import { openProject } from './openProject';

/** Plays in the store as a user would, with the worker's methods run in place on copies of what they are sent. */
export class PlayTest {
  /** The questions that the worker was asked. */
  searches = [];
  /** May stand in for the worker's answers. */
  answer = (_question, verdict) => verdict;

  static async of(maps, from) {
    stopPlaying();
    prefer({ muted: true, tellsLostWin: true });
    await openProject(maps.layers ? { 'a.tmx': maps } : maps);
    startPlaying(from);
    return new PlayTest().advise().settle();
  }

  /** With a worker that has heard nothing yet. */
  advise() {
    this.stop = startAdvising(new JudgeClient(() => new WorkerClient(undefined, () => this.#methods())));
    onTestFinished(this.stop);
    return this;
  }

  #methods() {
    const { patch, judge } = positionJudge();
    return {
      patch: (patches) => patch(structuredClone(patches)),
      judge: (question) => {
        this.searches.push(question);
        return this.answer(question, judge(structuredClone(question)));
      },
    };
  }

  get run() {
    return getState().play.run;
  }

  get advice() {
    return getState().advice;
  }

  get text() {
    return adviceText(this.run.level, this.advice);
  }

  /** Waits until a good many tasks have passed with no search. */
  async settle() {
    for (let quiet = 0; quiet < 40; quiet++) {
      const { length } = this.searches;
      await nextTask();
      if (this.searches.length > length) quiet = 0;
    }
    return this;
  }

  /** Makes moves so fast that none is judged. */
  rush(moves) {
    for (const move of moves) {
      pressPlayKey(keyOfMove(move));
      releasePlayKey();
      advanceGame(20);
    }
    return this;
  }

  async play(moves) {
    for (const move of moves) await this.rush(move).settle();
    return this;
  }

  async command(name) {
    COMMANDS[name].run();
    return this.settle();
  }

  /** Asks before each move, and gives the moves. */
  async followHints(most = 200) {
    let moves = '';
    while (this.run.game.status === 'playing' && moves.length < most) {
      const { hint } = (await this.command('hint')).advice;
      if (hint.kind !== 'move') break;
      moves += hint.move;
      await this.play(hint.move);
    }
    return moves;
  }
}
