// Making and changing templates, each as one transaction. Instances follow through `link.ts`.
import { renamedTileset } from '../edit/autoLayers/renaming';
import type { Editor } from '../edit/editor';
import { requireEditable } from '../edit/layers/editable';
import { changeObjects, changeSelected, selectedOf } from '../edit/objects/objects';
import { remapped } from '../edit/objectTools/references';
import { Refusal } from '../edit/refusal';
import { FormatError, isJsonPath, orFormatError } from '../formats';
import {
  agreeOn,
  ALL_ASPECTS,
  asInstance,
  type Aspect,
  asTemplate,
  type Override,
  overrideOf,
  overridesIn,
  withoutOverrides,
  withoutTemplate,
  withValueOf,
} from '../formats/tiled/overrides';
import { linkTo, templateOf } from '../formats/tiled/templates';
import { withTemplateTiles } from '../formats/tiled/templateTilesets';
import { BLANK_TEMPLATE, writeTemplate } from '../formats/tiled/writeTemplate';
import { type Level, resolveGid, type TilesetUse } from '../level/level';
import type { MapObject } from '../level/objects';
import type { Template } from '../level/template';
import { asFileName, fileName, type ProjectPath, resolvePath } from '../level/paths';
import { type Document, editedDocuments, withDocuments } from './documents';
import { templateAt } from './link';
import { linkedIn } from './maps';
import { currentSource, filesOfKind, placesFor, type Project, spellingIn, unusedPath } from './project';
import type { Transaction } from './transaction';
import type { Workspace } from './openWorkspace';

/** Where a new template goes: with the project's others, or else beside the map, and in the map's syntax. */
export function pathForTemplate(
  { project, path }: Pick<Workspace, 'project' | 'path'>,
  name: string,
): ProjectPath {
  const [beside = path] = filesOfKind(project, 'template').at(-1) ?? [];
  return resolvePath(
    beside,
    `${asFileName(name.replace(/\.t[xj]$/i, ''))}.${isJsonPath(path) ? 'tj' : 'tx'}`,
  );
}

const selected = (editor: Editor): MapObject[] => selectedOf(editor).map(({ object }) => object);

/** An id means nothing in another map, so a template holds none, and its instances keep theirs. */
const forTemplate = (level: Level, object: MapObject): Template =>
  asTemplate(
    remapped(level, withoutTemplate(object), () => 0, level.path),
    level.tilesets,
  );

/** What each must have for the first one's value to count, since an instance cannot do without what its template has. */
const CAN_OVERRIDE: Partial<Record<Aspect, (object: MapObject, first: MapObject) => boolean>> = {
  tile: ({ gid }) => gid !== 0,
  size: ({ width, height }) => width > 0 && height > 0,
  shape: ({ shape }, first) => shape.kind === first.shape.kind,
};

/** What the objects have in common, with the first one's tile, size, shape and values where they differ. */
function commonTemplate(level: Level, objects: readonly MapObject[]): Template {
  const all = objects.map((object) => forTemplate(level, object));
  const [first = BLANK_TEMPLATE] = all;
  const aspects = ALL_ASPECTS.filter(
    (aspect) =>
      all.every((other) => agreeOn(aspect, first, other)) ||
      all.every(({ object }) => CAN_OVERRIDE[aspect]?.(object, first.object)),
  );
  const properties = first.object.properties.filter(({ name }) =>
    all.every(({ object }) => object.properties.some((other) => other.name === name)),
  );
  return [...aspects, ...properties.map(overrideOf)].reduce(
    (template, override) => withValueOf(override, template, first),
    BLANK_TEMPLATE,
  );
}

/** A tileset that lies inside the map, and the file that it gets, since a template can only name a file. */
export interface Extraction {
  readonly use: TilesetUse;
  readonly path: ProjectPath;
}

function extractionsFor({ project, path, desk }: Workspace, templates: readonly Template[]): Extraction[] {
  const [extractions, place] = [[] as Extraction[], placesFor(project)];
  for (const use of desk.settled.tilesets) {
    if (use.tileset.path || !templates.some(({ tileset }) => tileset === use.tileset)) continue;
    const wanted = resolvePath(path, `${asFileName(use.tileset.name)}.${isJsonPath(path) ? 'tsj' : 'tsx'}`);
    extractions.push({ use, path: place(wanted) });
  }
  return extractions;
}

/** New versions of templates, and what then becomes of the selected objects. */
export interface TemplateChange {
  readonly label: string;
  readonly versions: ReadonlyMap<ProjectPath, readonly [old: Template, fresh: Template]>;
  readonly extractions: readonly Extraction[];
  /** `level` and `project` have the new versions. */
  readonly changeObject?: (object: MapObject, level: Level, project: Project) => MapObject;
}

function changeOf(workspace: Workspace, change: Omit<TemplateChange, 'extractions'>): TemplateChange {
  if (change.changeObject) for (const { home } of selectedOf(workspace.desk.editor)) requireEditable(home);
  const fresh = [...change.versions.values()].map(([, template]) => template);
  return { ...change, extractions: extractionsFor(workspace, fresh) };
}

