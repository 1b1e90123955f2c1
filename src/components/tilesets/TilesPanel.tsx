import { type ReactNode, useState } from 'react';
import { resolveGid } from '../../level/level';
import { fileName } from '../../level/paths';
import { levelOf, useStore } from '../../store/store';
import { Palette } from '../palette/Palette';
import { Section } from '../panels/Section';

export function TilesPanel(): ReactNode {
  const tilesets = useStore((state) => levelOf(state).tilesets);
  const stamp = useStore(({ desk }) => desk.editor.stamp);
  const ready = useStore((state) => state.ready);
  // The tileset that was asked for is shown until another tile is taken up.
  const [asked, setAsked] = useState({ stamp, firstGid: 0 });
  const held = resolveGid(tilesets, stamp.gids.find(Boolean) ?? 0);
  const firstGid = asked.stamp === stamp ? asked.firstGid : held?.firstGid;
  const use = tilesets.find((each) => each.firstGid === firstGid) ?? tilesets[0];
  const about =
    held && (stamp.gids.length > 1 ? `${stamp.width} × ${stamp.height} tiles` : `Tile ${held.id}`);
  return (
    <Section title="Tiles" grows actions={<span className="muted section-note">{about}</span>}>
      {tilesets.length > 1 && (
        <select
          className="input inset"
          aria-label="Tileset"
          value={use?.firstGid}
          onChange={({ target }) => setAsked({ stamp, firstGid: Number(target.value) })}
        >
          {tilesets.map((each) => (
            <option key={each.firstGid} value={each.firstGid}>
              {each.tileset.name || 'Unnamed'}
            </option>
          ))}
        </select>
      )}
      {use?.tileset.missing && (
        <p className="empty">
          {fileName(use.tileset.path ?? '')} is missing. Drop it on the page to paint with it.
        </p>
      )}
      {use && !use.tileset.missing && <Palette key={use.firstGid} use={use} />}
      {ready && !use && <p className="empty">This map has no tileset.</p>}
    </Section>
  );
}
