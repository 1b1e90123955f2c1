import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { commandFor, PAST_LIMITS, writeCase } from '../support/pastLimits';
import { measured } from '../support/command';
import { figure, type Row } from './table';

const TARGET = { time: 2, memory: 500 };

/** The most memory that any page's process has had, its workers' included. Only Linux tells. */
async function peakOfPages(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]) / 1024);
  return Math.max(...peaks);
}

/** Opens files in a new page, and measures until `isDone` does. */
export async function inPage({ browser, siteUrl }, paths, isDone) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  try {
    const page = await context.newPage();
    await page.goto(`${siteUrl}?example=panda-maze`);
    await page.locator('[aria-label="Map"][aria-busy="false"]').waitFor();
    const choosing = page.waitForEvent('filechooser');
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.keyboard.press('ControlOrMeta+o');
    const chooser = await choosing;
    const start = performance.now();
    await chooser.setFiles(paths);
    await isDone(page);
    return { time: (performance.now() - start) / 1000, memory: await peakOfPages(browser) };
  } finally {
    await context.close();
  }
}

function rowOf(measure, results) {
  const shown = Object.entries(results).map(([where, result]) =>
    result ? `${where} ${figure(result.time)} s, ${figure(result.memory)} MB` : `${where} did not refuse`,
  );
  return {
    measure,
    result: shown.join('; '),
    target: `${TARGET.time} s, ${TARGET.memory} MB`,
    holds: Object.values(results).every((each) => each?.time <= TARGET.time && each.memory <= TARGET.memory),
  };
}

export async function refusalRows(bench, command, isWanted): Promise<Row[]> {
  const folder = join(bench.folder, 'past');
  const byCommand = (words, given) => {
    const result = measured(bench.folder, [...command, ...given], 2);
    return result?.stderr.includes(words) ? result : undefined;
  };
  const rows = [];
  for (const past of PAST_LIMITS.filter(({ file }) => isWanted(file))) {
    const paths = writeCase(past, folder);
    const isShown = (page) =>
      page.waitForFunction((words) => document.body.textContent.includes(words), past.words);
    rows.push(
      rowOf(`Refuse \`${past.file}\`: ${past.words}`, {
        ...(!past.page && { command: byCommand(past.words, commandFor(paths[0])) }),
        page: await inPage(bench, paths, isShown).catch(() => undefined),
      }),
    );
    rmSync(folder, { recursive: true });
  }
  const picture = byCommand('268,435,456 pixels', ['render', 'example:meadow', 'a.png', '--scale', '1000']);
  return [...rows, rowOf('Refuse `render --scale 1000`', { command: picture })];
}
