import { MOST_ACTIONS } from '../../../records/designs'

const STEPS = /\d{1,2} actions? with \d[\d,]{0,6} crew(?:, \d{1,2} with \d(?:,?\d){0,5}){0,20}/

/** Reads our own "3 actions with 20 crew, 2 with 10, 1 with 3", and gives the least crew for 1 action first. */
export function readActionCrew(text: string): number[] | undefined {
  const steps = STEPS.exec(text)?.[0].split(', ') ?? []
  if (steps.length === 0 || steps.length > MOST_ACTIONS || parseInt(steps[0]!) !== steps.length) return undefined
  return steps.map((step) => Number(step.split(' with ')[1]!.replace(/\D/g, '').slice(0, 6))).reverse()
}
