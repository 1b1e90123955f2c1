import { finish } from '../storage/background/task';
import type { Exported, Exporter, ExportRequest } from './exporter';
import { findingOldArt } from './shortfalls';
import { GODOT } from './godot/exporter';
import { PHASER } from './engine/exporter';

/** What the page's export dialog and `tilewalk convert` offer. */
export const EXPORTERS: readonly Exporter[] = [GODOT, PHASER];

const OLD_ART =
  'The art of its auto layers is out of date. Redraw it from the Problems tab, or with tilewalk automap.';

/** What the exporter writes, with the notes that hold for every engine. */
export async function writeExport({ write }: Exporter, request: ExportRequest): Promise<Exported> {
  const { files, notes } = await write(request);
  const old = await finish(findingOldArt(request));
  return { files, notes: old.length > 0 ? [...notes, OLD_ART] : notes };
}
