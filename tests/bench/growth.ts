import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { GROWING } from '../support/growing';
import { measured } from '../support/command';
import { inPage } from './refusals';
import { figure, type Row } from './table';

const FACTOR = 10;
/** Sorting and collecting garbage make ten times the work take a little more than ten times as long. */
const MOST = 15;

/** What the command does with a file. */
function uses(path) {
  if (extname(path) === '.zip') return [];
  if (extname(path) === '.csv') return [['convert', path, `${path}.tmx`]];
  if (extname(path) !== '.tmx') return [['convert', path, `${path}.maps`]];
  return [
    ['convert', path, `${path}.tmj`],
    ['render', path, `${path}.png`, '--scale', '0.25'],
    ['play', path, '--moves', 'rd'],
  ];
}

async function isOpen(page) {
  const hasChanged = () =>
    document.querySelector('[role="dialog"]') ??
    document.querySelector('[aria-label="Project name"]').value !== 'Panda maze';
  await page.waitForFunction(hasChanged, undefined, { timeout: 120_000 });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

async function costs(bench, command, files) {
  const folder = join(bench.folder, 'growing');
  mkdirSync(folder);
  const paths = Object.entries(files).map(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });
  const results = uses(paths[0]).map((words) => [words[0], measured(folder, [...command, ...words])]);
  const chosen = ['.zip', '.csv', '.xsb'].includes(extname(paths[0])) ? paths.slice(0, 1) : paths;
  results.push(['page', await inPage(bench, chosen, isOpen).catch(() => undefined)]);
  rmSync(folder, { recursive: true });
  return results;
}

/** A row for each thing that can grow, with the use in which it grows worst. Starting up is part of each figure. */
export async function growthRows(bench, command, isWanted): Promise<Row[]> {
  const rows = [];
  for (const { what, usual, filesOf } of GROWING.filter(({ what }) => isWanted(what))) {
    const few = await costs(bench, command, filesOf(usual));
    const many = await costs(bench, command, filesOf(FACTOR * usual));
    const worst = (key) => Math.max(...many.map(([, after], at) => after?.[key] / few[at][1]?.[key]));
    rows.push({
      measure: `From ${usual.toLocaleString('en')} ${what} to ten times as many`,
      result: many
        .map(
          ([use, after], at) =>
            `${use} ${figure(few[at][1]?.time ?? NaN)} to ${figure(after?.time ?? NaN)} s`,
        )
        .join('; '),
      ratio: `${figure(worst('time'))}x time, ${figure(worst('memory'))}x memory`,
      target: `at most ${MOST}x`,
      holds: worst('time') <= MOST && worst('memory') <= MOST,
    });
  }
  return rows;
}
