/** The time of one frame, which also collects when the picture will next change by itself. */
export class FrameClock {
  /** Infinite while nothing that was drawn is animated. */
  nextChange = Infinity;

  constructor(readonly time: number) {}

  /** Which of a looping run of frames shows now, given their durations in milliseconds. */
  frameOf(durations: readonly number[]): number {
    const total = durations.reduce((sum, duration) => sum + duration, 0);
    if (durations.length < 2 || !(total > 0)) return 0;
    let end = this.time - (this.time % total);
    const index = durations.findIndex((duration) => (end += duration) > this.time);
    this.changesAt(end);
    return Math.max(0, index);
  }

  changesAt(time: number): void {
    this.nextChange = Math.min(this.nextChange, time);
  }
}
