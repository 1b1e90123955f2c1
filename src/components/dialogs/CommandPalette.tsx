import { Command as List } from 'cmdk';
import { Map as MapIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommand } from '../../hooks/useCommand';
import { fileName, type ProjectPath } from '../../level/paths';
import { type CommandName, COMMANDS, GROUP_NAMES, offeredIn } from '../../store/commands';
import { recentMaps } from '../../store/files/recentMaps';
import { openMap } from '../../store/files/showMap';
import { getState } from '../../store/store';
import { Keys } from '../controls/Tip';
import { ranked, type Searchable } from './ranking';
import { Modal } from './Modal';
import { closeDialog } from '../../store/shell/shell';
import { levelMapsOf } from '../../project/ruleMaps';

/** Before anything is typed, and after. */
const [RECENT_MAPS, MOST_MAPS] = [5, 50];

type Entry = Searchable & ({ readonly path: ProjectPath } | { readonly command: CommandName });

const mapEntry = (path: ProjectPath): Entry => ({
  path,
  name: fileName(path),
  context: path.slice(0, -fileName(path).length),
});

function entriesFor(search: string): Entry[] {
  const state = getState();
  const commands = GROUP_NAMES.flatMap((group) =>
    offeredIn(group)
      .filter((command) => command !== 'palette')
      .map((command): Entry => ({ command, name: COMMANDS[command].label, context: group })),
  );
  const recent = recentMaps(state);
  if (search.trim() === '') return [...recent.slice(1, 1 + RECENT_MAPS).map(mapEntry), ...commands];
  const all = levelMapsOf(state.project);
  const maps = all.length > 1 ? [...new Set([...recent, ...all])].map(mapEntry) : [];
  return ranked([...commands, ...ranked(maps, search).slice(0, MOST_MAPS)], search);
}

function MapItem({ path, folder }: { path: ProjectPath; folder: string }): ReactNode {
  function choose(): void {
    closeDialog();
    void openMap(path);
  }
  return (
    <List.Item className="menu-item" value={`map ${path}`} onSelect={choose}>
      <span className="clipped spacer">
        {fileName(path)} <span className="row-note">{folder}</span>
      </span>
      <MapIcon size={15} className="muted" />
    </List.Item>
  );
}

function CommandItem({ name, group }: { name: CommandName; group: string }): ReactNode {
  const { label, chord, enabled, run } = useCommand(name);
  function choose(): void {
    closeDialog();
    run();
  }
  return (
    <List.Item className="menu-item" value={name} disabled={!enabled} onSelect={choose}>
      <span className="clipped spacer">
        {label} <span className="row-note">{group}</span>
      </span>
      {chord && <Keys chord={chord} />}
    </List.Item>
  );
}

export function CommandPalette(): ReactNode {
  const [search, setSearch] = useState('');
  return (
    <Modal title="Find a command or a map" width={520}>
      <List className="command-palette" label="Commands" shouldFilter={false} loop>
        <List.Input
          className="input"
          placeholder="Type what you want to do, or a map’s name"
          value={search}
          onValueChange={setSearch}
        />
        <List.List>
          <List.Empty className="empty">No command or map is called that.</List.Empty>
          {entriesFor(search).map((entry) =>
            'path' in entry ? (
              <MapItem key={`map ${entry.path}`} path={entry.path} folder={entry.context} />
            ) : (
              <CommandItem key={entry.command} name={entry.command} group={entry.context} />
            ),
          )}
        </List.List>
      </List>
    </Modal>
  );
}
