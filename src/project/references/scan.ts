// The references of one file, read and rewritten in its text. Nothing else of the file has to be understood.
import { strFromU8, strToU8 } from 'fflate';
import { FormatError, orFormatError } from '../../formats';
import { isExportList } from '../../formats/exportList/words';
import { isRuleFile } from '../../formats/ruleSet/words';
import { parseDocument } from '../../formats/syntax/parsedFile';
import { NEW_JSON, printJson } from '../../formats/syntax/printJson';
import { NEW_XML, printXml } from '../../formats/syntax/printXml';
import { CARRIAGE_RETURN, countOf, LINE_FEED, opening } from '../../formats/syntax/source';
import { extensionOf, fileName, type ProjectPath, resolvePath } from '../../level/paths';
import { type Mention, withMentions } from '../../level/script/mentions';
import { kindOf } from '../project';
import { type Naming, sitesIn, sitesInExportList, sitesInRuleFile } from './sites';
import type { TreeNode } from '../../formats/syntax/tree';
import { pruned } from './pruning';

export interface Reference extends Naming {
  /** As the file spells it, which may differ from the project in case. */
  readonly target: ProjectPath;
  /** The text that leads there, which need not take the shortest way. */
  readonly written: string;
  /** It is an XML attribute that holds exactly that text, in double quotes. */
  readonly isVerbatim?: boolean;
}

/** Gives the text that a reference is to have, or nothing to leave it. An empty text takes it out. */
export type Rewrite = (reference: Reference) => string | undefined;

/** Visits a file's references, and gives a function that prints the file with what `rewrite` said. */
type Scanner = (path: ProjectPath, bytes: Uint8Array, rewrite: Rewrite) => () => Uint8Array;

const LINE_END = /\r\n|\r|\n/g;

/** Printing gives every line the same end. This gives each its own back, unless lines have gone. */
function withLineEndsOf(old: Uint8Array, fresh: Uint8Array): Uint8Array {
  const returns = countOf(old, CARRIAGE_RETURN);
  // UTF-16, which has zeros, is printed as UTF-8.
  if (returns === 0 || returns === countOf(old, LINE_FEED) || old.includes(0)) return fresh;
  const [ends, text] = [strFromU8(old, true).match(LINE_END) ?? [], strFromU8(fresh, true)];
  if (text.match(LINE_END)?.length !== ends.length) return fresh;
  let at = 0;
  return strToU8(
    text.replace(LINE_END, (end) => ends[at++] ?? end),
    true,
  );
}

const scanTree: Scanner = (path, bytes, rewrite) => {
  const { source, root } = parseDocument(path, bytes);
  const sites = isRuleFile(path)
    ? sitesInRuleFile(root)
    : isExportList(path)
      ? sitesInExportList(root)
      : sitesIn(root, source.syntax);
  const gone = new Set<TreeNode>();
  const sounds = new Map<TreeNode, { property: string; names: Map<string, string> }>();
  for (const { node, sound, ...naming } of sites) {
    const written = sound ?? (naming.isText ? String(node.value).trim() : String(node.value));
    const isVerbatim = source.syntax === 'xml' && node.kind === 'value' && node.raw === `"${written}"`;
    const value = rewrite({ ...naming, written, isVerbatim, target: resolvePath(path, written) });
    if (value === undefined) continue;
    if (sound !== undefined) {
      const names = sounds.get(node)?.names ?? new Map<string, string>();
      sounds.set(node, { property: naming.property ?? '', names: names.set(sound, value) });
    } else if (value === '') gone.add(node);
    else Object.assign(node, { value, raw: undefined });
  }
  for (const [node, { property, names }] of sounds) {
    const rename = ({ of, name }: Mention): string | undefined =>
      of === 'sound' ? names.get(name) : undefined;
    Object.assign(node, { value: withMentions(property, String(node.value), rename), raw: undefined });
  }
  return () => {
    const tree = gone.size > 0 ? pruned(root, gone) : root;
    const printed =
      source.syntax === 'xml'
        ? printXml(tree, root.envelope ?? NEW_XML, new Set())
        : printJson(tree, root.envelope ?? NEW_JSON);
    return withLineEndsOf(bytes, printed);
  };
};

/** A line that is no comment and no filter. Read as Latin-1, every other byte stays as it is. */
const RULES_LINE =
  /^((?:\xef\xbb\xbf)?[ \t]*)(?![#[ \t]|\/\/|\xef\xbb\xbf)(.*\.(?:tm[xj]|json|txt))([ \t]*(?:\r\n|\r|\n|$))/gim;

const scanRules: Scanner = (path, bytes, rewrite) => {
  // Rules may have any name, and so may a text that only looks like them.
  const isText = fileName(path).toLowerCase() !== 'rules.txt';
  const text = strFromU8(bytes, true).replace(
    RULES_LINE,
    (line, before: string, name: string, after: string) => {
      const written = strFromU8(strToU8(name, true));
      const target = resolvePath(path, written);
      const value = rewrite({ kind: 'rules', owner: {}, written, target, ...(isText && { isText }) });
      return value === undefined ? line : value && before + strFromU8(strToU8(value), true) + after;
    },
  );
  return () => strToU8(text, true);
};

function scannerFor(path: ProjectPath, bytes: Uint8Array): Scanner | undefined {
  const [kind, extension] = [kindOf(path, bytes), extensionOf(path)];
  if (kind !== 'other') return kind === 'image' ? undefined : scanTree;
  if (isRuleFile(path) || isExportList(path)) return scanTree;
  if (extension === 'txt') return scanRules;
  const isObjectTypes = extension === 'xml' && opening(bytes).includes('<objecttypes');
  return isObjectTypes || extension === 'world' || extension === 'tiled-project' ? scanTree : undefined;
}

/** Whether it is a kind of file that can name others. */
export const canRefer = (path: ProjectPath, bytes: Uint8Array): boolean => !!scannerFor(path, bytes);

/** All that may be references, in the file's order, or why it cannot be read. `resolve.ts` tells which are. */
export type Scan = readonly Reference[] | FormatError;

const scans = new WeakMap<Uint8Array, Map<ProjectPath, Scan>>();

export const knownScan = (path: ProjectPath, bytes: Uint8Array): Scan | undefined =>
  scans.get(bytes)?.get(path);

/** Tells what a scan elsewhere, such as in a worker, has found. */
export function rememberScan(path: ProjectPath, bytes: Uint8Array, scan: Scan): void {
  scans.set(bytes, (scans.get(bytes) ?? new Map<ProjectPath, Scan>()).set(path, scan));
}

export function scanOf(path: ProjectPath, bytes: Uint8Array): Scan {
  const scan =
    knownScan(path, bytes) ??
    orFormatError(() => {
      const found: Reference[] = [];
      scannerFor(path, bytes)?.(path, bytes, (reference) => void found.push(reference));
      return found;
    });
  rememberScan(path, bytes, scan);
  return scan;
}

/** The same, but a file that cannot be read has none. */
export function mentionsIn(path: ProjectPath, bytes: Uint8Array): readonly Reference[] {
  const scan = scanOf(path, bytes);
  return scan instanceof FormatError ? [] : scan;
}

/** The file with other references, and nothing else changed. Throws a `FormatError` if it cannot be read. */
export const rewritten = (path: ProjectPath, bytes: Uint8Array, rewrite: Rewrite): Uint8Array =>
  scannerFor(path, bytes)?.(path, bytes, rewrite)() ?? bytes;
