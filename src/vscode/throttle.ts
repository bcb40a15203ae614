const REDRAW_MS = 100;

/** Gathers a burst of changes, such as a scan's, into a few redraws. */
export function throttled(redraw: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      redraw();
    }, REDRAW_MS);
  };
}
