// The exports that draw nothing.
import { chainFrom } from '../../check/shortcuts/sokoban/chain';
import { writeLevel, type Written } from '../../formats';
import { GRID } from '../../formats/grid/format';
import { SOKOBAN } from '../../formats/sokoban/format';
import { tileLayers } from '../../level/layerTree';
import { asFileName, extensionOf, fileName, withoutExtension } from '../../level/paths';
import type { Exported, ExportOptions, ExportRequest } from '../exporter';

export const oneFile = (out: string, { bytes, notes }: Written): Exported => ({
  files: new Map([[fileName(out), bytes]]),
  notes,
});

export async function mapFile({ level, out, options = {}, writeMap }: ExportRequest): Promise<Exported> {
  const { embed } = options;
  return oneFile(out, writeMap && !embed ? await writeMap(level, out) : writeLevel(level, out, { embed }));
}

/** The files of every layer are numbered from the bottom up, which also keeps layers of one name apart. */
export async function gridFiles(request: ExportRequest): Promise<Exported> {
  const { level, out, isZipped, pause } = request;
  const write = (options?: ExportOptions): Promise<Written> => GRID.writer.write({ ...request, options });
  if (!request.options?.everyLayer) return oneFile(out, await write(request.options));
  const parts: [string, ExportOptions][] = [
    ...tileLayers(level).map(({ layer }, index): [string, ExportOptions] => [
      `${index + 1}-${layer.name}`,
      { layer: layer.id },
    ]),
    ['collision', { collision: true }],
  ];
  const folder = isZipped ? '' : `${withoutExtension(fileName(out))}/`;
  const [files, notes] = [new Map<string, Uint8Array>(), new Set<string>()];
  for (const [name, options] of parts) {
    await pause();
    const written = await write(options);
    files.set(`${folder}${asFileName(name)}.${extensionOf(out)}`, written.bytes);
    for (const note of written.notes) notes.add(note);
  }
  return { files, notes: [...notes] };
}

export async function collectionFile({ level, levels, path, out }: ExportRequest): Promise<Exported> {
  const { chain, missing } = chainFrom((each) => levels.get(each), path);
  const { bytes, notes } = await SOKOBAN.writer.write({ level, path, out, chain: () => chain });
  const end =
    missing === undefined
      ? []
      : [`The chain ends at ${fileName(missing)}, which is missing or cannot be read.`];
  return oneFile(out, { bytes, notes: [...notes, ...end] });
}
