const ACTS = 'button, a, [role=menuitem], [role=option]'
const TOGGLES = 'label, summary, input[type=checkbox], input[type=radio]'

/**
 * One press runs one action. The second click of a double click would otherwise run the same action again, or
 * whichever has taken its place. A control that is meant to be pressed many times, such as zoom, is marked `data-repeats`.
 */
export function ignoreRepeatedPresses(): void {
  let firstToggle: Element | null = null

  function ignore(event: Event): void {
    if ((event.target as Element).closest('[data-repeats]')) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  function onClick(event: MouseEvent): void {
    const target = event.target as Element
    const toggle = target.closest('label') ?? target.closest(TOGGLES)
    if (event.detail <= 1) firstToggle = toggle
    else if (target.closest(ACTS) || (toggle && toggle !== firstToggle)) ignore(event)
  }

  function onKey(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement)) ignore(event)
  }

  window.addEventListener('click', onClick, { capture: true })
  window.addEventListener('keydown', onKey, { capture: true })
}
