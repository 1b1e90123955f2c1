import { Dices } from 'lucide-react';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { bare } from '../../../edit/ruleExample/patch';
import { valuesIn } from '../../../edit/ruleExample/samples';
import { generatedCave, trialOf } from '../../../edit/ruleExample/trial';
import { mapBounds } from '../../../level/geometry';
import { centreOf } from '../../../level/geometry/plane';
import type { Example } from '../../../level/rules/example';
import type { RuleSet } from '../../../level/rules/ruleSet';
import { counted } from '../../../level/wording';
import { FrameClock } from '../../../render/clock';
import { Lens } from '../../../render/lens';
import type { Context } from '../../../render/platform';
import { Renderer } from '../../../render/renderer';
import { restingScene } from '../../../render/things/scene';
import { centredOn } from '../../../render/view';
import { art } from '../../../store/view/art';
import { IconButton } from '../../controls/IconButton';
import { drawPatch, type PatchLook } from './drawPatch';
import { Picture } from './Picture';

interface Props {
  readonly ruleSet: RuleSet;
  readonly example: Example;
  readonly look: PatchLook;
}

const CELLS = { width: 22, height: 28 };
const SIZE = { width: 16 * CELLS.width, height: 16 * CELLS.height };

/** A generated cave with the art that the rules give it. */
export function Cave({ ruleSet, example, look: { use, colourOf } }: Props): ReactNode {
  const [seed, setSeed] = useState(1);
  const cave = useMemo(() => generatedCave(CELLS, valuesIn(example).slice(1), seed), [example, seed]);
  const draw = useCallback(
    (context: Context) => {
      const dressed = new Set(example.cells.flatMap(({ value, tiles }) => (tiles ? value : [])));
      const cells = cave.cells.map((cell) => (dressed.has(cell.value) ? bare(0) : cell));
      const level = trialOf(ruleSet, use, cave);
      const bounds = mapBounds(level);
      const zoom = Math.max(SIZE.width / bounds.width, SIZE.height / bounds.height);
      const lens = Lens.of(centredOn(centreOf(bounds), SIZE, zoom), context.canvas, devicePixelRatio);
      drawPatch(context, { ...cave, cells }, { use, colourOf });
      new Renderer(art).draw(context, { scene: restingScene(level), lens, clock: new FrameClock(0) });
    },
    [ruleSet, example, cave, use, colourOf],
  );
  const count = ruleSet.groups.reduce((sum, { rules }) => sum + rules.length, 0);
  return (
    <>
      <div className="sheet-bar">
        <h3 aria-live="polite">{count > 0 ? `Drawn by ${counted(count, 'rule')}` : 'No rules yet'}</h3>
        <span className="spacer" />
        <IconButton label="Another cave" icon={Dices} small onClick={() => setSeed(seed + 1)} />
      </div>
      <Picture {...SIZE} draw={draw} label="A cave drawn by the rules" />
    </>
  );
}
