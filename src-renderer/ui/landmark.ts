/** Where a menu or a tip goes: clear of whatever would clip it, but still within a screen reader's region. */
export function landmarkOf(anchor: HTMLElement): HTMLElement {
  return anchor.closest<HTMLElement>('[role=dialog], main') ?? document.body
}
