import { FormatError } from '../../formats';
import { imagesOf } from '../../level/images';
import { ENGINES, PICTURE } from '../../share/exporters';
import { InTheWay } from '../../share/exports/delivery';
import type { Outcome } from '../../share/exports/jobs';
import type { Prepared } from '../../share/exports/orders';
import { shownPath } from '../disk';
import { BAD_INPUT, tell, warnings } from '../messages';
import { tellUndrawn } from '../undrawn';
import type { DiskSource } from './source';

/** Warns of what the drawn files will lack, and of what the engine cannot show. */
export async function tellCaveats(
  { order: { exporter, out }, request }: Prepared,
  { onDisk }: DiskSource,
): Promise<void> {
  if (![...ENGINES, PICTURE].includes(exporter)) return;
  for (const level of request.levels.values()) {
    await tellUndrawn(imagesOf(level), onDisk);
    for (const caveat of (await exporter.caveats?.(level)) ?? [])
      warnings.add(`${shownPath(onDisk(out))}: ${caveat}`);
  }
}

/** A line for each failure, any of which makes the exit code 2. */
export function tellOutcome(
  { notes, failures }: Pick<Outcome, 'notes' | 'failures'>,
  { onDisk }: DiskSource,
): void {
  for (const [out, note] of notes) tell(`${shownPath(onDisk(out))}: ${note}`);
  for (const failure of failures) {
    const advice = failure instanceof InTheWay ? '; nothing was written over it, and --force would' : '';
    tell(
      failure instanceof FormatError
        ? `${shownPath(onDisk(failure.path))}: ${failure.detail}${advice}`
        : `error: ${failure.message}`,
    );
    process.exitCode = BAD_INPUT;
  }
}
