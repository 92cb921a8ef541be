/** Folding a part away would lose what was mistyped in it, so it stays open and points at that field. */
export function canFold(part: Element | null): boolean {
  return [...(part?.querySelectorAll('input') ?? [])].every((input) => input.reportValidity())
}
