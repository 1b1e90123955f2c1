import type { Fault, Spot } from '../check/game/fault';
import { GameCheck } from '../check/game/gameCheck';
import { reports } from '../check/report';
import { counted } from '../level/wording';
import { finished } from '../project/transaction';
import { isBeatable, reportLevel } from './checkReport';
import { shownPath } from './disk';
import type { GameOnDisk } from './gameOnDisk';
import { FALLS_SHORT, say, tell } from './messages';
import { stopAfter } from './solve';

/** In plain lines. JSON has them all. */
const MOST_USES = 10;

const fieldsOf = ({ path, cell, object, tile, property }: Spot): object => ({
  file: shownPath(path),
  ...cell,
  object,
  tile,
  property,
});

function placeText({ path, cell, object, tile, property }: Spot): string {
  const within = [
    cell && `${cell.x},${cell.y}`,
    object !== undefined && `object ${object}`,
    tile !== undefined && `tile ${tile}`,
    property !== undefined && `property ${property}`,
  ];
  return [`used by ${shownPath(path)}`, ...within.filter(Boolean)].join(': ');
}

function reportFault(fault: Fault, json = false): void {
  const { kind, path, cell, text, uses } = fault;
  const elsewhere = fault.elsewhere?.map(shownPath);
  if (json) {
    const problem = { kind, ...fieldsOf(fault), message: text, uses: uses?.map(fieldsOf), elsewhere };
    say(JSON.stringify({ file: shownPath(path), ok: false, problems: [problem] }));
    return;
  }
  say(`FAIL ${shownPath(path)}: ${cell ? `${cell.x},${cell.y}: ` : ''}${text}`);
  for (const use of uses?.slice(0, MOST_USES) ?? []) say(`     ${placeText(use)}`);
  if (uses && uses.length > MOST_USES) say(`     and ${counted(uses.length - MOST_USES, 'more place')}`);
  for (const other of elsewhere?.slice(0, MOST_USES) ?? []) say(`     there is ${other}`);
}

/** Prints each level as it is judged, and then what is wrong with the files. */
export function checkFolder(
  { files, surroundings, refused }: GameOnDisk,
  { timeout, json }: { readonly timeout: number; readonly json?: boolean },
): void {
  const game = new GameCheck();
  game.update(files, surroundings);
  const { levels, newList } = finished(game.findings());
  const list = newList();
  const withinFiles = list.faults.filter(({ uses }) => !uses);
  let failed = 0;
  for (const { start } of levels) {
    const request = { ...game.request(start, timeout), isBrief: true };
    const [{ problems: found = [], conclusion, tuning: figures } = {}] = reports(request, stopAfter(timeout));
    if (!conclusion) continue;
    const { problems, tuning } = game.remember({ start, problems: found, conclusion, tuning: figures });
    const { verdict } = conclusion;
    const { hasPlayer, hasGoal } = game.maps.summaryAt(start)?.links ?? {};
    // A folder also holds maps that were never meant to be played, such as a hexagonal overview.
    const isScenery = 'reason' in verdict && verdict.reason === 'unplayable' && !hasPlayer && !hasGoal;
    const ok = problems.length === 0 && (isBeatable(verdict) || isScenery);
    const lacks = new Set(
      problems.flatMap((each) => (each.lacks && list.isLacking(each.lacks) ? each.lacks : [])),
    );
    const fresh = problems.filter((problem) => list.add(problem));
    reportLevel(
      { path: start, file: shownPath(start) },
      { ...conclusion, tuning, problems: fresh, ok, lacks: [...lacks] },
      json,
    );
    if (!ok) failed++;
  }
  const faults: Fault[] = [
    ...refused.map(({ path, detail }) => ({ kind: 'unreadable-file' as const, path, text: detail })),
    ...list.faults.filter(({ uses }) => uses),
    ...withinFiles,
  ];
  for (const fault of faults) reportFault(fault, json);
  tell(
    `${counted(levels.length, 'level')} checked, ${failed} failed; ${counted(faults.length, 'problem')} with files`,
  );
  if (failed + faults.length > 0) process.exitCode = FALLS_SHORT;
}
