import { openStage } from './openStage';
import { atMost, figure, mean, median, type Row, spread, zoomName } from './table';

const SIDES = [256, 1024, 4096];
const ZOOMS = [1, 0.25, 'whole'];
const OTHERS = { plain: 'plain loop', phaserCanvas: 'Phaser Canvas', phaserGpu: 'Phaser GPU layer' };
const PHASERS = ['phaserCanvas', 'phaserGpu'];
/** Phaser makes an object for each cell of each layer, which past this side is more than a page may hold. */
const LARGEST_FOR_PHASER = 1024;
/** Targets that compare with the plain loop's mean or with Phaser are set for this side. */
const MAIN_SIDE = 1024;

/** A load can be measured only once in a page, and one measure swings widely. */
const LOADS = 3;

/** A fresh page with the map loaded into every contender, and what each load cost. */
async function loaded(setting, side, peers) {
  const [stage, loads] = [await openStage(setting), {}];
  await stage.call('prepare', side, peers);
  for (const name of ['tilewalk', ...peers]) {
    const before = await stage.megabytes();
    loads[name] = { time: await stage.call('load', name), memory: (await stage.megabytes()) - before };
  }
  return { stage, loads };
}

function loadRows(runs, side, peers): Row[] {
  return [
    ['time', 'load', 'ms'],
    ['memory', 'memory', 'MB'],
  ].map(([key, measure, unit]) => {
    const middle = (name) => median(runs.map((loads) => loads[name][key]));
    const of = (name) => (runs[0][name] ? `${figure(middle(name))} ${unit}` : 'too large');
    const result = [of('tilewalk'), ...PHASERS.map((name) => `${OTHERS[name]} ${of(name)}`)].join('; ');
    if (peers.length === 0) return { measure, result };
    const best = Math.min(...peers.map(middle));
    const verdict = atMost(0.1, middle('tilewalk'), best, 'Phaser');
    return { measure, result, ...(side === MAIN_SIDE ? verdict : { ratio: verdict.ratio }) };
  });
}

const panRow = (measure, { tilewalk, floor }) => ({
  measure,
  result: `${spread(tilewalk)}; floor ${figure(median(floor))} ms`,
  ...atMost(4, median(tilewalk), median(floor), 'floor'),
});

async function panRows(stage, side, peers, zoom): Promise<Row[]> {
  const measure = `pan, ${zoomName(zoom)}`;
  const times = await stage.call('pan', zoom);
  const others = ['plain', ...peers].map((name) => {
    const row = { measure: `${measure}: ${OTHERS[name]}` };
    if (!times[name]) return { ...row, result: 'too slow' };
    const gain = mean(times[name]) / mean(times.tilewalk);
    const least = side === MAIN_SIDE && zoom === 1 && { plain: 15, phaserCanvas: 20 }[name];
    const verdict = least && { target: `at least ${least}x`, holds: gain >= least };
    return { ...row, result: spread(times[name]), ratio: `${figure(gain)}x our mean`, ...verdict };
  });
  return [panRow(measure, times), ...others];
}

async function jumpRow(stage, zoom): Promise<Row> {
  const { first, rest, yardstick } = await stage.call('jump', zoom);
  return {
    measure: `first frame of a jump to ${zoomName(zoom)}`,
    result: `${spread(first)}; exact in frame ${rest.length + 1}`,
    ...atMost(2.5, median(first), median(yardstick), 'plain loop at 100%'),
  };
}

async function strokeRows(stage): Promise<Row[]> {
  const [near, far] = [await stage.call('paint', 1), await stage.call('paint', 'whole')];
  const before = await stage.megabytes();
  await stage.call('strokes', 1000);
  const history = (await stage.megabytes()) - before;
  return [
    {
      measure: 'a stroke and its frame, whole map',
      result: spread(far),
      ratio: `${figure(median(far) / median(near))}x the same at 100%`,
    },
    {
      measure: 'history of 1,000 strokes',
      result: `${figure(history)} MB`,
      target: 'at most 32 MB',
      holds: history <= 32,
    },
  ];
}

export async function run(setting): Promise<Row[]> {
  const all = [];
  for (const side of SIDES) {
    const peers = side <= LARGEST_FOR_PHASER ? PHASERS : [];
    const runs = [];
    let stage;
    while (runs.length < (side === MAIN_SIDE ? LOADS : 1)) {
      await stage?.close();
      const run = await loaded(setting, side, peers);
      stage = run.stage;
      runs.push(run.loads);
    }
    const rows = loadRows(runs, side, peers);
    for (const zoom of ZOOMS) rows.push(...(await panRows(stage, side, peers, zoom)));
    // Every collection of garbage walks Phaser's heap, so what is not compared with it runs without it.
    if (peers.length > 0) {
      await stage.close();
      ({ stage } = await loaded(setting, side, []));
    }
    for (const zoom of ZOOMS)
      rows.push(panRow(`pan, ${zoomName(zoom)}, wrapping`, await stage.call('panWrapping', zoom)));
    for (const zoom of ZOOMS) rows.push(await jumpRow(stage, zoom));
    if (side === SIDES.at(-1)) rows.push(...(await strokeRows(stage)));
    await stage.close();
    all.push(...rows.map((row) => ({ ...row, measure: `${side}: ${row.measure}` })));
  }
  return all;
}
