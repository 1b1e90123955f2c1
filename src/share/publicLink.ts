import { fromBase64, toBase64 } from '../formats/base64';
import { imageFormat } from '../formats/image';
import type { LinkContent } from '../formats/link';
import { parseDocument } from '../formats/syntax/parsedFile';
import { NEW_JSON, printJson } from '../formats/syntax/printJson';
import { NEW_XML, printXml } from '../formats/syntax/printXml';
import { childNamed, TEXT, textOf, type TreeNode, valueNode } from '../formats/syntax/tree';
import { isConflictNote } from '../level/conflictNotes';
import type { ProjectPath } from '../level/paths';
import { isAudioPath } from '../level/sounds';
import type { Art } from '../render/art';
import { pixelsOnly } from './images/pixelsOnly';
import { pngNames } from './images/pngNames';
import { NeutralPaths } from './privatePaths';

/** Without the mark of an XML attribute. */
const nameOf = ({ name }: TreeNode): string => name.replace('@', '');

const isReference = (node: TreeNode, parent: TreeNode): boolean =>
  nameOf(node) === 'value'
    ? parent.children.some((child) => nameOf(child) === 'type' && child.value === 'file')
    : ['source', 'image', 'template'].includes(nameOf(node));

const isConflict = (node: TreeNode, parent: TreeNode): boolean =>
  parent.name === 'properties' &&
  node.children.some((child) => nameOf(child) === 'name' && isConflictNote({ name: String(child.value) }));

/** Base64 to base64. Nothing if it is no image that decodes. */
async function embeddedPixels(art: Art, text: string): Promise<string | undefined> {
  let bytes: Uint8Array;
  try {
    bytes = fromBase64(text, (cause) => {
      throw new Error(cause);
    });
  } catch {
    return undefined;
  }
  const png = await pixelsOnly(art, bytes);
  return png && toBase64(png);
}

/** A Tiled file of any kind and syntax. All else in it stays as it is written. */
async function publicFile(
  path: ProjectPath,
  bytes: Uint8Array,
  paths: NeutralPaths,
  art: Art,
): Promise<Uint8Array> {
  async function publicText(node: TreeNode, text: string, parent: TreeNode): Promise<string> {
    if (!isReference(node, parent)) return paths.text(path, text);
    if (!text.startsWith('data:')) return paths.reference(path, text);
    const png = await embeddedPixels(art, text.slice(text.indexOf(',') + 1));
    return png ? `data:image/png;base64,${png}` : '';
  }

  async function publicNodes(node: TreeNode, parent: TreeNode): Promise<TreeNode[]> {
    if ((parent.name === 'editorsettings' && node.name === 'export') || isConflict(node, parent)) return [];
    if (parent.name === 'image' && node.name === '@format' && childNamed(parent, 'data'))
      return [valueNode(node.name, 'png', node)];
    if (parent.name === 'image' && node.name === 'data' && childNamed(node, TEXT)) {
      const png = await embeddedPixels(art, textOf(node));
      return png ? [{ ...node, children: [valueNode('@encoding', 'base64'), valueNode(TEXT, png)] }] : [];
    }
    if (node.kind === 'remark' || typeof node.value !== 'string') return [await withPublicChildren(node)];
    const text = await publicText(node, node.value, parent);
    return [text === node.value ? node : valueNode(node.name, text, node)];
  }

  async function withPublicChildren(node: TreeNode): Promise<TreeNode> {
    const children: TreeNode[] = [];
    for (const child of node.children) children.push(...(await publicNodes(child, node)));
    return { ...node, children };
  }

  const { source, root } = parseDocument(path, bytes);
  const tree = await withPublicChildren(root);
  return source.syntax === 'xml'
    ? printXml(tree, root.envelope ?? NEW_XML, new Set())
    : printJson(tree, root.envelope ?? NEW_JSON);
}

/**
 * A link without what tells of its author rather than the game: images' metadata, whether they are files or
 * embedded, where Tiled last exported to, a merge's conflicts, and the folders of the author's computer.
 */
export async function publicLink(
  { name, start, builtIn, files: own }: LinkContent,
  art: Art,
): Promise<LinkContent> {
  const paths = new NeutralPaths([...own.keys(), ...builtIn], pngNames(own, builtIn));
  const files = new Map<ProjectPath, Uint8Array>();
  for (const [path, bytes] of own) {
    const sent = isAudioPath(path)
      ? bytes
      : await (imageFormat(bytes) ? pixelsOnly(art, bytes) : publicFile(path, bytes, paths, art));
    if (sent) files.set(paths.path(path), sent);
  }
  return { name, start: paths.path(start), builtIn: builtIn.map((path) => paths.path(path)), files };
}
