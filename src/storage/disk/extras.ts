import { extensionOf, fileName, type ProjectPath } from '../../level/paths';
import type { Files } from '../../project/project';
import type { Entry } from './entry';

/**
 * Extras are the files of a folder or a zip that Tilewalk does not read, such as licences, rules and sounds. A project
 * keeps this much of them for its zip, which leaves it small enough for snapshots.
 */
export const EXTRAS_LIMITS = { bytes: 32 * 2 ** 20, files: 2000 } as const;

const CREDITS =
  /(^|[-_. ])((un)?licen[cs]es?|copying|copyright|notice|credits|authors|attributions?|read_?me|ofl)([-_. ]|$)/i;
const IN_LICENCE_FOLDER = /(^|\/)licen[cs]es\//i;
const DOCUMENT = /^(|txt|md|rst|html?|pdf|rtf|url|mit|bsd|apache|lesser|l?gpl|cc0|\d+)$/;
const TILED_SETTINGS = /^(rules\.txt|objecttypes\.(xml|json))$/i;
const SOUND_OR_FONT = /^(ogg|oga|opus|mp3|m4a|wav|flac|midi?|mod|xm|ttf|otf|woff2?|fnt)$/;
const ART_SOURCE = /^(ase|aseprite|psd|kra|xcf|pxo|pyxel|svg|tga|tiff?|avif|qoi|gpl|pal)$/;

/** Rules and object types may have any name. */
function holdsTiledSettings(path: ProjectPath, bytes: Uint8Array): boolean {
  const sign = { txt: /\.tm[xj][ \t]*$/im, xml: /<objecttypes[\s/>]/ }[extensionOf(path)];
  return sign instanceof RegExp && sign.test(new TextDecoder().decode(bytes.subarray(0, 2 ** 14)));
}

/**
 * Whether a folder's extra is known to be part of a game. A folder may also hold passwords or private notes, which
 * must not get into a zip that is passed on.
 */
export function isGameExtra(path: ProjectPath, bytes?: Uint8Array): boolean {
  const [name, extension] = [fileName(path), extensionOf(path)];
  return (
    ((CREDITS.test(name) || IN_LICENCE_FOLDER.test(path)) && DOCUMENT.test(extension)) ||
    [SOUND_OR_FONT, ART_SOURCE].some((kind) => kind.test(extension)) ||
    TILED_SETTINGS.test(name) ||
    (bytes !== undefined && holdsTiledSettings(path, bytes))
  );
}

/** As many as fit, the smallest first, so that no video pushes out a licence. */
export function extrasThatFit(entries: readonly Entry[]): Entry[] {
  let room = EXTRAS_LIMITS.bytes;
  return entries
    .filter(({ size }) => size <= room)
    .sort((a, b) => a.size - b.size)
    .slice(0, EXTRAS_LIMITS.files)
    .filter(({ size }) => (room -= size) >= 0);
}

/** One that cannot be read is left out, and does not keep the project from opening. */
export async function readExtras(entries: readonly Entry[], signal?: AbortSignal): Promise<Files> {
  const extras = new Map<ProjectPath, Uint8Array>();
  for (const entry of extrasThatFit(entries)) {
    signal?.throwIfAborted();
    const bytes = await entry.read().catch(() => undefined);
    if (bytes) extras.set(entry.path, bytes);
  }
  return extras;
}

export const isArtSource = (path: ProjectPath): boolean => ART_SOURCE.test(extensionOf(path));
