import { onUnmounted, shallowRef, type ShallowRef } from 'vue'

const SERIES = 6

export interface Palette {
  ink: string
  faded: string
  rule: string
  edge: string
  paper: string
  font: string
  /** The colour of the series in that place; past the last, the one for all the rest. */
  series(place: number): string
}

/** A canvas cannot read the tokens, so each is resolved for the present theme on an element that can. */
function readPalette(): Palette {
  const probe = document.body.appendChild(document.createElement('i'))
  function colour(token: string): string {
    probe.style.color = `var(--${token})`
    return getComputedStyle(probe).color
  }
  const series = Array.from({ length: SERIES }, (_, place) => colour(`series-${place + 1}`))
  const rest = colour('series-rest')
  const palette = {
    ink: colour('ink'),
    faded: colour('faded'),
    rule: colour('rule'),
    edge: colour('edge'),
    paper: colour('paper'),
    font: getComputedStyle(probe).fontFamily,
    series: (place: number) => series[place] ?? rest,
  }
  probe.remove()
  return palette
}

/** Follows the GM's choice of theme, and the system's. */
export function usePalette(): ShallowRef<Palette> {
  const palette = shallowRef(readPalette())
  const refresh = (): void => void (palette.value = readPalette())
  const system = matchMedia('(prefers-color-scheme: dark)')
  const chosen = new MutationObserver(refresh)
  system.addEventListener('change', refresh)
  chosen.observe(document.documentElement, { attributeFilter: ['data-theme'] })
  onUnmounted(() => {
    system.removeEventListener('change', refresh)
    chosen.disconnect()
  })
  return palette
}

/** A resolved colour, thinned for the area under a line. */
export function washed(colour: string): string {
  return colour.replace(/^rgb\((.*)\)$/, 'rgba($1, 0.14)')
}
