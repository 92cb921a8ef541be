import type { StatBlock } from '../stat-block/model'
import type { Drawing } from './drawing'

/** Her side view, bow to the right. */
export function drawShip({ parts }: StatBlock): Drawing {
  const hull = parts.find((part) => part.kind === 'hull')?.id
  const sails = parts.find((part) => part.means === 'sails')?.id
  return [
    { d: 'M120 120L120 12M40 100L120 20L210 104', stroke: 'line', width: 1 },
    {
      d: 'M90 32L150 32Q166 64 154 98Q124 88 92 98Q104 64 90 32Z',
      fill: 'canvas',
      stroke: 'line',
      width: 1,
      partId: sails,
    },
    { d: 'M120 12L142 16L120 20Z', fill: 'colour', stroke: 'line', width: 0.6 },
    {
      d: 'M40 100Q120 128 210 104Q200 132 180 140L60 140Q44 124 40 100Z',
      fill: 'hull',
      stroke: 'line',
      width: 1,
      partId: hull,
    },
    { d: 'M20 142Q70 136 120 142Q170 148 220 142', stroke: 'sea', width: 1.2 },
  ]
}
