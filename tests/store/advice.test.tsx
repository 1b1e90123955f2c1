import { describe, expect, test, vi } from 'vitest';
import { useCheck } from '../../src/store/check/checking';
import { COMMANDS } from '../../src/store/commands';
import { editLevel } from '../../src/store/editing/editing';
import { recordingOfMoves } from '../../src/play';
import { playNextLevel } from '../../src/store/play/acrossMaps';
import { dismissAdvice } from '../../src/store/play/advice/actions';
import { scrubTo } from '../../src/store/play/input';
import { advanceGame, takeUpEdits, watch } from '../../src/store/play/playing';
import { getState } from '../../src/store/store';
import { objectLevel, on } from '../play/plans';
import { PlayTest } from '../support/playTest';

vi.mock('../../src/render/tiles/seeThrough', () => ({
  isSeeThrough: () => false,
  coverageOf: () => undefined,
}));

/** Three steps right win. Two steps right and one down, after one up, leave the crate against the wall. */
const ROOM = ['#######', '#     #', '#@ $ x#', '#     #', '#######'];
const SPOIL = 'urrd';
const room = (settings, more) => objectLevel(ROOM, settings, more);

function redraw(rows) {
  editLevel('Redraw', (level) => ({ ...level, layers: objectLevel(rows).layers }));
  takeUpEdits();
}

