import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { memoizeHot } from '../../src/level/memoize';

test('a hot answer is worked out once for each argument, also across tasks', async () => {
  const [a, b, answerFor] = [{}, {}, memoizeHot((key) => ({ key }))];
  const [first, other] = [answerFor(a), answerFor(b)];
  await setTimeout();
  expect(answerFor(a)).toBe(first);
  expect(answerFor(b)).toBe(other);
  expect(other.key).toBe(b);
});

test('the last argument is not kept alive', async () => {
  setFlagsFromString('--expose-gc');
  const answerFor = memoizeHot((key) => ({ key }));
  const last = new WeakRef(answerFor({}).key);
  await setTimeout();
  runInNewContext('gc')();
  expect(last.deref()).toBeUndefined();
  expect(answerFor(last).key).toBe(last);
});
