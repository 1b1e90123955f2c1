import { conflictsIn } from '../../src/edit/merging/kept/conflicts';
import { settled } from '../../src/project/merging/settling';
import { conflictWords } from '../../src/level/conflictNotes';
import { NO_TYPES } from '../../src/level/properties/customTypes';
import { documentKind, readDocument, writeDocument } from '../../src/project/merging/document';
import { mergeFiles } from '../../src/project/merging/mergeFiles';

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

export const CAVE = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down" width="4" height="3" tilewidth="16" tileheight="16" infinite="0" nextlayerid="4" nextobjectid="3">
 <tileset firstgid="1" source="../art/rock.tsx"/>
 <layer id="1" name="Ground" width="4" height="3">
  <data encoding="csv">
1,2,3,4,
5,6,7,8,
9,10,11,12
</data>
 </layer>
 <layer id="2" name="Moss" width="4" height="3">
  <data encoding="csv">
0,0,0,0,
0,20,0,0,
0,0,0,0
</data>
 </layer>
 <objectgroup id="3" name="Things">
  <object id="1" name="chest" x="16" y="16">
   <properties>
    <property name="coins" type="int" value="3"/>
   </properties>
  </object>
  <object id="2" template="../art/bat.tx" x="32" y="16"/>
 </objectgroup>
</map>
`;

export const ROCK = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="rock" tilewidth="16" tileheight="16" tilecount="24" columns="4">
 <image source="rock.png" width="64" height="96"/>
 <tile id="5" type="wall"/>
</tileset>
`;

/** The text with each `[old, fresh]` replaced. */
export const edited = (text, ...edits) =>
  edits.reduce((soFar, [old, fresh]) => {
    const next = soFar.replace(old, fresh);
    if (next === soFar) throw new Error(`There is no ${old}`);
    return next;
  }, text);

const PATH = 'maps/cave.tmx';

export function mergeTexts(base, ours, theirs, take, files) {
  const kind = documentKind(bytesOf(ours));
  const versions = { base: bytesOf(base), ours: bytesOf(ours), theirs: bytesOf(theirs) };
  const { bytes, notes, conflicts } = mergeFiles({ kind, path: PATH, take, files, ...versions });
  return { text: textOf(bytes), notes, conflicts: conflicts.map(conflictWords) };
}

export const levelIn = (text, path = PATH) =>
  readDocument(
    documentKind(bytesOf(text)),
    path,
    (each) => (each === path ? bytesOf(text) : undefined),
    NO_TYPES,
  );

/** It is read in another folder than it was merged in, as in another clone. */
export function settledText(text, side) {
  const path = `clone/${PATH}`;
  const level = levelIn(text, path);
  return textOf(
    writeDocument(documentKind(bytesOf(text)), settled(level, conflictsIn(level), side), path).bytes,
  );
}