describe('the lost moment', () => {
  test('is told with its move and place, also to a player who has run on', async () => {
    const game = await PlayTest.of(room());
    expect((await game.play('urr')).text).toBeUndefined();
    await game.rush('dllurl').settle();
    expect(game.text).toBe('The win was lost at move 4.');
    expect(game.advice.loss.place).toEqual({ path: 'a.tmx', cell: { x: 3, y: 1 }, move: 'd' });

    await game.command('rewindToWin');
    expect([game.run.now.inputs, game.text]).toEqual([3, undefined]);
    expect(await game.followHints()).toBe('ldrr');
    expect([game.run.game.status, game.text]).toEqual(['won', undefined]);
  });

  test('stays without a new search, and goes at once with a rewind past it or a restart', async () => {
    const game = await (await PlayTest.of(room())).play(SPOIL);
    const [{ loss }, { length }] = [game.advice, game.searches];
    expect(game.rush('ll').advice.loss).toBe(loss);
    await game.settle();
    await game.command('takeBack');
    expect([game.advice.loss, game.searches.length]).toEqual([loss, length]);
    scrubTo(3);
    expect(game.text).toBeUndefined();
    scrubTo(5);
    expect((await game.settle()).text).toBe('The win was lost at move 4.');
    COMMANDS.restart.run();
    expect(game.text).toBeUndefined();
    expect((await game.play('drru')).advice.loss.place.move).toBe('u');
  });

  test('needs no search while the player keeps to a known win', async () => {
    const game = await (await PlayTest.of(room())).play('rr');
    expect(game.searches).toHaveLength(1);
  });

  test('an answer for a position that was left is dropped', async () => {
    const game = await (await PlayTest.of(room())).play('urr');
    let release;
    game.answer = (_, verdict) => new Promise((resolve) => (release = () => resolve(verdict)));
    await game.play('d');
    await game.command('takeBack');
    release();
    expect((await game.settle()).advice).toEqual({});
  });

  test('is given as a span where the positions between could not be judged', async () => {
    const game = await PlayTest.of(room());
    game.answer = ({ game: { turn } }, verdict) =>
      turn >= 3 && turn <= 4 ? { verdict: 'unknown', reason: 'time' } : verdict;
    expect((await game.play(SPOIL)).text).toBeUndefined();
    expect((await game.play('l')).text).toBe('The win was lost between moves 3 and 5.');
    expect((await game.command('rewindToWin')).run.now.inputs).toBe(2);
  });

  test('a lost life may bring the win back, and the latest loss is the one that counts', async () => {
    const game = await PlayTest.of(room({ lives: 2 }, [on('hazard', 1, 3)]));
    expect((await game.play(SPOIL)).text).toBe(
      'The win was lost at move 4, unless losing a life brings it back.',
    );
    expect((await game.play('lld')).text).toBeUndefined();
    expect((await game.rush(`${SPOIL}l`).settle()).text).toBe('The win was lost at move 11.');
  });

  test('a teleport may bring it back too', async () => {
    const game = await PlayTest.of(objectLevel(['G@  #R'], {}, [on('conveyor', 2, 0)]));
    expect((await game.play('r')).text).toBe(
      'The win was lost at move 1, unless teleporting brings it back.',
    );
  });

  test('a bear can take it between two moves', async () => {
    const shutter = [
      on('wall', 1, 0, { solid: true, when: 'shut' }),
      on('trap', 2, 0, { onEnter: 'set shut' }),
    ];
    const game = await PlayTest.of(objectLevel(['@    BG'], { lives: 2 }, shutter));
    await game.play('rrr');
    for (let tick = 0; tick < 3000 && game.run.game.lives === 2; tick++) advanceGame(10);
    expect((await game.settle()).text).toBe('The win was lost with the life that went after move 3.');
    expect((await game.command('rewindToWin')).run.game).toMatchObject({ lives: 2, turn: 3 });
  });

  test('is found in another map, and the rewind goes back through the portal', async () => {
    const game = await PlayTest.of({
      'a.tmx': objectLevel(['@k K  '], {}, [on('portal', 2, 0, { map: 'b.tmx' })]),
      'b.tmx': objectLevel(['K@ KG'], {}, []),
    });
    expect((await game.rush('rrrlll').settle()).text).toBe('The win was lost at move 5.');
    expect(game.advice.loss.place.path).toBe('b.tmx');
    await game.command('rewindToWin');
    expect(await game.followHints()).toBe('rrr');
  });

  test('is found behind a one-way portal, also if nothing was judged before it', async () => {
    const game = await PlayTest.of({
      'a.tmx': objectLevel([' @G'], {}, [on('portal', 0, 0, { map: 'pit.tmx' })]),
      'pit.tmx': objectLevel(['@ ']),
    });
    game.stop();
    game.rush('l').advise();
    expect((await game.settle()).text).toBe('The win was lost at move 1.');
  });

  test('follows edits', async () => {
    const game = await (await PlayTest.of(room())).play(SPOIL);
    redraw(['#######', '#     #', '#@ $ x#', '#     #', '#     #']);
    expect(game.text).toBeUndefined();
    expect((await game.settle()).text).toBeUndefined();
    await game.play('l');
    redraw(ROOM);
    expect((await game.settle()).text).toBe('As the level is now, the win was lost at move 4.');
    redraw(['#######', '#     #', '#@ $#x#', '#   # #', '#######']);
    expect((await game.settle()).text).toBeUndefined();
  });

  test('among wanderers the rewind stops the clock', async () => {
    const game = await PlayTest.of(objectLevel([...ROOM, '# W   #']));
    advanceGame(3000);
    expect((await game.play(SPOIL)).text).toBe('The win was lost at move 4.');
    advanceGame(3000);
    await game.command('rewindToWin');
    expect([getState().play.paused, game.text]).toEqual(['timeline', undefined]);
    expect((await game.command('hint')).text).toBe('Go left (A) when the way is clear. 4 moves to go.');
  });

  test.each([
    ['never winnable', objectLevel(['$@ x']), 'There is no win from here.'],
    ['a sandbox', objectLevel(['#@  ']), 'There is nothing to achieve here, so any move will do.'],
  ])('a level that is %s raises no alarm', async (_, level, hint) => {
    const game = await (await PlayTest.of(level)).play('rl');
    expect(game.text).toBeUndefined();
    expect((await game.command('hint')).text).toBe(hint);
  });

  test('nor does play from a place that is cut off, or a smooth level', async () => {
    const cutOff = await PlayTest.of(objectLevel(['@G#  ']), { x: 3, y: 0 });
    expect((await cutOff.play('r')).text).toBeUndefined();
    cutOff.stop();
    const smooth = await (await PlayTest.of(room({ movement: 'free' }))).play(SPOIL);
    expect([smooth.searches, COMMANDS.hint.enabled(getState())]).toEqual([[], false]);
  });

  test('can be dismissed, or turned off so that nothing is searched until a hint is asked for', async () => {
    const game = await (await PlayTest.of(room())).play(SPOIL);
    dismissAdvice();
    expect((await game.play('l')).text).toBeUndefined();
    expect(COMMANDS.rewindToWin.enabled(getState())).toBe(true);
    await game.command('tellLostWin');
    await game.command('restart');
    game.searches = [];
    await game.play('drru');
    expect([game.text, game.searches]).toEqual([undefined, []]);
    expect((await game.command('hint')).text).toBe('The win was lost at move 4.');
  });
});

