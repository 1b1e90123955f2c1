import { cellCentre } from '../../level/geometry';
import { drawSpot, drawWay } from '../../render/drawWays';
import type { Lens } from '../../render/lens';
import type { Context } from '../../render/platform';
import { stretchesIn } from '../../runtime/trail';
import { levelOf, type State } from '../../store/store';

const [ROUTE, TRAIL, DEATH] = ['#ffffff', '#ffd23f', '#ff4d4f'];

/** While playing, the way that a click has set; afterwards, if asked for, the last run's trail and its deaths. */
export function drawRun(context: Context, lens: Lens, state: State): void {
  const { play, lastRun, preferences, project, path } = state;
  if (play) {
    const { level, route, pose } = play.run;
    const end = route.at(-1);
    if (!end || !pose.player) return;
    drawWay(context, level, lens, route, ROUTE);
    drawSpot(context, level, lens, cellCentre(level, end), 'ring', ROUTE);
  } else if (preferences.trail && lastRun?.projectId === project.id) {
    const level = levelOf(state);
    for (const cells of stretchesIn(lastRun.trail, path)) drawWay(context, level, lens, cells, TRAIL);
    for (const death of lastRun.trail.deaths)
      if (death.path === path) drawSpot(context, level, lens, death.at, 'cross', DEATH);
  }
}
