import type { CheckRequest, Report } from '../../check/report';
import { foundRunOf } from '../../check/verdict';
import type { ProjectPath } from '../../level/paths';
import type { Recording } from '../../play';
import type { CallOptions } from '../../storage/background/workerClient';

export type Search = (request: CheckRequest, options: CallOptions<Report>) => Promise<void>;

/** Has each search try first the run that was last found for its level. That is replayed, so a stale one does no harm. */
export function withFoundRuns(search: Search): Search {
  const runs = new Map<ProjectPath, Recording>();
  return (request, options) => {
    let isFound = false;
    function progress(report: Report): void {
      const verdict = report.conclusion?.verdict;
      // A route on a grid is searched anew, since an edit may have opened a shorter one.
      const found = verdict && 'moves' in verdict ? undefined : foundRunOf(verdict);
      isFound ||= found !== undefined;
      const run = isFound && (report.playable?.run ?? found);
      if (run) runs.set(request.path, run);
      options.progress?.(report);
    }
    return search({ ...request, foundRun: runs.get(request.path) }, { ...options, progress });
  };
}