describe('a hint', () => {
  test('says that it is thinking, then the move, and goes with the next move', async () => {
    const game = await PlayTest.of(room());
    COMMANDS.hint.run();
    expect(game.text).toBe('Thinking…');
    expect((await game.settle()).text).toBe('Go right (D). 3 moves to go.');
    expect(game.rush('rr').text).toBeUndefined();
    expect((await game.command('hint')).text).toBe('Go right (D). That wins.');
  });

  test.each([
    ['across the seam', objectLevel(['@ # G'], { wrap: 'x' }), 'Go left (A). That wins.'],
    ['diagonally', objectLevel([' G', '@ '], { movement: 'grid8' }), 'Go up and right (E). That wins.'],
    [
      'as an isometric map shows it',
      { ...objectLevel(['G', '@']), orientation: 'isometric' },
      'Go up and right (W). That wins.',
    ],
  ])('goes %s', async (_, level, text) => {
    expect((await (await PlayTest.of(level)).command('hint')).text).toBe(text);
  });

  test('keeps to its win, though a new search would go another way', async () => {
    const game = await PlayTest.of(objectLevel(['@   G']));
    game.answer = ({ game: { turn } }, verdict) =>
      turn > 0 ? { ...verdict, moves: `lr${verdict.moves}` } : verdict;
    expect(await game.followHints()).toBe('rrrr');
  });

  test('leads round a character who stands in the way, or says that there is no way round', async () => {
    const open = await PlayTest.of(objectLevel(['     ', '@W  G']));
    expect(await open.followHints()).toBe('urrdrr');
    open.stop();
    const narrow = await PlayTest.of(objectLevel(['@W  G']));
    expect((await narrow.command('hint')).text).toBe(
      'Go right (D) once the way is clear. Step back to let others pass.',
    );
  });

  test('says when none is known, and when the worker has failed, from which it recovers', async () => {
    const game = await PlayTest.of(room());
    game.answer = () => ({ verdict: 'unknown', reason: 'time' });
    await game.play('u');
    expect((await game.command('hint')).text).toMatch(/^No win from here was found in time/);
    game.answer = () => Promise.reject(new Error('Out of memory'));
    expect((await game.play('r')).text).toBeUndefined();
    expect((await game.command('hint')).text).toMatch(/stopped working/);
    game.answer = (_, verdict) => verdict;
    expect(await game.followHints()).toBe('drr');
  });

  test('takes over from a solution that is watched, and has the rest of it at once', async () => {
    const game = await PlayTest.of(room());
    const verdict = { verdict: 'solved', moves: 'udrrr', shortest: false };
    useCheck.setState({ conclusion: { verdict }, level: { start: 'a.tmx' } });
    game.searches = [];
    watch(recordingOfMoves(verdict.moves, 15), 'a.tmx');
    advanceGame(200);
    await game.settle();
    expect(await game.followHints()).toBe('drrr');
    expect([game.searches, getState().play.watched]).toEqual([[], false]);
    useCheck.setState({ conclusion: undefined, level: undefined });
  });

  test('does not take a timed solution for one that wins at any moment', async () => {
    const verdict = { verdict: 'solved', moves: 'rrrr', shortest: true, run: recordingOfMoves('rrrr', 300) };
    useCheck.setState({ conclusion: { verdict }, level: { start: 'a.tmx' } });
    const game = await PlayTest.of(objectLevel(['@W  G']));
    expect((await game.command('hint')).advice.hint.way).toBe('barred');
    useCheck.setState({ conclusion: undefined, level: undefined });
  });

  test('goes on in the next level', async () => {
    const game = await PlayTest.of({ 'a.tmx': objectLevel(['G@'], { next: 'b.tmx' }), 'b.tmx': room() });
    expect(await game.followHints()).toBe('l');
    playNextLevel();
    expect(await game.followHints()).toBe('rrr');
  });
});
