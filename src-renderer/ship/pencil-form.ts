import type { CommandOf } from '@shared/campaign/commands'

/** An empty field leaves its figure alone. HP are by the component's name. */
export interface PencilForm {
  hp: Record<string, number | null>
  hands: number | null
  quality: number | null
  morale: number | null
}

export const blankPencil = (): PencilForm => ({ hp: {}, hands: null, quality: null, morale: null })

export function pencilled(
  form: PencilForm,
  parts: readonly { name: string }[],
): Omit<CommandOf<'ship.tally'>, 'type' | 'ship'> {
  return {
    hp: Object.fromEntries(
      parts.flatMap(({ name }) => (typeof form.hp[name] === 'number' ? [[name, form.hp[name]]] : [])),
    ),
    hands: form.hands ?? undefined,
    quality: form.quality ?? undefined,
    morale: form.morale ?? undefined,
  }
}
