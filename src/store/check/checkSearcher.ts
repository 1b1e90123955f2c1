// A worker that checks one level at a time. It hears nothing while it searches, so it is cancelled by being ended.
import { type CheckRequest, type Report, reports } from '../../check/report';
import { type Call, serve } from '../../storage/background/serve';
import { reportBuffers } from './reportBuffers';

/** The page has the cells that a search came into as a shade. As a list they would take it long to receive. */
function withoutCells(report: Report): Report {
  const { conclusion } = report;
  if (conclusion?.verdict.verdict !== 'unknown' || !conclusion.verdict.progress) return report;
  const progress = { ...conclusion.verdict.progress, reached: new Map() };
  return { ...report, conclusion: { ...conclusion, verdict: { ...conclusion.verdict, progress } } };
}

const METHODS = {
  search(request: CheckRequest, { progress }: Call<Report>): void {
    const deadline = performance.now() + request.seconds * 1000;
    for (const report of reports(request, () => performance.now() > deadline))
      progress(withoutCells(report), reportBuffers(report));
  },
};

export type SearcherMethods = typeof METHODS;

serve(METHODS);
