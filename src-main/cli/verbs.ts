import type { Verb } from './verb'

export const VERBS: Record<string, Verb> = {
  new: {
    operands: ['FILE'],
    flags: {
      sample: { help: 'fill it with the sample campaign' },
      seed: { value: 'N', help: 'start the dice from this whole number' },
    },
    help: 'start a campaign, never over an existing file',
    load: () => import('./new'),
  },
}
