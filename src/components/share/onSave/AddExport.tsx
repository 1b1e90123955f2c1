import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { tileLayers } from '../../../level/layerTree';
import { folderOf, pathIn } from '../../../level/paths';
import type { Exporter, ExportOptions } from '../../../share/exporter';
import { ENGINES, EXPORTERS } from '../../../share/exporters';
import type { Job } from '../../../share/exports/jobs';
import { nameOfPart } from '../../../store/export/downloads';
import { rememberExport } from '../../../store/export/remembered';
import { messageOf } from '../../../store/shell/shell';
import { levelOf, useStore } from '../../../store/store';
import { Field, NumberInput } from '../../controls/Fields';
import { Failure } from '../exporting';
import { whereOf } from './wording';

type Labelled<Value> = readonly (readonly [label: string, value: Value])[];
type Scope = 'map' | 'game' | 'folder' | 'all';

const KINDS: Labelled<Exporter> = [...new Set([...ENGINES, ...EXPORTERS])].map((each) => [each.label, each]);

function Select({
  label,
  among,
  at,
  onChange,
}: {
  label: string;
  among: Labelled<unknown>;
  at: number;
  onChange: (at: number) => void;
}): ReactNode {
  return (
    <Field label={label} stacked>
      <select className="input" value={at} onChange={({ target }) => onChange(Number(target.value))}>
        {among.map(([text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

function scopesOf({ takes }: Exporter, folder: string): Labelled<Scope> {
  const all: [string, Scope, boolean][] = [
    ['This map', 'map', takes.includes('map')],
    ['This map, and all that it leads to', 'game', takes.includes('game')],
    [`Every map in ${folder}`, 'folder', takes.includes('map') && folder !== ''],
    ['Every map of the project', 'all', takes.includes('map')],
  ];
  return all.flatMap(([label, scope, isOffered]) => (isOffered ? [[label, scope] as const] : []));
}

/** The first of each is what an exporter does by itself. */
function variantsOf({ options = [] }: Exporter, layers: Labelled<ExportOptions>): Labelled<ExportOptions> {
  if (options.includes('layer'))
    return [
      ['The topmost tiles', {}],
      ['Collision', { collision: true }],
      ['Every layer', { everyLayer: true }],
      ...layers,
    ];
  if (options.includes('schematic'))
    return [
      ['Art', {}],
      ['Schematic', { schematic: true }],
    ];
  return options.includes('embed')
    ? [
        ['Tilesets as files', {}],
        ['Tilesets embedded', { embed: true }],
      ]
    : [];
}

const FRESH = { kind: 0, scopeAt: 0, variantAt: 0, scale: 1, failure: '' };

export function AddExport(): ReactNode {
  const [path, level] = [useStore((state) => state.path), useStore(levelOf)];
  const [form, setForm] = useState(FRESH);
  const [typed, setTyped] = useState<string>();
  const change = (part: Partial<typeof FRESH>): void => setForm({ ...form, failure: '', ...part });
  const [, exporter] = KINDS[form.kind] ?? [];
  if (!exporter) return null;
  const scopes = scopesOf(exporter, folderOf(path));
  const [, scope] = scopes[form.scopeAt] ?? [];
  const isFolder = scope === 'folder' || scope === 'all';
  // An id outlasts a renaming, but means nothing in another map.
  const layers = tileLayers(level).map(
    ({ layer: { id, name } }) => [`Layer: ${name}`, { layer: isFolder ? name : id }] as const,
  );
  const variants = variantsOf(exporter, layers);
  const options = { ...variants[form.variantAt]?.[1], ...(form.scale !== 1 && { scale: form.scale }) };
  const text = typed ?? `export/${exporter.name}`;
  const folder = text
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\.(\/|$)|(?<=.)\/+$/g, '');
  const job: Job = {
    exporter,
    options,
    isFolder,
    isGame: scope === 'game' && exporter.takes.includes('map'),
    from: scope === 'all' ? '' : scope === 'folder' ? folderOf(path) : path,
    to: isFolder ? folder : pathIn(folder, `${nameOfPart(options)}.${exporter.extensions[0]}`),
  };
  function add(): void {
    try {
      rememberExport(job);
    } catch (error) {
      change({ failure: messageOf(error) });
    }
  }
  return (
    <form
      className="share-way"
      aria-label="Add an export"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <h3>Add an export</h3>
      <div className="export-fields">
        <Select label="What" among={KINDS} at={form.kind} onChange={(kind) => setForm({ ...FRESH, kind })} />
        <Select
          label="Of which maps"
          among={scopes}
          at={form.scopeAt}
          onChange={(scopeAt) => change({ scopeAt })}
        />
        {variants.length > 0 && (
          <Select
            label="With"
            among={variants}
            at={form.variantAt}
            onChange={(variantAt) => change({ variantAt })}
          />
        )}
        {exporter.options?.includes('scale') && (
          <Field label="Scale" stacked>
            <NumberInput value={form.scale} least={0.01} most={64} onCommit={(scale) => change({ scale })} />
          </Field>
        )}
        <Field label="Into the folder" stacked>
          <input
            className="input"
            value={text}
            spellCheck={false}
            onChange={({ target }) => {
              setTyped(target.value);
              change({});
            }}
          />
        </Field>
      </div>
      <Failure text={form.failure} />
      <div className="share-row">
        <button type="submit" className="button primary">
          <Plus size={15} />
          Add export
        </button>
        <span className="muted">{whereOf(job)}</span>
      </div>
    </form>
  );
}
