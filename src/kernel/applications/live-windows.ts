interface Window {
  render(): Promise<unknown>;
}

/** Open windows that show something besides their own document, such as the clock or the turn. */
export const liveWindows = new Set<Window>();

/** Open windows that show many actors, and so follow every one. */
export const overviews = new Set<Window>();

let isRefreshDue = false;

/** An action on a hundred actors draws them once. */
export function refreshOverviews(): void {
  if (isRefreshDue || !overviews.size) return;
  isRefreshDue = true;
  requestAnimationFrame(() => {
    isRefreshDue = false;
    for (const open of overviews) void open.render();
  });
}

export function refreshLiveWindows(): void {
  for (const open of liveWindows) void open.render();
}
