import { isBlank, type TreeNode, valueName } from '../syntax/tree';
import type { Writer } from './writer';

const XML_NAME = /^(?!xml)[a-z_][\w.-]*$/i;

/** Names that mean something in one syntax only, or only at times. Under these, a value could be misread. */
const RESERVED =
  /^(image(width|height)?|transparentcolor|data|chunks|encoding|compression|start[xy]|value|class|tileoffset|grid|transformations|editorsettings|(edge|corner)colors|(tile)?propert(ies|ytypes))$/;

const plainName = ({ name }: TreeNode, to: Writer): string =>
  to.syntax === 'json' ? name.replace('@', '') : name;

function noteLoss(node: TreeNode, to: Writer): void {
  const what = node.kind === 'remark' ? 'A comment' : `The unknown "${plainName(node, to).slice(0, 60)}"`;
  to.context.notes.add(`${what} has no place in ${to.syntax.toUpperCase()} and was left out.`);
}

function noteLossesWithin(node: TreeNode, to: Writer): void {
  if (node.role === 'part' || (node.kind === 'text' && isBlank(node.raw ?? ''))) return;
  if (!node.role) noteLoss(node, to);
  else for (const child of node.children) noteLossesWithin(child, to);
}

/** When a part changes syntax, its unknown plain values go along. The user is told of whatever cannot. */
export function translateUnknown(to: Writer): void {
  if (!to.origin || to.source) return;
  let claimed: Set<string> | undefined;
  for (const child of to.origin.node.children) {
    const plain = plainName(child, to);
    const name = valueName(to.syntax, plain);
    const isPlain = !child.role && child.kind === 'value' && XML_NAME.test(plain) && !RESERVED.test(plain);
    if (isPlain && !(claimed ??= to.claimedNames()).has(name)) {
      claimed.add(name);
      to.set(name, child.value ?? '');
    } else noteLossesWithin(child, to);
  }
}