/** Makes the selected objects instances of a new template. None of them looks or plays otherwise for it. */
export function makingTemplate(workspace: Workspace, path: ProjectPath): TemplateChange {
  const { project, desk } = workspace;
  const objects = selected(desk.editor);
  if (unusedPath(project, path) !== path) throw new Refusal(`There is already a ${path}.`);
  for (const { template, gid } of objects) {
    if (template?.missing)
      throw new Refusal(`${fileName(template.path)} is missing. Detach its instances first.`);
    if (gid && !resolveGid(desk.settled.tilesets, gid)) throw new Refusal('That tile is in no tileset.');
  }
  return changeOf(workspace, {
    label: 'Make template',
    versions: new Map([[path, [BLANK_TEMPLATE, commonTemplate(desk.settled, objects)]]]),
    changeObject: (object, level, after) =>
      asInstance(object, linkTo(path, templateAt(after, path)), level.tilesets),
  });
}

function readTemplate(project: Project, path: ProjectPath): Template {
  const template = templateAt(project, path);
  if (!template) throw new Refusal(`${fileName(path)} is missing, or cannot be read.`);
  return template;
}

const among = (overrides: readonly Override[], only?: Override): Override[] =>
  overrides.filter((override) => override === (only ?? override));

/**
 * Moves what the selected instances override, or `only` one value, into their templates. What stays an override is
 * `kept`: a value that they do not agree on, and a reference to an object.
 */
export function applyingOverrides(
  workspace: Workspace,
  only?: Override,
): TemplateChange & { kept: Override[] } {
  const { project, desk } = workspace;
  const level = desk.settled;
  const wishes = new Map<ProjectPath, Map<Override, Template | undefined>>();
  for (const object of selected(desk.editor)) {
    if (!object.template || object.template.missing) continue;
    const path = spellingIn(project, object.template.path);
    const values = wishes.get(path) ?? new Map<Override, Template | undefined>();
    const [own, value] = [asTemplate(object, level.tilesets), forTemplate(level, object)];
    wishes.set(path, values);
    for (const override of among(overridesIn(object, level.tilesets), only)) {
      const other = values.has(override) ? values.get(override) : value;
      values.set(
        override,
        other && agreeOn(override, own, value) && agreeOn(override, own, other) ? other : undefined,
      );
    }
  }
  const versions = new Map<ProjectPath, [Template, Template]>();
  const kept = new Set<Override>();
  for (const [path, values] of wishes) {
    const old = readTemplate(project, path);
    let fresh = old;
    for (const [override, value] of values) {
      if (value) fresh = withValueOf(override, fresh, value);
      else kept.add(override);
    }
    if ([...values.values()].some(Boolean)) versions.set(path, [old, fresh]);
  }
  function changeObject(object: MapObject, { tilesets }: Level): MapObject {
    const values = object.template && wishes.get(spellingIn(project, object.template.path));
    const applied = [...(values ?? [])].flatMap(([override, value]) => (value ? override : []));
    return withoutOverrides(object, applied, tilesets);
  }
  return { ...changeOf(workspace, { label: 'Apply to template', versions, changeObject }), kept: [...kept] };
}

export function editingTemplate(
  workspace: Workspace,
  path: ProjectPath,
  label: string,
  change: (object: MapObject) => MapObject,
): TemplateChange {
  const old = readTemplate(workspace.project, path);
  const fresh = { ...old, object: change(old.object) };
  const tilesets = old.tileset ? [{ firstGid: 1, tileset: old.tileset }] : [];
  const level = { ...workspace.desk.settled, tilesets };
  const withoutIds = { ...fresh, object: remapped(level, fresh.object, () => 0, undefined) };
  const gainsId = (override: Override): boolean =>
    !agreeOn(override, fresh, old) && !agreeOn(override, fresh, withoutIds);
  if (fresh.object.properties.map(overrideOf).some(gainsId))
    throw new Refusal(
      'A template cannot refer to an object, which is another in each map. Set that on an instance.',
    );
  return changeOf(workspace, { label, versions: new Map([[path, [old, fresh]]]) });
}

export function templateTransaction(
  { project, path, desk }: Workspace,
  { label, versions, extractions, changeObject }: TemplateChange,
): Transaction {
  const before = desk.settled;
  const extracted = extractions.reduce(
    (level, { use, path: file }) => renamedTileset(level, use.firstGid, { path: file }),
    before,
  );
  const documents = new Map<ProjectPath, Document | undefined>(
    editedDocuments(project, path, before, extracted),
  );
  for (const [file, [old, fresh]] of versions) {
    const moved = extractions.find(({ use }) => use.tileset === fresh.tileset);
    const named = moved ? { ...fresh, tileset: { ...moved.use.tileset, path: moved.path } } : fresh;
    const bytes = orFormatError(() => writeTemplate(file, currentSource(project), old, named));
    if (bytes instanceof FormatError) throw new Refusal(bytes.message);
    documents.set(file, { bytes });
  }
  if (changeObject) {
    const after = withDocuments(project, documents);
    const { level } = linkedIn(after, path, extracted);
    documents.set(path, {
      level: changeObjects(level, desk.editor.selectedObjects, (object) =>
        changeObject(object, level, after),
      ),
    });
  }
  return { documents, step: { label, origin: path } };
}

/** The selected instances with their templates' values again, or with `only` one of them. They stay where they are. */
export function withOverridesReset(editor: Editor, only?: Override): Editor {
  const { tilesets } = editor.level;
  const next = changeSelected(editor, ({ object }) =>
    withoutOverrides(object, among(overridesIn(object, tilesets), only), tilesets),
  );
  const lacksTile = selected(next).some(({ gid, template }) => !gid && templateOf(template)?.object.gid);
  return lacksTile && next.level !== editor.level ? { ...next, level: withTemplateTiles(next.level) } : next;
}

export const withSelectedDetached = (editor: Editor): Editor =>
  changeSelected(editor, ({ object }) => withoutTemplate(object));
