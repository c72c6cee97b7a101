const SLICE_MS = 10;

/** Runs long work to its end, a little at a time, so that taps and frames get their turn. */
export async function inSlices<T>(work: Generator<void, T>): Promise<T> {
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    const until = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}
