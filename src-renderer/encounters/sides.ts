import type { Side } from '@shared/records/fleets'

export const SIDE_COLOURS: Record<Side, string> = {
  party: 'var(--focus)',
  ally: 'var(--good)',
  neutral: 'var(--faded)',
  enemy: 'var(--accent)',
}
