import { type Patch, patches } from '../../../check/levelSync';
import type { Verdict } from '../../../check/verdict';
import type { Journey } from '../../../play';
import { WorkerClient } from '../../../storage/background/workerClient';
import type { JudgeMethods, Maps } from './positionJudge';

/** How long a position is searched after each turn, and for a hint. */
const SECONDS = { quick: 2, thorough: 10 };
const PATCHES_AT_A_TIME = 256;

export type Depth = keyof typeof SECONDS;

interface Connection {
  readonly worker: WorkerClient<JudgeMethods>;
  /** What the worker has, once `sending` is done. */
  sent: Maps | undefined;
  sending: Promise<void>;
}

const startWorker = (): WorkerClient<JudgeMethods> =>
  new WorkerClient(() => new Worker(new URL('./judgeWorker.ts', import.meta.url), { type: 'module' }));

/** Goes on to the end even if its question is called off, since the next one sends only what differs. */
async function send(connection: Connection, maps: Maps): Promise<void> {
  const { worker, sent } = connection;
  connection.sent = maps;
  const batch: Patch[] = [];
  for (const patch of patches(sent, maps, ['maps']))
    if (batch.push(patch) === PATCHES_AT_A_TIME) await worker.call('patch', batch.splice(0));
  if (batch.length > 0) await worker.call('patch', batch);
}

/** Has positions judged by a worker, which it starts when it is first needed. */
export class JudgeClient {
  #connection: Connection | undefined;

  constructor(readonly connect = startWorker) {}

  /** A quick search that is called off runs out unheard, which keeps the worker's maps. A thorough one is ended. */
  async judge(maps: Maps, journey: Journey, depth: Depth, signal: AbortSignal): Promise<Verdict> {
    const connection = (this.#connection ??= {
      worker: this.connect(),
      sent: undefined,
      sending: Promise.resolve(),
    });
    const [start = journey.path] = maps.keys();
    const question = {
      ...journey,
      start,
      left: [...journey.left].map(([path, { game }]) => [path, game] as const),
      seconds: SECONDS[depth],
      shortest: depth === 'thorough',
    };
    try {
      await (connection.sending = connection.sending.then(() =>
        signal.aborted ? undefined : send(connection, maps),
      ));
      return await connection.worker.call('judge', question, { signal });
    } catch (error) {
      if (connection === this.#connection && (error !== signal.reason || depth === 'thorough')) this.close();
      throw error;
    }
  }

  close(): void {
    this.#connection?.worker.close();
    this.#connection = undefined;
  }
}
